import { type IDBPDatabase, openDB } from 'idb';
import type { Replay } from '../core/replay.ts';

const FORMAT = 1;
const MATCHES = 'matches';

/** A game's latest match. It stays after it ends, so that its result and replay survive a reload. */
export interface SavedMatch {
  readonly replay: Replay;
  readonly state: 'playing' | 'finished' | 'conceded';
}

/** `overtaken`: another tab has moved on, and nothing was written. `unsaved`: storage is full or blocked. */
export type Saving = 'saved' | 'overtaken' | 'unsaved';

interface Stored extends SavedMatch {
  readonly format: number;
}

/** What the browser refused to store, so that play goes on until the tab closes. */
const unsaved = new Map<string, SavedMatch>();
let connection: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  connection ??= openDB('cardwright', 1, { upgrade: (fresh) => fresh.createObjectStore(MATCHES) });
  return connection;
}

export async function loadMatch(gameId: string): Promise<SavedMatch | undefined> {
  try {
    const stored: Stored | undefined = await (await database()).get(MATCHES, gameId);
    return unsaved.get(gameId) ?? (stored?.format === FORMAT ? stored : undefined);
  } catch {
    return unsaved.get(gameId);
  }
}

function continues(next: SavedMatch, { replay, state }: SavedMatch): boolean {
  const same = ([seat, move]: readonly number[], at: number): boolean =>
    next.replay.moves[at]?.[0] === seat && next.replay.moves[at][1] === move;
  return state === 'playing' && replay.seed === next.replay.seed && replay.moves.every(same);
}

async function write(gameId: string, match: SavedMatch, isNew: boolean): Promise<Saving> {
  try {
    const { store, done } = (await database()).transaction(MATCHES, 'readwrite');
    done.catch(() => undefined); // Met again below, unless a request fails first.
    const stored: Stored | undefined = await store.get(gameId);
    if (stored !== undefined && stored.format !== FORMAT) await store.put(stored, [gameId, 'set aside', Date.now()]);
    else if (stored !== undefined && !isNew && !unsaved.has(gameId) && !continues(match, stored)) return 'overtaken';
    await Promise.all([store.put({ ...match, format: FORMAT }, gameId), done]);
    unsaved.delete(gameId);
    return 'saved';
  } catch {
    unsaved.set(gameId, match);
    return 'unsaved';
  }
}

/** Takes the place of the game's last match. */
export function saveNewMatch(gameId: string, replay: Replay): Promise<Saving> {
  return write(gameId, { replay, state: 'playing' }, true);
}

export function saveProgress(gameId: string, match: SavedMatch): Promise<Saving> {
  return write(gameId, match, false);
}

/** A small preference, such as the pace of animations. */
export function loadPreference(name: string): string | null {
  try {
    return localStorage.getItem(`cardwright.${FORMAT}.${name}`);
  } catch {
    return null;
  }
}

export function savePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`cardwright.${FORMAT}.${name}`, value);
  } catch {
    // A match reports blocked storage; a preference just lasts until the tab closes.
  }
}
