import { hitWorth } from '../../abilities/effects/harm.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { opponentOf, playerOf } from '../../abilities/play/table.ts';
import { defenseLeft, NOBODY, type Unit } from '../../abilities/play/unit.ts';
import { attacksLeft } from '../../abilities/play/usable.ts';
import { ATTACKED, ATTACKS, DIES } from '../../abilities/triggers.ts';
import { appraise, rateChoice } from '../../abilities/worth/appraise.ts';
import { ARRIVAL } from '../../abilities/worth/score.ts';
import { bodyWorth, unitWorth, WORTH_OF_WINNING } from '../../abilities/worth/worth.ts';
import type { Move, Seat } from '../../core/ruleset.ts';
import { ownAbilities, WEIGHT_OF_TIMING, withHandHidden, worthOnArrival } from '../common/bots.ts';
import { ACTIVATE, ATTACK_WITH, CHOOSE, firstOf, kindOf, PLAY, secondOf, THE_PLAYER } from './moves.ts';
import { supposingPlayed } from './play/options.ts';
import type { TableTerms } from './terms.ts';

/** The share of a kill's worth that is lost when all of the blow is wasted. */
const PRICE_OF_OVERKILL = 0.3;
/** A blow that leaves the rest of the kill to others earns this much of its share of the kill. */
const TRUST_IN_RESERVES = 0.9;

/** As `ownAbilities`, for the opponent's card. */
const theirAbilities = (scope: Scope, moments: number, unit: Unit, foe: Unit): number =>
  (unit.moments & moments) === 0
    ? 0
    : withHandHidden(scope.table.sides[unit.owner].hand, () => ownAbilities(scope, moments, unit, foe));

/** Rates one seat's moves from what each effect says of itself, and so knows no card. */
export class MoveRater {
  readonly #scope: Scope;
  readonly #terms: TableTerms;
  readonly #seat: Seat;

  /** The scope must be open on the table whenever a move is rated. */
  constructor(scope: Scope, terms: TableTerms, seat: Seat) {
    this.#scope = scope;
    this.#terms = terms;
    this.#seat = seat;
  }

  /** Ending the turn rates 0. With `foresight`, it also weighs timing and the rest of the turn. */
  rate(move: Move, foresight: boolean): number {
    const scope = this.#scope;
    switch (kindOf(move)) {
      case PLAY:
        return this.#ratePlay(firstOf(move), foresight);
      case ATTACK_WITH:
        return this.#rateAttack(firstOf(move), secondOf(move), foresight);
      case CHOOSE:
        return rateChoice(scope, firstOf(move));
      case ACTIVATE: {
        const unit = scope.table.sides[this.#seat].board[firstOf(move)];
        return appraise(scope, [scope.cardOf(unit).bindings[secondOf(move)]], -1, unit, unit, NOBODY);
      }
      default:
        return 0;
    }
  }

  #ratePlay(slot: number, foresight: boolean): number {
    const scope = this.#scope;
    const unit = scope.table.sides[this.#seat].hand[slot];
    const card = scope.cardOf(unit);
    const body =
      card.type === 'spell' ? 0 : bodyWorth(unit.attack, defenseLeft(unit), unit.keywords) + card.standingWorth;
    if ((unit.moments & ARRIVAL) === 0) return body;
    const now = supposingPlayed(scope, this.#terms, slot, worthOnArrival);
    // An ability that would do less now than it usually does is worth keeping for a better moment.
    return body + now + (foresight ? WEIGHT_OF_TIMING * (now - card.arrivalWorth) : 0);
  }

  /** The damage that the seat's other cards can still deal this turn. */
  #reserves(attacker: Unit): number {
    const { table } = this.#scope;
    let total = -attacker.attack;
    for (const unit of table.sides[this.#seat].board) total += attacksLeft(unit, table.turn) * unit.attack;
    return total;
  }

  #rateAttack(position: number, aim: number, foresight: boolean): number {
    const scope = this.#scope;
    const { table } = scope;
    const attacker = table.sides[this.#seat].board[position];
    const enemy = opponentOf(table, this.#seat);
    const target = aim === THE_PLAYER ? playerOf(table, enemy) : table.sides[enemy].board[aim - 1];
    const attack = attacker.attack;
    const defense = defenseLeft(target);
    let worth = hitWorth(scope, attacker, target, attack) + ownAbilities(scope, 1 << ATTACKS, attacker, target);
    if (aim === THE_PLAYER) return foresight && attack + this.#reserves(attacker) >= defense ? WORTH_OF_WINNING : worth;

    if (foresight && attack >= defense) {
      // What its death would set off counts as it stands now, and damage beyond the kill is wasted.
      const deathNow = theirAbilities(scope, 1 << DIES, target, attacker);
      if (deathNow !== 0) worth -= deathNow + scope.cardOf(target).standingWorth;
      worth *= 1 - (PRICE_OF_OVERKILL * (attack - defense)) / attack;
    } else if (foresight && attack > 0 && attack + this.#reserves(attacker) >= defense) {
      worth = Math.max(worth, (TRUST_IN_RESERVES * unitWorth(scope, target) * attack) / defense);
    }
    if (foresight) worth -= theirAbilities(scope, 1 << ATTACKED, target, attacker);
    return this.#terms.strikeBack ? worth - hitWorth(scope, target, attacker, target.attack) : worth;
  }
}
