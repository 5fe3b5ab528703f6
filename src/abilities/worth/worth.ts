/** One scale for bots and card scores, in which a point of a monster's defense is worth about 1. */

import type { CompiledCard } from '../ability.ts';
import { keywordsWorth } from '../keywords.ts';
import type { Scope } from '../play/scope.ts';
import { ATTACK, BOARD, DEFENSE, defenseLeft, FIRST_OTHER, PLAYER, SILENCED, type Unit } from '../play/unit.ts';

const WORTH_OF_ATTACK = 1.5;
const WORTH_OF_DEFENSE = 0.9;
/** A body on the board must be dealt with, however small. */
const WORTH_OF_A_BODY = 1.2;
export const WORTH_OF_A_CARD = 1.5;
/** Stands in for a card that is hidden, or yet to be drawn at random. */
const WORTH_OF_A_TYPICAL_MONSTER = 6;
export const WORTH_OF_WINNING = 1000;

export const bodyWorth = (attack: number, defense: number, keywords: number): number =>
  defense <= 0
    ? 0
    : WORTH_OF_A_BODY + WORTH_OF_ATTACK * attack + WORTH_OF_DEFENSE * defense + keywordsWorth(keywords, attack);

export const printedWorth = (card: CompiledCard): number =>
  card.type === 'player'
    ? WORTH_OF_A_TYPICAL_MONSTER
    : bodyWorth(card.numbers[0], card.numbers[1], card.keywords) + card.standingWorth;

/** What a monster on the board is worth to its owner. */
export const unitWorth = (scope: Scope, unit: Unit): number => {
  if (unit.zone !== BOARD) return printedWorth(scope.cardOf(unit));
  const body = bodyWorth(unit.attack, defenseLeft(unit), unit.keywords);
  return unit.flags & SILENCED ? body : Math.max(0.5, body + scope.cardOf(unit).standingWorth);
};

/** What a point of a player's health is worth: more, the less there is left. */
export const healthWorth = (player: Unit): number => 0.45 + 4 / (2 + Math.max(0, defenseLeft(player)));

/** What losing this much defense costs a unit's owner, as a number from 0 up. */
export const harm = (scope: Scope, unit: Unit, loss: number): number => {
  const fatal = loss > 0 && loss >= defenseLeft(unit);
  if (unit.zone === PLAYER) return fatal ? WORTH_OF_WINNING : loss * healthWorth(unit);
  // A wound that does not kill leaves the monster its whole attack.
  return fatal ? unitWorth(scope, unit) : loss * WORTH_OF_DEFENSE * 0.7;
};

export const relief = (unit: Unit, amount: number): number => {
  const healed = Math.max(0, Math.min(amount, unit.damage));
  return healed * (unit.zone === PLAYER ? healthWorth(unit) : WORTH_OF_DEFENSE);
};

/** What changing one stat of a card is worth to its owner. */
export function changeWorth(scope: Scope, unit: Unit, field: number, change: number): number {
  const { catalogue } = scope;
  // Without combat, about one of a card's stats matters at a time.
  if (!catalogue.dialect.combat) return change / catalogue.dialect.stats.length;
  if (field === DEFENSE) return change >= 0 ? change * WORTH_OF_DEFENSE : -harm(scope, unit, -change);
  if (field >= FIRST_OTHER) return change * (catalogue.dialect.gauges?.[field - FIRST_OTHER].worth(unit) ?? 0);
  if (field !== ATTACK) return -change * 2;
  // Attack is worth more on a monster that will live to use it.
  const staying = 0.7 + 0.1 * Math.min(5, defenseLeft(unit));
  return unit.zone === PLAYER ? 0 : Math.max(change, -unit.attack) * WORTH_OF_ATTACK * staying;
}
