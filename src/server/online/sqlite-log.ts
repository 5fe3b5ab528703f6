import { appendFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import BackgroundDatabase from 'libsql/promise';
import { InputError } from '../../core/errors.ts';
import { LOG_FORMAT, type Log } from '../../online/log.ts';

export const DATABASE_FILE = 'online.db';
const BUSY_MS = 5000;
/** Appends that arrive this soon after a commit began wait, and share the next one. */
const COMMIT_GAP_MS = 4;
/** This many wait for nothing, so that the disk takes one group while the event loop works through the last. */
const FULL_GROUP = 32;
const LOOK_FOR_OTHERS_MS = 200;

/** Each move rewrites one page, so a new file's are small. An existing file keeps its own. */
const FILE_SETTINGS = 'PRAGMA page_size = 1024; PRAGMA journal_mode = WAL;';
const CONNECTION_SETTINGS = 'PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 4000; PRAGMA temp_store = MEMORY;';

/** A stream's expiry is that of its last entry. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (
    stream TEXT NOT NULL, position INTEGER NOT NULL, expires INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${LOG_FORMAT};`;

/** To be followed by the rows. It fails, and stores none, unless each is at its stream's next position. */
const APPEND = `
  INSERT INTO entries SELECT column1,
    iif(column2 = coalesce((SELECT max(position) + 1 FROM entries WHERE stream = column1), 0), column2, NULL),
    column3, column4 FROM`;

const EXPIRE = `
  DELETE FROM entries WHERE stream IN
    (SELECT stream FROM (SELECT stream, max(position), expires FROM entries GROUP BY stream) WHERE expires <= ?)`;

const READ = 'SELECT entry FROM entries WHERE stream = ? AND position >= ? ORDER BY position';

interface Append {
  /** As SQL. */
  readonly row: string;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Only SQL without parameters runs off the event loop, so text goes in as hexadecimal, which can be nothing but data. */
const literal = (text: string): string => `CAST(x'${Buffer.from(text).toString('hex')}' AS TEXT)`;

/**
 * The log in a file. Servers that share the file share their rooms. The writer works on another thread, and the
 * reader sees nothing until it is on the disk.
 */
export class SqliteLog implements Log {
  readonly #followers = new Set<() => void>();
  readonly #lookout = setInterval(() => void this.#lookForOthers().catch(() => {}), LOOK_FOR_OTHERS_MS).unref();
  readonly #read: Database.Statement<unknown[]>;
  #waiting: Append[] = [];
  #committing: Promise<void> | undefined;
  #syncing: Promise<void> | undefined;
  #stopGathering: (() => void) | undefined;
  #begunAt = 0;
  #version: unknown;

  private constructor(
    private readonly reader: Database.Database,
    private readonly writer: BackgroundDatabase,
    private readonly changes: Database.Statement<[]>,
  ) {
    this.#read = reader.prepare(READ).pluck();
  }

  /** Makes the folder and the database if need be. Throws an `InputError` if they cannot be used. */
  static async open(folder: string): Promise<SqliteLog> {
    const file = join(folder, DATABASE_FILE);
    let [reader, writer]: [Database.Database?, BackgroundDatabase?] = [];
    try {
      await mkdir(folder, { recursive: true });
      // It holds the seeds of matches in progress. SQLite gives its other files the same permissions.
      await appendFile(file, '', { mode: 0o600 });
      reader = new Database(file, { timeout: BUSY_MS });
      const [format] = reader.prepare('PRAGMA user_version').raw().get() as [number];
      if (format > LOG_FORMAT) throw new Error(`a newer Cardwright wrote it, in format ${format}`);
      reader.exec(FILE_SETTINGS + CONNECTION_SETTINGS + (format === 0 ? SCHEMA : ''));
      writer = new BackgroundDatabase(file, { timeout: BUSY_MS });
      await writer.exec(CONNECTION_SETTINGS);
      return new SqliteLog(reader, writer, (await writer.prepare('PRAGMA data_version')).raw());
    } catch (error) {
      for (const database of [reader, writer]) database?.close();
      throw new InputError(
        `Rooms cannot be kept in ${file} (${(error as Error).message}). Give --data another folder.`,
      );
    }
  }

  append(stream: string, position: number, entry: unknown, expires: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const row = `(${literal(stream)},${position},${expires},${literal(JSON.stringify(entry))})`;
      if (this.#waiting.push({ row, resolve, reject }) === FULL_GROUP) this.#stopGathering?.();
      this.#committing ??= this.#commitAll();
    });
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      if (this.#waiting.length < FULL_GROUP) await this.#gather();
      const group = this.#waiting;
      [this.#waiting, this.#begunAt] = [[], performance.now()];
      this.#syncing = this.#commit(group);
      await this.#syncing;
    }
    this.#committing = undefined;
  }

  #gather(): Promise<void> {
    const early = this.#begunAt + COMMIT_GAP_MS - performance.now();
    return new Promise((resolve) => {
      this.#stopGathering = resolve;
      if (early > 0) setTimeout(resolve, early);
      else setImmediate(resolve);
    });
  }

  /** One statement, and so one sync, for a whole group. If one of them has lost a race, it is found by halving. */
  async #commit(group: readonly Append[]): Promise<void> {
    try {
      await this.writer.exec(`${APPEND} (VALUES ${group.map(({ row }) => row).join()})`);
      for (const { resolve } of group) resolve(true);
    } catch (error) {
      const half = group.length >> 1;
      if (!(error as { code?: string }).code?.startsWith('SQLITE_CONSTRAINT'))
        for (const { reject } of group) reject(error);
      else if (half === 0) group[0].resolve(false);
      else for (const part of [group.slice(0, half), group.slice(half)]) await this.#commit(part);
    }
  }

  async read(stream: string, from: number): Promise<unknown[]> {
    return this.#read.all(stream, from).map((entry) => JSON.parse(entry as string));
  }

  async keep(stream: string, expires: number): Promise<boolean> {
    const sql = 'UPDATE entries SET expires = max(expires, ?) WHERE stream = ?';
    await this.#syncing;
    return this.reader.prepare(sql).run(expires, stream).changes > 0;
  }

  async expire(now: number): Promise<void> {
    await this.#syncing;
    this.reader.prepare(EXPIRE).run(now);
  }

  async live(prefix: string): Promise<string[]> {
    const sql = 'SELECT stream FROM entries WHERE position = 0 AND instr(stream, ?) = 1';
    return this.reader.prepare(sql).pluck().all(prefix) as string[];
  }

  /** SQLite tells only that another connection has written, so every follower is called. */
  follow(_stream: string, grown: () => void): () => void {
    const follower = (): void => grown();
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  async #lookForOthers(): Promise<void> {
    await this.#syncing;
    if (this.#followers.size === 0) return;
    const [version] = this.changes.get() as [number];
    if (version !== this.#version) for (const grown of this.#followers) grown();
    this.#version = version;
  }

  async close(): Promise<void> {
    clearInterval(this.#lookout);
    await this.#committing;
    this.writer.close();
    this.reader.close();
  }
}
