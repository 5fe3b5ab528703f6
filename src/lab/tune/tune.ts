import type { Game } from '../../core/game.ts';
import { withPool } from '../pool/pool.ts';
import { Tuner } from './tuner.ts';
import type { TuneOptions, Tuning } from './types.ts';

/**
 * Searches for few and small changes that bring every card of a mode within the margin. It writes nothing: give the
 * result's `source` to `copyGame` or `saveGame`. Rejects with the signal's reason when it is aborted.
 */
export async function tune(game: Game, options: TuneOptions = {}): Promise<Tuning> {
  const tuner = new Tuner(game, options);
  return withPool(game, options, (pool) => tuner.run(pool));
}
