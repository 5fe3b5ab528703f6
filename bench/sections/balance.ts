import { balance, checkSource, type Game, loadGame, modeOf, tune, withCells } from '../../src/index.ts';
import { report } from '../measure.ts';

const seed = 'bench';
const ADVENTURE = { mode: 'adventure', bot: 'hard', seed };

/** The work's result, with its seconds on the clock and on the processors. */
async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number, number]> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return [result, (performance.now() - started) / 1000, (user + system) / 1e6];
}

/** Multiplies every stat of the first cards of Adventure by these factors. */
function planted(game: Game, factors: readonly number[]): Game {
  const { pool } = modeOf(game, ADVENTURE.mode).ruleset;
  const edits = factors.flatMap((factor, at) => {
    const { row, stats } = game.cards[pool[at]];
    return Object.entries(stats).map(([column, value]) => ({
      sheet: 'cards',
      row,
      column,
      value: Math.round(value * factor),
    }));
  });
  return checkSource(withCells(game.source, edits)).game as Game;
}

export default async function balanceLab(): Promise<void> {
  const [fantasy, skirmish] = [await loadGame('fantasy'), await loadGame('skirmish')];
  const rows: (string | number)[][] = [];
  for (const [label, game, options] of [
    ['Skirmish, medium', skirmish, { seed }],
    ['Adventure, hard', fantasy, ADVENTURE],
  ] as const) {
    const [{ games, cards }, ...times] = await timed(() => balance(game, options));
    const impacts = cards.map(({ impact }) => 100 * impact);
    rows.push([label, games, ...times, Math.min(...impacts), Math.max(...impacts)]);
  }
  report([['balance, one run each', 'Matches', 'Seconds', 'CPU seconds', 'Lowest impact', 'Highest impact'], ...rows]);

  const [{ games, changes, outside }, ...times] = await timed(() =>
    tune(planted(fantasy, [1.5, 1.25, 0.5]), ADVENTURE),
  );
  report([
    ['tune, one run', 'Matches', 'Seconds', 'CPU seconds', 'Cards changed', 'Still outside'],
    ['Adventure, three planted', games, ...times, new Set(changes.map(({ id }) => id)).size, outside.length],
  ]);
}
