import { say } from '../../src/cli/output.ts';
import { balance, checkSource, type Game, loadGame, tune, withCells } from '../../src/index.ts';
import { report } from '../measure.ts';

const seed = 'bench';

/** The work's result, with its seconds on the clock and on the processors. */
async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number, number]> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return [result, (performance.now() - started) / 1000, (user + system) / 1e6];
}

/** Gives every stat of the first three cards one of these values. */
function planted(game: Game, values: readonly number[]): Game {
  const edits = values.flatMap((value, at) =>
    game.stats.map(({ id }) => ({ sheet: 'cards', row: game.cards[at].row, column: id, value })),
  );
  return checkSource(withCells(game.source, edits)).game as Game;
}

export default async function balanceLab(): Promise<void> {
  const [measured, ...times] = await timed(async () => balance(await loadGame('skirmish'), { seed }));
  const rows = [['balance skirmish', measured.games, ...times, '', '']];
  const tuned = async (label: string, game: Game): Promise<Game> => {
    const [{ games, changes, outside, source }, ...spent] = await timed(() => tune(game, { seed }));
    rows.push([label, games, ...spent, new Set(changes.map((change) => change.id)).size, outside.length]);
    return checkSource(source).game as Game;
  };
  for (const [id, values] of Object.entries({ fantasy: [150, 100, 10], skirmish: [100, 9, 5] })) {
    const fair = await tuned(`tune ${id}`, await loadGame(id));
    await tuned(`tune ${id}, planted`, planted(fair, values));
  }
  report([['One run each', 'Matches', 'Seconds', 'CPU seconds', 'Cards changed', 'Still outside'], ...rows]);
  say('Each game is tuned first, and then has three outliers planted in it.');
}
