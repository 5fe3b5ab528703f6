import { loadGame, type Simulation, survey } from '../../src/index.ts';
import { commandResult, report, SEED } from '../measure.ts';

const DUELS = 25_000;
const MATCHES_A_SEATING = 10_000;
const SEATINGS = ['1,2', '1,2,2', '1,1,2,2', '1,2,1,2', '1,2,3,4'];

export default async function factions(): Promise<void> {
  const { matchups } = await survey(await loadGame('armada'), { bot: 'hard', games: DUELS, seed: SEED });
  report([
    ['Starter deck, score in %', 'The field', ...matchups.sides.map(({ name }) => name)],
    ...matchups.sides.map(({ name, overall, against }) => [
      name,
      ...[overall, ...against].map((score) => (score === null ? '' : 100 * score.value)),
    ]),
  ]);
  const rows: (string | number)[][] = [];
  for (const teams of SEATINGS) {
    const options = ['--teams', teams, '--bots', 'hard', '--games', String(MATCHES_A_SEATING)];
    const { games, wins, draws, aborted, meanTurns } = await commandResult<Simulation>(
      'simulate',
      'armada',
      ...options,
    );
    const shares = wins.map((won) => ((100 * won) / games).toFixed(1)).join(' / ');
    rows.push([teams, shares, (100 * draws) / games, aborted, meanTurns / wins.length]);
  }
  report([['Teams', 'Won in %, by seat', 'Drawn in %', 'Aborted', 'Turns a seat'], ...rows]);
}
