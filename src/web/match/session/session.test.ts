import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseMove } from '../../../bots/bots.ts';
import { dealForPerson } from '../../../match/deal.ts';
import { Match } from '../../../match/match.ts';
import { loadGame } from '../../../sheets/load.ts';
import { Session } from './session.ts';

const game = await loadGame('fantasy');
const { ruleset } = game.modes[0];
const deal = dealForPerson(ruleset, 0, undefined, 'session');
const fresh = { replay: new Match(game, { ...deal, players: ['person', 'easy'] }).replay(), state: 'playing' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Saving takes 10 ms, and each of a round's two events 100. */
function open(saved, thinking = 0) {
  const saves = [];
  const session = new Session(game, saved, {
    askBot: (...question) => after(thinking, chooseMove(ruleset, ...question)),
    save: (match) => after(10, 'saved').finally(() => saves.push(match)),
    timeFor: ({ type }) => (type === 'revealed' || type === 'contest' ? 100 : 0),
  });
  const onScreen = () => session.moment().frames.at(-1).event.type;
  return { session, saves, onScreen, move: () => session.play(session.moment().moves[0]) };
}

test('frames can be paused, stepped through and shown again, and the next move runs by itself', async () => {
  const { session, onScreen, move } = open(fresh);
  await pass(50);
  move();
  await pass(15);
  session.moment().steering.pause();
  await pass(1000);
  expect([onScreen(), session.moment().activity, session.moment().moves]).toEqual(['revealed', 'showing', []]);
  const revealed = session.moment().frames.length - 1;
  session.moment().steering.step(1);
  await pass(1000);
  expect(onScreen()).toBe('contest');
  session.moment().steering.rewind(revealed);
  expect([onScreen(), session.moment().steering.paused]).toEqual(['revealed', false]);
  session.moment().steering.skipTo('contest');
  expect(onScreen()).toBe('contest');
  session.moment().steering.pause();
  session.skip();
  await pass(50);
  move();
  await pass(1000);
  expect([session.moment().view.round, session.moment().activity]).toEqual([2, 'choosing']);
});

test('a move is saved before it is shown, then its events come in order', async () => {
  const { session, saves, onScreen, move } = open(fresh);
  await pass(50);
  move();
  await pass(5);
  expect([saves.length, onScreen(), session.moment().moves]).toEqual([1, 'sealed', []]);
  await pass(10);
  expect([saves[1].replay.moves.length, onScreen(), session.moment().view.round]).toEqual([2, 'revealed', 0]);
  await pass(100);
  expect([onScreen(), session.moment().activity]).toEqual(['contest', 'showing']);
  session.skip();
  expect(session.moment()).toMatchObject({ activity: 'choosing', view: { round: 1, ready: [false, true] } });
});

test('a double press makes one move, even while the bot is being saved', async () => {
  const { session, move } = open(fresh);
  const [first] = session.moment().moves;
  await pass(5);
  move();
  await pass(7);
  session.play(first);
  await pass(1000);
  expect([session.moment().error, session.moment().view.round]).toEqual([undefined, 1]);
});

test('a slow bot is waited for, and conceding meanwhile ends the match', async () => {
  const { session, saves, move } = open(fresh, 500);
  move();
  await pass(100);
  expect(session.moment().activity).toBe('waiting');
  session.concede();
  await pass(1000);
  expect(session.moment().ending).toBe('conceded');
  expect(saves.at(-1)).toMatchObject({ state: 'conceded', replay: { moves: { length: 1 } } });
});

test('a match resumed from any save ends just as it did', async () => {
  async function finish(saved) {
    const { session, saves, move } = open(saved);
    await pass(50);
    while (session.moment().ending === undefined) {
      move();
      await pass(300);
    }
    return saves;
  }
  const saves = await finish(fresh);
  expect(saves.at(-1)).toMatchObject({ state: 'finished', replay: { moves: { length: 26 } } });
  for (const saved of saves.slice(0, -1)) expect((await finish(saved)).at(-1)).toEqual(saves.at(-1));
});

test('two people on one device each see only their own side, after a hand-over, and the winner gets the result', async () => {
  const shared = { ...fresh, replay: { ...fresh.replay, players: ['person', 'person'] } };
  const { session, saves } = open(shared);
  const holders = [];
  while (session.moment().ending === undefined) {
    const { handOver, seat, view, moves } = session.moment();
    if (handOver === undefined) {
      expect([seat, view.viewer]).toEqual([holders.at(-1), holders.at(-1)]);
      session.play(moves.at(seat - 1));
    } else {
      holders.push(handOver);
      session.takeSeat();
    }
    await pass(300);
  }
  // Whoever completes a round also opens the next, so the device moves once a round.
  expect(holders).toEqual(Array.from({ length: 14 }, (_, at) => at % 2));
  const { winners } = Match.resume(game, session.replay).outcome;
  expect([session.moment().ending, 1 << session.moment().seat]).toEqual(['won', winners]);
  expect(open(saves.at(-1)).session.moment().seat).toBe(session.moment().seat);
  expect(open(saves[0]).session.moment().handOver).toBe(1);
});
