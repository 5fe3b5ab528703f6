import type { Game } from '../../core/game.ts';
import { withPool } from '../pool/pool.ts';
import { Study } from './study.ts';
import type { Balance, BalanceOptions } from './types.ts';

/** Measures the impact of every card that a mode deals. Rejects with the signal's reason when it is aborted. */
export async function balance(game: Game, options: BalanceOptions = {}): Promise<Balance> {
  const study = new Study(game, options);
  const { against } = options;
  return withPool(game, options, (pool) =>
    against === undefined ? study.run(pool) : withPool(against, options, (oldPool) => study.run(pool, oldPool)),
  );
}
