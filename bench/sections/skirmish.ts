import type { BotName } from '../../src/bots/bots.ts';
import type { Ruleset } from '../../src/core/ruleset.ts';
import { firstSeat } from '../../src/core/ruleset.ts';
import { runnerFor } from '../../src/lab/runner.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { medians, report, SEED, simulated } from '../measure.ts';

const GAMES = { random: 100_000, medium: 20_000, hard: 10_000 } as const satisfies Partial<Record<BotName, number>>;
type Bot = keyof typeof GAMES;

/** Plays the very matches that are timed, untimed. A move is one decision of a bot. */
function countMoves(ruleset: Ruleset, bot: Bot): number {
  const runner = runnerFor(ruleset, [bot, bot], SEED);
  let moves = 0;
  for (let match = 0; match < GAMES[bot]; match++) {
    runner.deal(match);
    for (let waiting = ruleset.waiting(runner.state); waiting !== 0; waiting = ruleset.waiting(runner.state), moves++)
      ruleset.apply(runner.state, firstSeat(waiting), runner.choose(firstSeat(waiting)));
  }
  return moves;
}

export default async function skirmish(): Promise<void> {
  const bots = Object.keys(GAMES) as Bot[];
  const rates = await medians(
    Object.fromEntries(
      bots.map((bot) => [bot, simulated({ game: 'skirmish', bots: bot, games: GAMES[bot], workers: 1 })]),
    ),
  );
  const [{ ruleset }] = (await loadGame('skirmish')).modes;
  report([
    ['Skirmish, one thread', 'Moves a second', 'Games a second', 'Moves a game'],
    ...bots.map((bot) => {
      const length = countMoves(ruleset, bot) / GAMES[bot];
      return [bot, rates[bot] * length, rates[bot], length];
    }),
  ]);
}
