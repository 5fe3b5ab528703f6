import { expect, test } from 'vitest';
import { chooseMove } from '../bots/bots.ts';
import { Match } from '../match/match.ts';
import { retrace } from '../match/retrace.ts';
import { loadGame } from '../sheets/load.ts';
import { parseProfile, profileText } from './format.ts';
import { unpack } from './history.ts';
import { recordOnline, replayFor } from './online.ts';
import { gameRecord, NEW_PROFILE } from './profile.ts';
import { haulOf } from './trophies/award.ts';
import { SHARED } from './trophies/trophy.ts';

const [fantasy, armada] = await Promise.all([loadGame('fantasy'), loadGame('armada')]);

/** As a server gives it, after at most so many moves. */
function served(game, names, players, setup = {}, most = Infinity) {
  const match = new Match(game, { setup, seed: 'online', players });
  for (let [seat] = match.waiting(); seat !== undefined && match.movesPlayed < most; [seat] = match.waiting()) {
    match.play(seat, chooseMove(match.ruleset, 'easy', seat, match.view(seat), match.botSeed(seat)));
  }
  return { ...match.replay(), names };
}

const duel = served(fantasy, ['Ana', 'Ben'], ['person', 'person']);
const record = (profile, game, replay, seat, ending) =>
  recordOnline(profile, { key: 'it', game }, { replay: replayFor(replay, seat), ending }, 0);

test('a match counts once, even after it has left the history, and never for a spectator', () => {
  const once = record(NEW_PROFILE, fantasy, duel, 1, 'won');
  expect(gameRecord(once, 'it').player.byOpponent).toEqual({ friend: { won: 1, drawn: 0, lost: 0 } });
  expect(once.latest).toEqual({});
  const later = { ...parseProfile(profileText(once)), history: [] };
  expect(record(later, fantasy, duel, 1, 'won')).toBe(later);
  expect(record(NEW_PROFILE, fantasy, duel, null, 'won')).toBe(NEW_PROFILE);
});

test('a stored match is told from its owner’s side, and a spectator’s from neither, by name', () => {
  const profile = parseProfile(profileText(record(NEW_PROFILE, fantasy, duel, 1, 'won')));
  const opening = (replay) => retrace(fantasy, replay).frames.find(({ text }) => text.startsWith('Round 1'))?.text;
  expect(opening(unpack(profile, profile.history[0].replay))).toMatch(/you play .+, and Ana plays/);
  expect(opening(replayFor(duel, null))).toMatch(/Ana plays .+, and Ben plays/);
});

test('when one team gives up, the other is rewarded for a win', () => {
  const players = ['hard', 'person', 'person', 'easy'];
  const cut = served(armada, ['Hard bot', 'Ana', 'Ben', 'Easy bot'], players, { teams: [1, 2, 1, 2] }, 50);
  const [ben, ana] = [record(NEW_PROFILE, armada, cut, 2, 'won'), record(NEW_PROFILE, armada, cut, 1, 'conceded')];
  expect(ben.history).toMatchObject([{ bot: 'friend', result: 'won', conceded: false }]);
  expect(gameRecord(ben, 'it').fleet?.reward).toMatchObject({ kind: 'won', cards: { length: 2 } });
  expect(ana.history).toMatchObject([{ result: 'lost', conceded: true }]);
  expect(gameRecord(ana, 'it').fleet?.reward).toMatchObject({ kind: 'conceded', experience: 0 });
});

test('a concession at the very start is a win that earns no reward and no trophy', () => {
  const cup = { number: 1, name: 'Cup', desc: '', stats: {}, drop_rate: 1 };
  const open = { key: 'it', game: armada, trophies: [{ id: SHARED, title: '', trophies: [cup] }] };
  const winAfter = (moves) => {
    const replay = replayFor(served(armada, ['Ana', 'Ben'], ['person', 'person'], {}, moves), 0);
    return recordOnline(NEW_PROFILE, open, { replay, ending: 'won' }, 0);
  };
  const [early, later] = [winAfter(2), winAfter(20)];
  expect(early.history).toMatchObject([{ result: 'won', conceded: false }]);
  expect(gameRecord(early, 'it').fleet).toMatchObject({ experience: 0, reward: { cards: [] } });
  expect([early, later].map((profile) => haulOf(profile, 'it')?.awards.length)).toEqual([0, 1]);
});
