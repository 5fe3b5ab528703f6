import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { makeRng } from '../../../core/rng.ts';
import { openReplay } from '../../../match/replay-file.ts';
import { retrace } from '../../../match/retrace.ts';
import { parseProfile, profileText } from '../../../profile/format.ts';
import { advanceMatch, latestMatch, startMatch } from '../../../profile/latest.ts';
import { gameRecord, NEW_PROFILE } from '../../../profile/profile.ts';
import { duel, game, moveCalled } from '../../boards/armada/test-duel.ts';
import { Session } from './session.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const pass = (ms = 60_000) => vi.advanceTimersByTimeAsync(ms);

/**
 * The person is in the second seat of a 2 v 2, and scuttles their own base. Each bot ends its turn, but the ally first
 * plays its Gunboat, which wins in the end. An event takes 100 ms.
 */
async function afterFalling() {
  const match = duel([1, 2, 1, 2], 1);
  const open = { key: 'small', game };
  const table = { profile: startMatch(NEW_PROFILE, open, match.replay(), 0), session: undefined, asked: [] };
  const host = {
    async askBot(_, seat, view) {
      table.asked.push(seat);
      const moves = match.ruleset.moves(match.ruleset.sample(view, makeRng('')), seat);
      const unarmed = seat === 3 && !view.bases[3].ships.some(Boolean);
      return moveCalled(match, view, moves, unarmed ? 'Gunboat' : 'your turn');
    },
    async save(saved) {
      table.profile = advanceMatch(table.profile, open, saved, 0);
      return 'saved';
    },
    timeFor: () => 100,
  };
  const now = () => table.session.moment();
  const play = (words) => table.session.play(moveCalled(match, now().view, now().moves, words));
  function reload() {
    table.session?.stop();
    table.profile = parseProfile(profileText(table.profile));
    table.session = new Session(game, latestMatch(table.profile, 'small'), host);
  }
  reload();
  await pass();
  play('Scuttle');
  await pass(150);
  expect([now().activity, now().fall]).toEqual(['showing', undefined]);
  await pass();
  const decide = (fate) => table.session.decide(fate);
  const saved = () => latestMatch(table.profile, 'small');
  const record = () => gameRecord(table.profile, 'small');
  return { table, now, play, reload, decide, saved, record };
}

function expectSmallerReward({ record, table, now }) {
  expect(now().ending).toBe('won');
  expect(record().fleet.reward.kind).toBe('fallen');
  expect(table.profile.history).toMatchObject([{ result: 'won', conceded: false }]);
}

test('nobody moves until a defeated person has chosen, even after a reload', async () => {
  const { now, reload, saved, decide } = await afterFalling();
  const { moves } = saved().replay;
  reload();
  decide(0);
  await pass();
  expect(now().fall).toEqual({ successors: [3], chosen: undefined });
  expect(saved().replay).toMatchObject({ moves });
  expect(saved().replay.fates).toBeUndefined();
});

test('one who leaves has the match played out, unseen, and shares a win', async () => {
  const fallen = await afterFalling();
  fallen.decide('leave');
  await pass(1);
  expectSmallerReward(fallen);
});

test('a watcher is never far behind the saved match, and watches on after a reload', async () => {
  const fallen = await afterFalling();
  const { now, reload, decide, saved } = fallen;
  decide('watch');
  await pass(500);
  expect([saved().state, now().fall.chosen]).toEqual(['playing', 'watch']);
  reload();
  expect([now().seat, now().fall.chosen]).toEqual([1, 'watch']);
  await pass();
  expectSmallerReward(fallen);
});

test.each([false, true])('an ally can be taken over, for good (after watching: %s)', async (watched) => {
  const fallen = await afterFalling();
  const { table, now, play, reload, decide, saved } = fallen;
  if (watched) decide('watch');
  await pass(50);
  decide(3);
  await pass();
  table.asked.length = 0;
  reload();
  await pass();
  expect(now()).toMatchObject({ seat: 3, activity: 'choosing', fall: undefined, view: { viewer: 3 } });
  for (const words of ['Doom', 'Gunboat', ...Array(5).fill('your turn')]) {
    play(words);
    await pass();
  }
  expect(table.asked).not.toContain(3);
  expectSmallerReward(fallen);
  const { replay } = openReplay(JSON.stringify(saved().replay));
  expect([...new Set(retrace(game, replay).frames.map(({ view }) => view.viewer))]).toEqual([1, 3]);

  const forged = { ...replay, fates: replay.fates.map((one) => ({ ...one, fate: 0 })) };
  expect(() => openReplay(JSON.stringify(forged))).toThrow(/damaged.*Seat 1 cannot be taken over/);
});
