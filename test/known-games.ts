/** Small games whose impacts can be worked out by hand. */
import { compileGame } from '../src/sheets/compile.ts';

type Cards = Record<string, number[]>;

export const gameOf = (sheets: Record<string, string[]>) =>
  compileGame({
    sheets: Object.entries(sheets).map(([name, lines]) => ({
      name,
      file: `${name}.csv`,
      rows: lines.map((line) => line.split(',')),
    })),
  });

/** One card each and one round, with four stats. `locked` fills that column, by card. */
export const duelOf = (cards: Cards, locked: Record<string, string> = {}) =>
  gameOf({
    settings: ['setting,value', 'ruleset,fantasy', 'deck size,1', 'rounds,1'],
    cards: ['id,a,b,c,d,locked', ...Object.entries(cards).map(([id, stats]) => `${id},${stats},${locked[id] ?? ''}`)],
  });

/** The same game, said to be so many times as slow as a short duel. */
export function slowed(game, slowness: number) {
  for (const { ruleset } of game.modes) ruleset.slowness = slowness;
  return game;
}

const orders = (items: number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** Cards with the same four numbers in different orders: exactly equal in worth, yet unlike in any one match. */
export const shuffles = (count: number): Cards =>
  Object.fromEntries(
    orders([20, 40, 60, 80])
      .slice(0, count)
      .map((stats, at) => [`c${at}`, stats]),
  );

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The impacts in `duelOf` when both players name a stat at random. */
export function exactImpacts(cards: Cards): Record<string, number> {
  const rivals = Object.values(cards).flat();
  const scores = Object.values(cards).map((stats) =>
    mean(stats.flatMap((value) => rivals.map((rival) => (Math.sign(value - rival) + 1) / 2))),
  );
  return Object.fromEntries(Object.keys(cards).map((id, at) => [id, scores[at] - mean(scores.toSpliced(at, 1))]));
}
