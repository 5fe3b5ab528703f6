import { expect, test } from 'vitest';
import { dealForPerson } from '../match/deal.ts';
import { Match } from '../match/match.ts';
import { loadGame } from '../sheets/load.ts';
import { profileText, readProfile } from './format.ts';
import { openLevels } from './levels.ts';
import { NEW_PROFILE } from './profile.ts';
import { recordMatch } from './record.ts';
import { resetPlayer } from './statistics.ts';
import { summarise } from './summary.ts';

const game = await loadGame('pantheon');
const ids = game.modes.map(({ id }) => id);

function after(profile, level, result) {
  const deal = dealForPerson(game.modes[level].ruleset, 0);
  const replay = new Match(game, { ...deal, mode: ids[level], players: ['person'] }).replay();
  return recordMatch(profile, { ...summarise('pantheon', game, replay, 0), result });
}

const open = (profile) => openLevels(profile, 'pantheon', game).map(({ id }) => id);

test('only a win opens the next level, and it stays open through a reset and in storage', () => {
  const lost = after(NEW_PROFILE, 0, 'lost');
  expect(open(lost)).toEqual(ids.slice(0, 1));
  const won = after(lost, 0, 'won');
  expect(open(won)).toEqual(ids.slice(0, 2));
  expect(open(readProfile(profileText(resetPlayer(won, 'pantheon'))).profile)).toEqual(ids.slice(0, 2));
  expect(open(after(won, ids.length - 1, 'won'))).toEqual(ids);
});

test('runs are counted by level and by depth', () => {
  const profile = after(after(after(NEW_PROFILE, 0, 'lost'), 0, 'won'), 1, 'lost');
  expect(readProfile(profileText(profile)).profile.games.pantheon.player.byGroup).toEqual({
    level: { [ids[0]]: { won: 1, drawn: 0, lost: 1 }, [ids[1]]: { won: 0, drawn: 0, lost: 1 } },
    depth: { 1: { won: 1, drawn: 0, lost: 2 } },
    mythology: {},
  });
});
