import { type BotName, parseBotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { withTeams } from '../../core/setup.ts';
import { counted } from '../../core/words.ts';
import { type Interval, proportionInterval } from '../intervals.ts';
import { MOST_GAMES, ownRulesetGames, seedOf, wholeNumber } from '../limits.ts';
import { inBatches } from '../pool/batches.ts';
import { openPool, type PoolOptions, workersFor } from '../pool/pool.ts';
import { stopwatch } from '../pool/stopwatch.ts';
import { addTally, emptyTally } from './tally.ts';

export interface SimulateOptions extends PoolOptions {
  /** Default 100,000; with a ruleset of your own, 50,000 if it has `rate`, or else 2,000. */
  readonly games?: number;
  /** By seat; one name fills every seat. Default `medium`. */
  readonly bots?: readonly string[];
  /** Default: a new one, given in the result. */
  readonly seed?: string | number;
  readonly mode?: string;
  /** By seat: its team, as in `[1, 1, 2, 2]`. Default: the game's usual seats, each playing alone. */
  readonly teams?: readonly number[];
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Simulation {
  readonly games: number;
  /** By seat. A team's win counts for each of its seats. */
  readonly wins: readonly number[];
  /** Aborted matches are among them. */
  readonly draws: number;
  readonly aborted: number;
  readonly meanTurns: number;
  /** Time spent playing, without start-up. */
  readonly seconds: number;
  /** 95% intervals, as fractions of the games. */
  readonly intervals: { readonly wins: readonly Interval[]; readonly draws: Interval };
  readonly mode: string;
  readonly bots: readonly BotName[];
  readonly seed: string;
}

function seatBots(names: readonly string[], seats: number): BotName[] {
  if (names.length === 1) return Array.from({ length: seats }, () => parseBotName(names[0]));
  if (names.length === seats) return names.map(parseBotName);
  throw new InputError(`This game has ${counted(seats, 'seat')}. Name one bot for each seat, or one bot for them all.`);
}

/** Plays matches between bots on random deals. */
export async function simulate(given: Game, options: SimulateOptions = {}): Promise<Simulation> {
  const game = withTeams(given, options.teams);
  const { id: mode, ruleset } = modeOf(game, options.mode);
  const games = wholeNumber(
    'games',
    options.games ?? (game.own === undefined ? 100_000 : ownRulesetGames(ruleset)),
    MOST_GAMES,
  );
  const workers = workersFor(game, options.workers);
  const bots = seatBots(options.bots ?? ['medium'], ruleset.seats);
  const seed = seedOf(options.seed);

  const total = emptyTally(ruleset.seats);
  const pool = await openPool(game, { ...options, workers: options.workers && Math.min(workers, games) });
  const elapsed = stopwatch(pool);
  let seconds: number;
  try {
    await inBatches(
      pool,
      { first: 0, count: games },
      async (batch) => {
        addTally(total, await pool.run({ job: 'tally', mode, order: { ...batch, bots, seed } }));
        options.onProgress?.(total.games, games);
      },
      options.signal,
    );
    seconds = elapsed();
  } finally {
    await pool.close();
  }

  const { wins, draws, aborted } = total;
  const intervals = {
    wins: wins.map((won) => proportionInterval(won, games)),
    draws: proportionInterval(draws, games),
  };
  return { games, wins, draws, aborted, meanTurns: total.turns / games, seconds, intervals, mode, bots, seed };
}
