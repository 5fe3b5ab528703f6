/** What the active player may do. Nothing here changes the match. */
import type { Binding } from '../../abilities/ability.ts';
import { amountsFor } from '../../abilities/amounts.ts';
import { CHARGE, TAUNT, WINDFURY } from '../../abilities/keywords.ts';
import { isHidden } from '../../abilities/locations.ts';
import { mayRun } from '../../abilities/resolver.ts';
import type { Scope } from '../../abilities/scope.ts';
import { countIn, findCandidates, wanted } from '../../abilities/select.ts';
import { playerOf, removeAt, zoneOf } from '../../abilities/table.ts';
import { ACTIVATED, ATTACKS, SELF } from '../../abilities/triggers.ts';
import {
  ASLEEP,
  ATTACK,
  BOARD,
  COST,
  FLAGS,
  GONE,
  HAND,
  hasKeyword,
  KEYWORDS,
  NOBODY,
  RESOURCE,
  SERIAL,
  SILENCED,
  STRIKES,
  STUNNED_UNTIL,
  type Unit,
  ZONE,
} from '../../abilities/unit.ts';
import type { Move } from '../../core/ruleset.ts';
import type { SkirmishTerms } from './terms.ts';
import { ACTIVATE, ATTACK_WITH, PLAY, skirmishMove, THE_PLAYER } from './view.ts';

export const isAwake = (cells: Int32Array, unit: Unit): boolean =>
  (cells[unit + FLAGS] & ASLEEP) === 0 || hasKeyword(cells, unit, CHARGE);

/** For a unit of the active player's. */
export const attacksLeft = (cells: Int32Array, unit: Unit, turn: number): number =>
  isAwake(cells, unit) && cells[unit + STUNNED_UNTIL] < turn
    ? Math.max(0, (cells[unit + KEYWORDS] & WINDFURY ? 2 : 1) - cells[unit + STRIKES])
    : 0;

export const priceOf = (cells: Int32Array, unit: Unit, terms: SkirmishTerms): number =>
  terms.maxMana === 0 ? 0 : cells[unit + COST];

/** Looks at the table as it would be just after that card of the hand was played, and then puts the card back. */
export function supposingPlayed<Result>(
  scope: Scope,
  terms: SkirmishTerms,
  slot: number,
  look: (scope: Scope, unit: Unit) => Result,
): Result {
  const { table } = scope;
  const hand = zoneOf(table, table.active, HAND);
  const board = zoneOf(table, table.active, BOARD);
  const unit = hand[slot];
  const purse = playerOf(table, table.active) + RESOURCE;
  const price = priceOf(scope.cells, unit, terms);
  const monster = scope.cardOf(unit).type === 'monster';
  removeAt(hand, slot);
  scope.cells[purse] -= price;
  scope.cells[unit + ZONE] = monster ? BOARD : GONE;
  if (monster) scope.cells[unit + SERIAL] = board.push(unit);
  else table.spell = unit;

  const result = look(scope, unit);

  if (monster) board.pop();
  else table.spell = NOBODY;
  scope.cells[unit + SERIAL] = 0;
  scope.cells[unit + ZONE] = HAND;
  scope.cells[purse] += price;
  hand.push(unit);
  for (let at = hand.length - 1; at > slot; at--) hand[at] = hand[at - 1];
  hand[slot] = unit;
  return result;
}

/** How many targets the entered ability has. Hidden cards all count, as a filter would tell what they are. */
function targetCount(scope: Scope, { ability: { aim } }: Binding): number {
  return aim.places.some(isHidden) ? countIn(scope, aim.places) : findCandidates(scope, aim).length;
}

function meetsRequirements(scope: Scope, unit: Unit): boolean {
  for (const binding of scope.cardOf(unit).requirements) {
    const { aim, condition } = binding.ability;
    scope.enter(binding, unit, unit, NOBODY, 0);
    if (aim.group === 'same' || condition?.read(scope) === 0) continue;
    if (!mayRun(scope, binding) || targetCount(scope, binding) < Math.max(1, wanted(scope, aim))) return false;
  }
  return true;
}

