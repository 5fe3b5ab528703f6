import { expect, test } from 'vitest';
import { edited } from '../../test/armada-games.ts';
import { chooseMove } from '../bots/bots.ts';
import type { Game } from '../core/game.ts';
import { END_TURN } from '../rulesets/armada/moves.ts';
import { loadGame } from '../sheets/load.ts';
import type { Contest } from './contest.ts';
import { dutiesOf, resumption } from './duties.ts';
import type { Entry, Happening, Person } from './entries.ts';
import * as lobby from './lobby.ts';
import type { RoomPlan } from './protocol.ts';
import { Room } from './room.ts';
import * as turns from './turns.ts';

const fantasy = await loadGame('fantasy');
const quickArmada = edited({ settings: 'setting,value\nruleset,armada\nstarting health,12\nstarting energy,5' })
  .game as Game;

/** A dealt room on a clock of its own. A person's key is their seat's number. */
function dealt(game: Game, plan: Partial<RoomPlan>, seed = 'seed') {
  const created = lobby.create(game, { id: '', key: '', title: '', hash: '' }, '0', { game: '', name: 'Ana', ...plan });
  const room = new Room('', game, { ...created, at: 0 } as Entry & { type: 'created' });
  const store = (happening: Happening | undefined, at = room.lastAt) => happening && room.apply({ ...happening, at });
  while (room.seats.includes(null)) store(lobby.sit(room, `${room.seats.indexOf(null)}`, { name: 'Ben' }));
  store(lobby.start(room, '0', seed));
  const contest = room.contest as Contest;
  const duties = () => dutiesOf(room, () => seed);
  const move = (own: number, move: number, at?: number) =>
    store(turns.move(room, `${own}`, { match: 1, number: contest.made[contest.helms[own]].length, move }), at);
  /** Does the first duty, as soon as it is due. */
  function serve(): void {
    const [duty] = duties();
    const at = Math.max(duty.due, room.lastAt);
    const { match } = contest;
    const choose = (seat: number) =>
      chooseMove(game.modes[0].ruleset, 'hard', seat, match.view(seat), match.botSeed(seat));
    store(
      'bot' in duty ? { type: 'moved', seat: duty.seat, move: choose(duty.seat), late: duty.late } : duty.happening,
      at,
    );
  }
  const concede = (own: number) => store(turns.concede(room, `${own}`, { match: 1 }));
  return { room, contest, store, duties, move, serve, concede };
}

test('a clock runs only for its own seat, and the third turn missed in a row concedes', () => {
  const { room, contest, duties, move, serve } = dealt(fantasy, { turnSeconds: 10 });
  const own = () => move(0, contest.match.moves(0)[0]);
  own();
  expect(duties()).toEqual([{ due: 10_000, seat: 1, bot: 'easy', late: true }]);
  serve();
  expect(duties().map(({ due }) => due)).toEqual([24_000, 20_000]);
  move(1, contest.match.moves(1)[0]);
  own();
  for (const phase of ['playing', 'playing', 'ended']) {
    own();
    serve();
    expect(room.phase).toBe(phase);
  }
  expect(contest.state()).toMatchObject({ conceded: [1], outcome: { winners: 0b01 } });
});

test("one turn's moves share its time, and a bot finishes a turn that has run out", () => {
  const { contest, duties, move, serve } = dealt(quickArmada, { turnSeconds: 60, bring: { preset: 0 } });
  move(0, contest.match.moves(0).find((one) => one !== END_TURN) as number, 50_000);
  expect(duties()).toMatchObject([{ due: 62_000, seat: 0 }]);
  while (contest.waiting[0] === 0) serve();
  expect(contest.movedAt).toBe(62_000);
  expect(duties()[0].due).toBeGreaterThan(122_000);
});

test('time is given back after a restart or an empty room, but not for a reload', () => {
  const { room, store, duties } = dealt(fantasy, { turnSeconds: 10 });
  expect(resumption(room, -1, 9000)).toBeUndefined();
  expect([resumption(room, 8000, 9000), resumption(room, -1, 60_000)]).toEqual([
    { type: 'resumed' },
    { type: 'resumed' },
  ]);
  store({ type: 'resumed' }, 60_000);
  expect(duties().map(({ due }) => due)).toEqual([70_000, 70_000]);
});

test('a bot plays on for someone who concedes, until their team has nobody left', () => {
  const { room, contest, duties, move, concede } = dealt(quickArmada, { teams: [1, 2, 1, 2] });
  concede(0);
  expect([room.phase, duties()]).toEqual(['playing', [{ due: 0, seat: 0, bot: 'medium' }]]);
  expect(() => move(0, END_TURN)).toThrow('You have conceded');
  concede(1);
  concede(2);
  expect(contest.outcome?.winners).toBe(0b1000);
});

/** The person only passes, so in some deal they fall before their ally. */
function fallen() {
  for (let seed = 0; ; seed++) {
    const bot = { bot: 'hard' } as const;
    const table = dealt(quickArmada, { teams: [1, 2, 1, 2], bots: [null, bot, bot, bot] }, `${seed}`);
    const { contest, duties, move, serve } = table;
    while (contest.outcome === undefined) {
      if (contest.waiting[0] === 0)
        move(0, contest.match.moves(0).includes(END_TURN) ? END_TURN : contest.match.moves(0)[0]);
      else if (duties()[0].due > 0) return table;
      else serve();
    }
  }
}

test('an ally holds its move for a defeated person, who may take its seat', () => {
  const { room, contest, store, duties, move } = fallen();
  const decide = (fate: number | 'watch') => store(turns.decide(room, '0', { match: 1, fate }));
  expect([contest.waiting, contest.successorsOf(0)]).toEqual([[2], [2]]);
  expect(duties()).toEqual([{ due: 45_000, happening: { type: 'decided', seat: 0, fate: 'watch' } }]);
  expect(() => decide(1)).toThrow('cannot take over');
  decide('watch');
  expect(duties()).toEqual([{ due: 0, seat: 2, bot: 'hard' }]);
  decide(2);
  expect(duties()).toEqual([]);
  move(0, contest.match.moves(2)[0]);
  expect(contest.replay().moves.at(-1)?.[0]).toBe(2);
  expect(contest.replay().fates?.map(({ fate }) => fate)).toEqual(['watch', 2]);
});

test.each([
  [[1, 2], '1 0'],
  [[1, 2, 1, 2], '1 2 3 0'],
  [[1, 1, 2, 2], '2 3 0 1'],
  [[1, 2, 3], '1 2 0'],
  [[1, 2, 2], '0 1 2'],
])('with teams %j, a rematch seats the players as %s', (teams, order) => {
  const { room, store, serve } = dealt(quickArmada, { teams });
  for (const seat of teams.keys()) if (room.phase === 'playing') store({ type: 'conceded', seat });
  for (const seat of teams.keys()) store(lobby.rematch(room, `${seat}`, { match: 1 }));
  serve();
  expect([room.contest?.number, room.seats.map((holder) => (holder as Person).key).join(' ')]).toEqual([2, order]);
});
