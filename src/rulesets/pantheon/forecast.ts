import { raiseTime } from '../../abilities/queue.ts';
import { Scope } from '../../abilities/scope.ts';
import { TURN_END } from '../../abilities/triggers.ts';
import { makeRng } from '../../core/rng.ts';
import { Arena } from './arena.ts';
import { resolve } from './combat.ts';
import type { Pantheon } from './pantheon.ts';
import { SHOPPING } from './state.ts';
import type { PantheonView } from './view.ts';

/**
 * An arena in which the view's army faces its enemy, ready for `tally`. The abilities for the end of the turn have
 * acted once, with luck that is not the run's.
 */
export function arenaFor(game: Pantheon, view: PantheonView, arena: Arena = new Arena(game.content.catalogue)): Arena {
  const { table, enemy, step } = game.sample(view, makeRng('forecast'));
  const scope = new Scope(game.content.catalogue, table);
  if (resolve(scope) && step === SHOPPING) {
    raiseTime(scope, TURN_END, 0);
    resolve(scope);
  }
  return arena.muster(table.sides[0], enemy, table);
}
