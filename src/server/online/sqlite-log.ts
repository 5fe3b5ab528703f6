import { appendFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Client, createClient } from '@libsql/client/sqlite3';
import { InputError } from '../../core/errors.ts';
import { LOG_FORMAT, type Log } from '../../online/log.ts';

export const DATABASE_FILE = 'online.db';
const BUSY_MS = 5000;
/** Appends that arrive this soon after a commit wait, and share the next one. */
const COMMIT_GAP_MS = 4;
const LOOK_FOR_OTHERS_MS = 200;

/** A stream's expiry is that of its last entry. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (
    stream TEXT NOT NULL, position INTEGER NOT NULL, expires INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${LOG_FORMAT};`;

/** One statement, and so one commit, for a whole group. It gives the streams that took their entry. */
const APPEND = `
  INSERT INTO entries SELECT key, value ->> 0, value ->> 1, value -> 2 FROM json_each(?)
  WHERE value ->> 0 = (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE stream = key)
  RETURNING stream`;

const EXPIRE = `
  DELETE FROM entries WHERE stream IN
    (SELECT stream FROM (SELECT stream, max(position), expires FROM entries GROUP BY stream) WHERE expires <= ?)`;

interface Append {
  readonly stream: string;
  readonly row: readonly [position: number, expires: number, entry: unknown];
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** The log in a file. Servers that share the file share their rooms. */
export class SqliteLog implements Log {
  readonly #followers = new Set<() => void>();
  readonly #lookout = setInterval(() => void this.#lookForOthers(), LOOK_FOR_OTHERS_MS).unref();
  #waiting: Append[] = [];
  #committing: Promise<void> | undefined;
  #committedAt = 0;
  #version: unknown;

  private constructor(private readonly database: Client) {}

  /** Makes the folder and the database if need be. Throws an `InputError` if they cannot be used. */
  static async open(folder: string): Promise<SqliteLog> {
    const file = join(folder, DATABASE_FILE);
    let database: Client | undefined;
    try {
      await mkdir(folder, { recursive: true });
      // It holds the seeds of matches in progress. SQLite gives its other files the same permissions.
      await appendFile(file, '', { mode: 0o600 });
      database = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: BUSY_MS });
      const format = Number((await database.execute('PRAGMA user_version')).rows[0][0]);
      if (format > LOG_FORMAT) throw new Error(`a newer Cardwright wrote it, in format ${format}`);
      await database.executeMultiple('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;');
      if (format === 0) await database.executeMultiple(SCHEMA);
      return new SqliteLog(database);
    } catch (error) {
      database?.close();
      throw new InputError(
        `Rooms cannot be kept in ${file} (${(error as Error).message}). Give --data another folder.`,
      );
    }
  }

  append(stream: string, position: number, entry: unknown, expires: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ stream, row: [position, expires, entry], resolve, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      const early = this.#committedAt + COMMIT_GAP_MS - performance.now();
      await (early > 0 ? setTimeout(early) : setImmediate());
      const group = new Map<string, Append>();
      this.#waiting = this.#waiting.filter((append) => group.has(append.stream) || !group.set(append.stream, append));
      await this.#commit([...group.values()]);
      this.#committedAt = performance.now();
    }
    this.#committing = undefined;
  }

  /** No two of the group are for one stream. */
  async #commit(group: readonly Append[]): Promise<void> {
    try {
      const rows = JSON.stringify(Object.fromEntries(group.map(({ stream, row }) => [stream, row])));
      const won = new Set(await this.#column(APPEND, rows));
      for (const { stream, resolve } of group) resolve(won.has(stream));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  async read(stream: string, from: number): Promise<unknown[]> {
    const sql = 'SELECT entry FROM entries WHERE stream = ? AND position >= ? ORDER BY position';
    return (await this.#column(sql, stream, from)).map((entry) => JSON.parse(entry));
  }

  async keep(stream: string, expires: number): Promise<boolean> {
    const sql = 'UPDATE entries SET expires = max(expires, ?) WHERE stream = ?';
    return (await this.database.execute(sql, [expires, stream])).rowsAffected > 0;
  }

  async expire(now: number): Promise<void> {
    await this.database.execute(EXPIRE, [now]);
  }

  live(prefix: string): Promise<string[]> {
    return this.#column('SELECT stream FROM entries WHERE position = 0 AND instr(stream, ?) = 1', prefix);
  }

  /** SQLite tells only that another connection has written, so every follower is called. */
  follow(_stream: string, grown: () => void): () => void {
    const follower = (): void => grown();
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  async #lookForOthers(): Promise<void> {
    if (this.#followers.size === 0) return;
    const [version] = await this.#column('PRAGMA data_version').catch(() => [this.#version]);
    if (version !== this.#version) for (const grown of this.#followers) grown();
    this.#version = version;
  }

  async #column(sql: string, ...args: (string | number)[]): Promise<string[]> {
    return (await this.database.execute(sql, args)).rows.map((row) => row[0] as string);
  }

  async close(): Promise<void> {
    clearInterval(this.#lookout);
    await this.#committing;
    this.database.close();
  }
}
