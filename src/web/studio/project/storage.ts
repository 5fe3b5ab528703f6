/** Projects in IndexedDB. Each change is one transaction, so a failed one leaves the last saved project whole. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { InputError } from '../../../core/errors.ts';
import type { GameSource } from '../../../core/source.ts';
import { type Content, type OtherFiles, settingOf, titleOf } from './content.ts';

const FORMAT = 1;
const STORES = ['projects', 'sheets', 'files'] as const;

/** Enough to list a project without reading its sheets. */
export interface Entry {
  readonly format: number;
  readonly id: string;
  /** Counts the saves, so that a tab can tell whether another has saved since it last looked. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly title: string;
  readonly ruleset: string;
  /** One of its cards, as SVG. */
  readonly cover?: string;
}

export interface Stored extends Content {
  readonly entry: Entry;
}

interface Schema extends DBSchema {
  projects: { key: string; value: Entry };
  sheets: { key: string; value: GameSource };
  files: { key: string; value: OtherFiles };
}

/** Each call has a connection of its own, so that none is ever stale or stands in the way of a newer release. */
async function using<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('cardwright-studio', undefined, {
    upgrade(fresh): void {
      for (const store of STORES) fresh.createObjectStore(store);
    },
  });
  return use(database).finally(() => database.close());
}

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The newest first. */
export async function listProjects(): Promise<Entry[]> {
  return (await using((database) => database.getAll('projects'))).sort((a, b) => b.savedAt - a.savedAt);
}

/** Throws an `InputError` if a later release wrote the project. */
export function readProject(id: string): Promise<Stored | undefined> {
  return using(async (database) => {
    const transaction = database.transaction(STORES);
    const [entry, source, files] = await Promise.all([
      transaction.objectStore('projects').get(id),
      transaction.objectStore('sheets').get(id),
      transaction.objectStore('files').get(id),
    ]);
    if (entry !== undefined && entry.format > FORMAT) {
      throw new InputError('This project was saved by a newer Cardwright. Update Cardwright to open it.');
    }
    return entry && source && { entry, source, files: files ?? new Map() };
  });
}

/**
 * Saves over `base`, the project as this tab last read or wrote it. Gives undefined, and writes nothing, if another
 * tab has saved since. Rejects if storage is full or blocked.
 */
export function writeProject(id: string, content: Content, base?: Stored): Promise<Stored | undefined> {
  const { source, files } = content;
  return using(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    transaction.done.catch(() => undefined); // Met again below, unless a request fails first.
    const present = await transaction.objectStore('projects').get(id);
    if (present !== undefined && present.revision !== base?.entry.revision) return undefined;
    const entry: Entry = {
      format: FORMAT,
      id,
      revision: (base?.entry.revision ?? 0) + 1,
      savedAt: Date.now(),
      title: titleOf(source),
      ruleset: settingOf(source, 'ruleset'),
      cover: present?.cover,
    };
    try {
      if (present === undefined || files !== base?.files) await transaction.objectStore('files').put(files, id);
      await transaction.objectStore('sheets').put(source, id);
      await transaction.objectStore('projects').put(entry, id);
    } catch (error) {
      // A request that is refused outright does not abort its transaction, as one that fails later does.
      if (transaction.error === null) transaction.abort();
      throw error;
    }
    await transaction.done;
    return { entry, source, files };
  });
}

/** A cover is no change to the project, so it needs no new revision. */
export function writeCover(id: string, cover: string): Promise<void> {
  return using(async (database) => {
    const { store, done } = database.transaction('projects', 'readwrite');
    const put = store.get(id).then((entry) => entry && store.put({ ...entry, cover }, id));
    await Promise.all([put, done]);
  });
}

export function eraseProject(id: string): Promise<void> {
  return using(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
  });
}
