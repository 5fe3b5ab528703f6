import { expect, test } from 'vitest';
import { compileGame } from '../../sheets/compile.ts';
import { loadGame } from '../../sheets/load.ts';
import { withCells } from '../../sheets/write.ts';
import { Knobs } from './knobs.ts';

test("one card's gross value does not open that range to the others", async () => {
  const { source, cards } = await loadGame('skirmish');
  const game = compileGame(withCells(source, [{ sheet: 'cards', row: cards[0].row, column: 'defense', value: 100 }]));
  const knobs = new Knobs(game, () => false);
  const range = (card) => {
    const { ladder } = knobs.of(card).find(({ cell }) => cell.column === 'defense');
    return [ladder[0], ladder.at(-1)];
  };
  expect([range(0), range(1)]).toEqual([
    [1, 100],
    [1, 7],
  ]);
});
