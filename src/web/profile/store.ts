/** The browser's profile. Read it with `useProfile` or `currentProfile`, and change it with `updateProfile`. */

import { useSyncExternalStore } from 'react';
import { InputError } from '../../core/errors.ts';
import { profileText, readProfile } from '../../profile/format.ts';
import { type Change, NEW_PROFILE, type Profile, type Settings, withSettings } from '../../profile/profile.ts';
import { Watched } from '../watched.ts';
import { database, type SetAside, transact, type Writing } from './database.ts';

export interface StoreState {
  readonly profile: Profile;
  /** Storage is full or blocked, so the latest changes live only in this tab. */
  readonly failing: boolean;
  readonly aside: readonly SetAside[];
}

const watched = new Watched();
const otherTabs = new BroadcastChannel('cardwright-profile');
let state: StoreState = { profile: NEW_PROFILE, failing: false, aside: [] };
/** The text last seen in storage. */
let known: string | undefined;
/** What storage has refused so far. They are made again if another tab writes meanwhile. */
let unsaved: Change[] = [];
/** The profile in `known`, with the `unsaved` changes. */
let settled = NEW_PROFILE;
/** Changes that show ahead of their save. */
const hoped = new Set<Change>();
let queue: Promise<unknown> = Promise.resolve();

function publish(changed: Partial<StoreState> = {}): void {
  state = { ...state, ...changed, profile: [...hoped].reduce((soFar, change) => change(soFar), settled) };
  watched.announce();
}

function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Takes up what storage holds. Gives the reason if it cannot be used. */
function adopt(stored: string | undefined): string | undefined {
  if (stored === known) return undefined;
  const { profile = NEW_PROFILE, fault } = stored === undefined ? {} : readProfile(stored);
  settled = unsaved.reduce((soFar, change) => change(soFar), profile);
  if (fault === undefined) known = stored;
  return fault;
}

/** `replacing` is the reason for setting the stored profile aside, even if it is sound. */
async function commit(change: Change, replacing?: string): Promise<Profile> {
  let next: Profile | undefined;
  let writing: Writing = {};
  try {
    await transact((stored) => {
      const fault = adopt(stored);
      const reason = fault ?? replacing;
      next = change(settled);
      if (next === settled && unsaved.length === 0 && reason === undefined) return writing;
      writing = { text: profileText(next), setAside: reason ? { reason, told: fault === undefined } : undefined };
      return writing;
    });
  } catch {
    if (replacing !== undefined) {
      throw new InputError(
        "Your browser's storage is full or blocked, so nothing was changed. Make room, and try again.",
      );
    }
    // A change that threw throws again here, and is not mistaken for failing storage.
    next ??= change(settled);
    if (next !== settled) unsaved.push(change);
    settled = next;
    publish({ failing: true });
    return settled;
  }
  settled = next ?? settled;
  unsaved = [];
  known = writing.text ?? known;
  if (writing.text !== undefined) otherTabs.postMessage('changed');
  publish({ failing: false });
  if (writing.setAside !== undefined) await listAside();
  return settled;
}

async function listAside(): Promise<void> {
  const aside = await database()
    .then((opened) => opened.getAll('aside'))
    .catch(() => state.aside);
  publish({ aside });
}

/**
 * Reads, changes and writes the stored profile in one transaction, and gives the result. If storage refuses, the change
 * holds in this tab, the player is told, and it is saved with the next one that succeeds.
 */
export function updateProfile(change: Change): Promise<Profile> {
  return inTurn(() => commit(change));
}

/** As `updateProfile`, for a change that must be stored before anything else is done: it rejects if it is not. */
export function saveProfile(change: Change): Promise<Profile> {
  return inTurn(async () => {
    const profile = await commit(change);
    if (state.failing) throw new InputError("Your browser's storage is full or blocked. Make room, and try again.");
    return profile;
  });
}

export function refreshProfile(): Promise<Profile> {
  return updateProfile((profile) => profile);
}

/** Sets the present profile aside. Throws an `InputError`, and changes nothing, if storage refuses. */
export function replaceProfile(profile: Profile): Promise<Profile> {
  return inTurn(() => commit(() => profile, 'It was replaced by an import.'));
}

/** As `updateProfile`, but it shows at once, so that a control never springs back. Making it twice must do no more. */
export function changeAtOnce(change: Change): void {
  hoped.add(change);
  publish();
  void updateProfile(change).finally(() => {
    hoped.delete(change);
    publish();
  });
}

export function changeSettings(changed: Partial<Settings>): void {
  changeAtOnce((profile) => withSettings(profile, changed));
}

export async function markTold(aside: SetAside): Promise<void> {
  await (await database()).put('aside', { ...aside, told: true });
  await listAside();
}

export async function deleteAside({ at }: SetAside): Promise<void> {
  await (await database()).delete('aside', at);
  await listAside();
}

/** Asks the browser not to clear the profile when the disk runs low. Some browsers ask the player in turn. */
export function askToPersist(): void {
  // Missing on a plain HTTP address other than this computer's.
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Call once, before anything is drawn. */
export async function openProfile(): Promise<void> {
  otherTabs.onmessage = () => void refreshProfile();
  await refreshProfile();
  await listAside();
}

/** Hears of each change, whichever tab made it. */
export const watchProfile = watched.subscribe;

export function currentProfile(): Profile {
  return state.profile;
}

export function useProfile(): Profile {
  return useSyncExternalStore(watchProfile, currentProfile);
}

export function useStoreState(): StoreState {
  return useSyncExternalStore(watchProfile, () => state);
}