/** Each of these adds its moves to `moves` and says whether there were any. Without `moves`, it stops at the first. */
export function findPlays(scope: Scope, terms: SkirmishTerms, moves?: Move[]): boolean {
  const { table } = scope;
  const hand = zoneOf(table, table.active, HAND);
  const mana = scope.cells[playerOf(table, table.active) + RESOURCE];
  const crowded = zoneOf(table, table.active, BOARD).length >= terms.boardLimit;
  let found = false;
  for (let slot = 0; slot < hand.length; slot++) {
    const card = scope.cardOf(hand[slot]);
    if (priceOf(scope.cells, hand[slot], terms) > mana || (crowded && card.type === 'monster')) continue;
    if (card.requirements.length > 0 && !supposingPlayed(scope, terms, slot, meetsRequirements)) continue;
    if (moves === undefined) return true;
    found = true;
    moves.push(skirmishMove(PLAY, slot, 0));
  }
  return found;
}

/** Whether the entered ability would run and change something. */
function wouldAct(scope: Scope, binding: Binding): boolean {
  const { ability } = binding;
  const { aim, effect } = ability;
  if (aim.group === 'same' || !mayRun(scope, binding)) return false;
  if (aim.places.some(isHidden)) return targetCount(scope, binding) > 0;
  return findCandidates(scope, aim).some((target) => {
    const amounts = amountsFor(scope, ability, target);
    return amounts !== undefined && (effect.changes?.(scope, target, amounts) ?? true);
  });
}

/** A card with no attack is offered an attack only if one of its own abilities would make something of it. */
function hasUseFor(scope: Scope, attacker: Unit, target: Unit): boolean {
  const card = scope.cardOf(attacker);
  if (((card.ownMoments >> ATTACKS) & 1) === 0 || scope.cells[attacker + FLAGS] & SILENCED) return false;
  for (const binding of card.bindings) {
    if (binding.ability.moment !== ATTACKS || (binding.ability.hears & SELF) === 0) continue;
    scope.enter(binding, attacker, attacker, target, 0);
    if (wouldAct(scope, binding)) return true;
  }
  return false;
}

export function findAttacks(scope: Scope, terms: SkirmishTerms, moves?: Move[]): boolean {
  const { table } = scope;
  const board = zoneOf(table, table.active, BOARD);
  const enemies = zoneOf(table, 1 - table.active, BOARD);
  let taunt = 0;
  for (let at = 0; at < enemies.length; at++) taunt |= scope.cells[enemies[at] + KEYWORDS] & TAUNT;
  const open = enemies.length === 0 || (terms.attackPastMonsters && taunt === 0);
  let found = false;
  for (let at = 0; at < board.length; at++) {
    const attacker = board[at];
    if (attacksLeft(scope.cells, attacker, table.turn) === 0) continue;
    const armed = scope.cells[attacker + ATTACK] > 0;
    for (let aim = open ? THE_PLAYER : 1; aim <= enemies.length; aim++) {
      const target = aim === THE_PLAYER ? playerOf(table, 1 - table.active) : enemies[aim - 1];
      if ((scope.cells[target + KEYWORDS] & taunt) !== taunt || !(armed || hasUseFor(scope, attacker, target)))
        continue;
      if (moves === undefined) return true;
      found = true;
      moves.push(skirmishMove(ATTACK_WITH, at, aim));
    }
  }
  return found;
}

export function findActivations(scope: Scope, moves?: Move[]): boolean {
  if (((scope.catalogue.moments >> ACTIVATED) & 1) === 0) return false;
  let found = false;
  for (const [at, unit] of zoneOf(scope.table, scope.table.active, BOARD).entries()) {
    if (scope.cells[unit + FLAGS] & SILENCED) continue;
    for (const binding of scope.cardOf(unit).bindings) {
      if (binding.ability.moment !== ACTIVATED) continue;
      scope.enter(binding, unit, unit, NOBODY, 0);
      if (!wouldAct(scope, binding)) continue;
      found = true;
      moves?.push(skirmishMove(ACTIVATE, at, binding.slot));
    }
  }
  return found;
}
