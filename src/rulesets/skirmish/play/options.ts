/** What the active player may do. Nothing here changes the match. */

import { CHARGE, RUSH, STEALTH, TAUNT } from '../../../abilities/keywords.ts';
import { moveLastTo } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { opponentOf, playerOf, removeAt } from '../../../abilities/play/table.ts';
import {
  ASLEEP,
  BOARD,
  GONE,
  HAND,
  HAS_REQUIREMENTS,
  hasKeyword,
  NOBODY,
  SPELL,
  type Unit,
} from '../../../abilities/play/unit.ts';
import { attacksLeft, meetsRequirements, wouldAct } from '../../../abilities/play/usable.ts';
import { ACTIVATED, ATTACKS, SELF } from '../../../abilities/triggers.ts';
import type { Move } from '../../../core/ruleset.ts';
import { ACTIVATE, ATTACK_WITH, END_TURN, PLAY, skirmishMove, THE_PLAYER } from '../moves.ts';
import type { TableTerms } from '../terms.ts';

export const isAwake = (unit: Unit): boolean => (unit.flags & ASLEEP) === 0 || hasKeyword(unit, CHARGE | RUSH);

export const priceOf = (unit: Unit, terms: TableTerms): number => (terms.maxMana === 0 ? 0 : unit.cost);

/** Looks at the table as it would be just after that card of the hand was played, and then puts the card back. */
export function supposingPlayed<Result>(
  scope: Scope,
  terms: TableTerms,
  slot: number,
  look: (scope: Scope, unit: Unit) => Result,
): Result {
  const { table } = scope;
  const hand = table.sides[table.active].hand;
  const board = table.sides[table.active].board;
  const unit = hand[slot];
  const player = playerOf(table, table.active);
  const price = priceOf(unit, terms);
  const monster = (unit.flags & SPELL) === 0;
  removeAt(hand, slot);
  player.resource -= price;
  unit.zone = monster ? BOARD : GONE;
  if (monster) unit.serial = board.push(unit);
  else table.spell = unit;

  const result = look(scope, unit);

  if (monster) board.pop();
  else table.spell = undefined;
  unit.serial = 0;
  unit.zone = HAND;
  player.resource += price;
  hand.push(unit);
  moveLastTo(hand, slot);
  return result;
}

/** Each of these adds the moves that it finds to `moves`. */
function findPlays(scope: Scope, terms: TableTerms, moves: Move[]): void {
  const { hand, board, player } = scope.table.sides[scope.table.active];
  const crowded = board.length >= terms.boardLimit;
  for (let slot = 0; slot < hand.length; slot++) {
    const unit = hand[slot];
    if (priceOf(unit, terms) > player.resource || (crowded && (unit.flags & SPELL) === 0)) continue;
    if (unit.flags & HAS_REQUIREMENTS && !supposingPlayed(scope, terms, slot, meetsRequirements)) continue;
    moves.push(skirmishMove(PLAY, slot, 0));
  }
}

/** A card with no attack is offered an attack only if one of its own abilities would make something of it. */
function hasUseFor(scope: Scope, attacker: Unit, target: Unit): boolean {
  for (const binding of scope.cardOf(attacker).bindings) {
    if (binding.ability.moment !== ATTACKS || (binding.ability.hears & SELF) === 0) continue;
    scope.enter(binding, attacker, attacker, target, 0);
    if (wouldAct(scope, binding)) return true;
  }
  return false;
}

/** The attacks of one card that may make some. */
function findTargets(scope: Scope, terms: TableTerms, position: number, attacker: Unit, moves: Move[]): void {
  const { board: enemies, player } = scope.table.sides[opponentOf(scope.table, attacker.owner)];
  const armed = attacker.attack > 0;
  if (!armed && ((attacker.moments >> ATTACKS) & 1) === 0) return;
  let taunt = 0;
  let exposed = 0;
  for (let at = 0; at < enemies.length; at++) {
    if (hasKeyword(enemies[at], STEALTH)) continue;
    taunt |= enemies[at].keywords & TAUNT;
    exposed++;
  }
  const rushing = (attacker.flags & ASLEEP) !== 0 && !hasKeyword(attacker, CHARGE);
  const open = !rushing && (exposed === 0 || (terms.attackPastMonsters && taunt === 0));
  if (open && (armed || hasUseFor(scope, attacker, player)))
    moves.push(skirmishMove(ATTACK_WITH, position, THE_PLAYER));
  for (let at = 0; at < enemies.length; at++) {
    if ((enemies[at].keywords & (taunt | STEALTH)) !== taunt) continue;
    if (armed || hasUseFor(scope, attacker, enemies[at])) moves.push(skirmishMove(ATTACK_WITH, position, at + 1));
  }
}

function findAttacks(scope: Scope, terms: TableTerms, moves: Move[]): void {
  const { sides, active, turn } = scope.table;
  const { board } = sides[active];
  for (let at = 0; at < board.length; at++)
    if (attacksLeft(board[at], turn) > 0) findTargets(scope, terms, at, board[at], moves);
}

function findActivations(scope: Scope, moves: Move[]): void {
  for (const [at, unit] of scope.table.sides[scope.table.active].board.entries()) {
    if (((unit.moments >> ACTIVATED) & 1) === 0) continue;
    for (const binding of scope.cardOf(unit).bindings) {
      if (binding.ability.moment !== ACTIVATED) continue;
      scope.enter(binding, unit, unit, NOBODY, 0);
      if (wouldAct(scope, binding)) moves.push(skirmishMove(ACTIVATE, at, binding.slot));
    }
  }
}

const ONLY_ENDING: readonly Move[] = [END_TURN];

/** The active player's moves. A compulsory play comes before any attack, and the turn cannot end with a duty undone. */
export function findMoves(scope: Scope, terms: TableTerms, playsLeft: number): readonly Move[] {
  const moves: Move[] = [];
  const { work } = scope;
  if (playsLeft > 0) findPlays(scope, terms, moves);
  const plays = moves.length;
  const mustPlay = plays > 0 && !terms.optionalPlays;
  if (!mustPlay) findAttacks(scope, terms, moves);
  const mustAttack = moves.length > plays && !terms.optionalAttacks;
  if ((scope.catalogue.moments >> ACTIVATED) & 1) findActivations(scope, moves);
  scope.binding = undefined;
  scope.work = work;
  if (moves.length === 0) return ONLY_ENDING;
  if (!mustPlay && !mustAttack) moves.push(END_TURN);
  return moves;
}
