import { expect, test } from 'vitest';
import { profileText, readProfile } from './format.ts';
import { NEW_PROFILE } from './profile.ts';
import { progressOf } from './trophies/deeds.ts';
import { declineTutorials, finishTutorial, isInvited } from './tutorials.ts';

test('each game invites until one of its own tutorials is finished or declined', () => {
  const changed = declineTutorials(finishTutorial(NEW_PROFILE, 'one', 'basics'), 'two');
  const { profile = NEW_PROFILE } = readProfile(profileText(changed));
  expect(['one', 'two', 'on'].map((key) => isInvited(profile, key))).toEqual([false, false, true]);
  expect(finishTutorial(profile, 'one', 'basics')).toBe(profile);
});

test("a game's own deed counts only that game's tutorials", () => {
  const profile = finishTutorial(NEW_PROFILE, 'one', 'basics');
  const deed = { text: 'Learn.', tutorial: ['basics'], count: 1 };
  expect(['one', 'two'].map((collection) => progressOf(profile, { collection, number: 1, deed }))).toEqual([1, 0]);
});
