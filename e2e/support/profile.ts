import type { Profile } from '../../src/profile/profile.ts';

/** Runs in the page, once the app has opened. Replaces the stored profile; reload to use it. */
export async function storeProfile(text: string): Promise<void> {
  const opening = indexedDB.open('cardwright-profile');
  await new Promise((opened) => opening.addEventListener('success', opened));
  const saving = opening.result.transaction('profile', 'readwrite');
  saving.objectStore('profile').put(text, 'current');
  await new Promise((saved) => saving.addEventListener('complete', saved));
}

/** Runs in the page, once the app has saved something. */
export async function storedProfile(): Promise<Profile> {
  const opening = indexedDB.open('cardwright-profile');
  await new Promise((opened) => opening.addEventListener('success', opened));
  const reading = opening.result.transaction('profile').objectStore('profile').get('current');
  await new Promise((read) => reading.addEventListener('success', read));
  return JSON.parse(reading.result);
}
