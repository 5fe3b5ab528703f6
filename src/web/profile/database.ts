import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** A profile's text that is no longer in use, kept until the player deletes it. */
export interface SetAside {
  /** Its key: milliseconds since 1970. */
  readonly at: number;
  readonly text: string;
  /** A sentence. */
  readonly reason: string;
  /** Whether the player knows. */
  readonly told: boolean;
}

interface Schema extends DBSchema {
  profile: { key: 'current'; value: string };
  aside: { key: number; value: SetAside };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>('cardwright-profile', 1, {
    upgrade(fresh): void {
      fresh.createObjectStore('profile');
      fresh.createObjectStore('aside', { keyPath: 'at' });
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export interface Writing {
  /** The profile's new text; none leaves it as it is. */
  readonly text?: string;
  /** Keeps the text that was there. */
  readonly setAside?: Pick<SetAside, 'reason' | 'told'>;
}

/** Reads the profile's text and writes what `decide` says, in one transaction. Rejects if storage is full or blocked. */
export async function transact(decide: (stored: string | undefined) => Writing): Promise<void> {
  const transaction = (await database()).transaction(['profile', 'aside'], 'readwrite');
  transaction.done.catch(() => undefined); // Met again below, unless a request fails first.
  const [profile, aside] = [transaction.objectStore('profile'), transaction.objectStore('aside')];
  const stored = await profile.get('current');
  const { text, setAside } = decide(stored);
  if (stored !== undefined && setAside !== undefined) await aside.add({ ...setAside, text: stored, at: Date.now() });
  if (text !== undefined) await profile.put(text, 'current');
  await transaction.done;
}
