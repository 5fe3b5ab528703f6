import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { quote } from '../../core/words.ts';
import { addTallies, NO_COMBATS } from '../../rulesets/pantheon/combat/tally.ts';
import { Pantheon } from '../../rulesets/pantheon/pantheon.ts';
import { MOST_GAMES, seedOf, wholeNumber } from '../limits.ts';
import { inBatches } from '../pool/batches.ts';
import { withPool, workersOf } from '../pool/pool.ts';
import type { SimulateOptions } from '../simulate/simulate.ts';
import { BLOCK } from './combats.ts';
import { readFights, type WrittenFight } from './read.ts';

export interface OddsOptions extends Pick<SimulateOptions, 'seed' | 'workers' | 'signal' | 'onProgress'> {
  /** Combats for each fight. Default 100,000. */
  readonly runs?: number;
}

export interface Odds {
  readonly name: string;
  /** Fractions of the runs, for the side `a`. */
  readonly win: number;
  readonly tie: number;
  readonly loss: number;
  /** Combats that the loop guard cut off. They are among the ties. */
  readonly aborted: number;
  readonly runs: number;
  /** Time spent fighting, without start-up. */
  readonly seconds: number;
  readonly seed: string;
}

/** Fewer combats than this end before a second thread could start. */
const COMBATS_FOR_A_THREAD = 200_000;

/** Fights each pair of boards many times. `game` is a Pantheon game, whose cards the boards may name. */
export async function odds(game: Game, fights: readonly WrittenFight[], options: OddsOptions = {}): Promise<Odds[]> {
  const { id: mode, ruleset } = modeOf(game);
  if (!(ruleset instanceof Pantheon))
    throw new InputError(`Odds are for games whose ruleset is "pantheon", and this one's is ${quote(game.ruleset)}.`);
  const runs = wholeNumber('runs', options.runs ?? 100_000, MOST_GAMES);
  const seed = seedOf(options.seed);
  const read = readFights(fights, ruleset.content.catalogue, game.cards);
  const total = runs * read.length;
  const workers = Math.min(workersOf(options.workers), Math.ceil((total + 1) / COMBATS_FOR_A_THREAD));
  return withPool(game, { workers }, async (pool) => {
    const found: Odds[] = [];
    for (const { name, armies } of read) {
      const started = performance.now();
      let tally = NO_COMBATS;
      await inBatches(
        pool,
        { first: 0, count: Math.ceil(runs / BLOCK) },
        async (batch) => {
          const more = await pool.run({ job: 'combats', mode, order: { ...batch, armies, runs, seed } });
          tally = addTallies(tally, more);
          options.onProgress?.(found.length * runs + tally.wins + tally.ties + tally.losses, total);
        },
        options.signal,
      );
      const seconds = (performance.now() - started) / 1000;
      const { wins, ties, losses, looped } = tally;
      found.push({
        name,
        win: wins / runs,
        tie: ties / runs,
        loss: losses / runs,
        aborted: looped,
        runs,
        seconds,
        seed,
      });
    }
    return found;
  });
}
