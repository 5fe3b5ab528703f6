/** Sets up a scenario's position. */

import { Scope } from '../../abilities/play/scope.ts';
import { InputError } from '../../core/errors.ts';
import type { Rng } from '../../core/rng.ts';
import type { StagedPosition } from '../../core/staging.ts';
import { finishStaging, stageHealth, stagePiles, stageTurn } from '../common/staging.ts';
import type { Skirmish } from './skirmish.ts';
import { ACTING, type SkirmishState } from './state.ts';
import { manaOnTurn } from './terms.ts';

/** The position is in the middle of a turn, just after its draw. */
export function arrangeSkirmish(game: Skirmish, position: StagedPosition, rng: Rng): SkirmishState {
  const { catalogue, terms } = game;
  const state = game.emptyState(rng);
  const { table } = state;
  const scope = new Scope(catalogue, table);
  stageTurn(table, position);
  for (const [seat, { amounts, piles }] of position.sides.entries()) {
    const { health, mana } = amounts;
    if (mana !== undefined && terms.maxMana === 0)
      throw new InputError('this game has no mana. Add the line "setting: max mana = 10".');
    const { player } = table.sides[seat];
    stageHealth(player, terms.startingHealth, health);
    player.resource = mana ?? (seat === table.active ? manaOnTurn(terms, table.turn) : 0);
    stagePiles(scope, seat, piles);
  }
  finishStaging(scope);
  state.phase = ACTING;
  state.playsLeft = terms.playsPerTurn;
  return state;
}
