/** The version of the database and of the entries in it. */
export const LOG_FORMAT = 1;

/** The store is out of reach for now. The log says so itself, so this is no fault to report. */
export class LogUnavailable extends Error {}

/**
 * An append-only store of named streams of JSON entries, which several servers may share. Positions count from 0, and
 * times are milliseconds since 1970.
 */
export interface Log {
  /**
   * Adds an entry only if the stream now holds exactly `position` of them, so two writers never both win. True means
   * that it is durable, and that the whole stream now lasts until `expires`. If it rejects, it may or may not be stored.
   */
  append(stream: string, position: number, entry: unknown, expires: number): Promise<boolean>;
  /** The entries from that position on; none if there is no such stream. */
  read(stream: string, from: number): Promise<unknown[]>;
  /** Makes a stream last at least until then. False if there is no such stream. */
  keep(stream: string, expires: number): Promise<boolean>;
  /** Deletes the streams whose time is up. A store may also do so by itself. */
  expire(now: number): Promise<void>;
  /** The names that begin so, of the streams that are stored. */
  live(prefix: string): Promise<string[]>;
  /** Calls `grown` soon after another server adds to the stream, and perhaps at other times. Returns how to stop. */
  follow(stream: string, grown: () => void): () => void;
  /** Finishes the appends already asked for. */
  close(): Promise<void>;
}
