import type { Profile } from './profile.ts';

/** `key` is the game's. */
export function hasFinished({ tutorialsDone }: Profile, key: string, id: string): boolean {
  return tutorialsDone.includes(`${key}/${id}`);
}

export function finishTutorial(profile: Profile, key: string, id: string): Profile {
  if (hasFinished(profile, key, id)) return profile;
  return { ...profile, tutorialsDone: [...profile.tutorialsDone, `${key}/${id}`] };
}

/** The ids of the game's tutorials that have been finished. */
export function finishedIn({ tutorialsDone }: Profile, key: string): string[] {
  return tutorialsDone.filter((done) => done.startsWith(`${key}/`)).map((done) => done.slice(key.length + 1));
}

/** A game invites the player to a tutorial until they finish one or decline. */
export function isInvited(profile: Profile, key: string): boolean {
  return finishedIn(profile, key).length === 0 && !profile.tutorialsDeclined?.includes(key);
}

export function declineTutorials(profile: Profile, key: string): Profile {
  if (!isInvited(profile, key)) return profile;
  return { ...profile, tutorialsDeclined: [...(profile.tutorialsDeclined ?? []), key] };
}
