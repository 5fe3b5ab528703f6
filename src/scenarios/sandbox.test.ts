import { expect, test } from 'vitest';
import { chooseMove } from '../bots/bots.ts';
import { makeRng } from '../core/rng.ts';
import { firstSeat } from '../core/ruleset.ts';
import { compileGame } from '../sheets/compile.ts';
import { loadGame } from '../sheets/load.ts';
import { withCells } from '../sheets/write.ts';
import { recordScenario } from './record.ts';
import { Sandbox } from './sandbox.ts';
import { runScenarios } from './scenarios.ts';
import { sandboxFor } from './try-card.ts';

const WAYS = [
  ['skirmish', []],
  ['fantasy', ['mode: adventure']],
  ['armada', ['teams: 1, 2, 1']],
  ['pantheon', []],
];

/** Lets a bot make up to that many moves, and calls `each` before every one. */
function playOn(sandbox, count, each = () => {}) {
  const { ruleset, seed } = sandbox.start;
  const state = sandbox.stage.arrange(sandbox.position, makeRng(seed));
  sandbox.stage.resume(state);
  const moves = [];
  while (moves.length < count && ruleset.waiting(state) !== 0) {
    each(state, moves.length);
    const seat = firstSeat(ruleset.waiting(state));
    moves.push([seat, chooseMove(ruleset, 'medium', seat, ruleset.view(state, seat), `${moves.length}`)]);
    ruleset.apply(state, ...moves.at(-1));
  }
  return moves;
}

test.each([...WAYS, ['fantasy', ['mode: classic']]])(
  'in %s, a match in play is captured as it stands, and its moves make a scenario',
  async (name, terms) => {
    const game = await loadGame(name);
    const sandbox = Sandbox.read(game, [...terms, 'deal']);
    const inSight = ({ turn, active, sides }) => [
      turn,
      active,
      sides.map((side) => [side.amounts, side.piles.board, side.piles.hand]),
    ];
    let captured = 0;
    const moves = playOn(sandbox, 60, (state, played) => {
      if (played % 6 !== 5 || !sandbox.isOrdinary(state)) return;
      const { standing } = Sandbox.read(game, sandbox.at(state).lines);
      expect(inSight(standing)).toEqual(inSight(sandbox.stage.read(state)));
      captured++;
    });
    expect(captured).toBeGreaterThan(1);
    for (const played of [[], moves]) {
      const text = recordScenario(game, sandbox, 'Mine', played);
      expect(runScenarios(game, [{ name: 'mine.txt', text }])).toMatchObject({ ok: true, passed: 1 });
    }
  },
);

test.each(WAYS)('in %s, a card that is tried can be played at once', async (name) => {
  const game = await loadGame(name);
  const { pool } = game.modes[0].ruleset;
  const dearest = pool
    .filter((card) => game.cards[card].row > 0)
    .sort((a, b) => game.cards[b].score - game.cards[a].score);
  for (const card of dearest.slice(0, 3)) {
    const plays = sandboxFor(game, card, 'try')
      .run(0)
      .moves(0)
      .filter(({ verb }) => verb === 'play');
    expect(plays.map(({ things }) => things[0].card)).toContain(card);
  }
});

test('a recorded scenario fails once its card changes, and an id with a comma is written in quotes', async () => {
  const { source, cards } = await loadGame('skirmish');
  const edit = (from, column, value) =>
    compileGame(withCells(from, [{ sheet: 'cards', row: cards[2].row, column, value }]));
  const game = edit(source, 'id', 'bob,-the-(great)');
  const sandbox = Sandbox.read(game, ['my deck: ogre', 'enemy hand: ogre']).adding(0, 'board', 2).adding(0, 'board', 0);
  expect(sandbox.lines).toContain('my board: "bob,-the-(great)", ogre');
  const text = recordScenario(game, sandbox, 'Bob hits', playOn(sandbox, 2));
  const [{ failure }] = runScenarios(edit(game.source, 'attack', 3), [{ name: 'bob.txt', text }]).scenarios;
  expect(failure).not.toBeNull();
});
