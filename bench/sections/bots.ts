import { loadGame, simulate } from '../../dist/index.js';
import { medians, report, SEED, simulated } from '../measure.ts';

/** Game, mode, the better bot, the one below it, and matches in each seat. */
const RUNGS = [
  ['fantasy', 'classic', 'medium', 'easy', 200_000],
  ['fantasy', 'classic', 'hard', 'medium', 200_000],
  ['fantasy', 'classic', 'expert', 'hard', 1000],
  ['fantasy', 'adventure', 'medium', 'easy', 20_000],
  ['fantasy', 'adventure', 'hard', 'medium', 20_000],
  ['fantasy', 'adventure', 'expert', 'hard', 50],
  ['skirmish', 'duel', 'medium', 'easy', 20_000],
  ['skirmish', 'duel', 'hard', 'medium', 20_000],
  ['skirmish', 'duel', 'expert', 'hard', 50],
] as const;

export default async function bots(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [id, mode, better, worse, games] of RUNGS) {
    const game = await loadGame(id);
    const first = await simulate(game, { mode, bots: [better, worse], games, seed: `${SEED} 1` });
    const second = await simulate(game, { mode, bots: [worse, better], games, seed: `${SEED} 2` });
    const score = (first.wins[0] + second.wins[1] + (first.draws + second.draws) / 2) / (2 * games);
    rows.push([`${id} ${mode}, ${better} v ${worse}`, 100 * score, 2 * games]);
  }
  report([['Over both seats', 'Score in %', 'Matches'], ...rows]);

  const rates = await medians(
    {
      'Adventure, hard': simulated({ game: 'fantasy', mode: 'adventure', bots: 'hard', games: 50_000, workers: 1 }),
      'Classic, expert v hard': simulated({ game: 'fantasy', bots: 'expert,hard', games: 50, workers: 1 }),
    },
    3,
  );
  report([['One thread', 'Games a second'], ...Object.entries(rates)]);
}
