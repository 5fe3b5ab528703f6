import type { Simulation } from '../../src/lab/simulate/simulate.ts';
import { commandResult, medians, report, simulated } from '../measure.ts';

const SHAPES = ['1,2', '1,2,2', '1,1,2,2', '1,2,3,4'];
const GAMES = { random: 50_000, medium: 10_000, hard: 10_000 };
const ENDINGS = 10_000;

export default async function armada(): Promise<void> {
  const rates = await medians(
    Object.fromEntries(
      Object.entries(GAMES).map(([bots, games]) => [bots, simulated({ game: 'armada', bots, games, workers: 1 })]),
    ),
  );
  report([['Armada, 1 v 1, one thread', 'Games a second'], ...Object.entries(rates)]);

  const rows: (string | number)[][] = [];
  for (const teams of SHAPES) {
    const { wins, draws, aborted, meanTurns } = await commandResult<Simulation>(
      'simulate',
      'armada',
      `--teams=${teams}`,
      `--games=${ENDINGS}`,
    );
    rows.push([teams, wins.join(' / '), draws, aborted, meanTurns]);
  }
  report([[`Teams, ${ENDINGS} matches of medium bots`, 'Wins by seat', 'Drawn', 'Aborted', 'Turns'], ...rows]);
}
