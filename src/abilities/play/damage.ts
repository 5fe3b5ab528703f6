import { CLEAVE, LIFESTEAL, POISON, SHIELD, TRAMPLE } from '../keywords.ts';
import { ATTACKED, ATTACKS, DAMAGED, HEALED, LOSES_SHIELD } from '../triggers.ts';
import { changeKeywords } from './layers.ts';
import { orderBatch, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { slotNeighbour } from './slots.ts';
import { playerOf } from './table.ts';
import {
  DOOMED,
  defenseLeft,
  hasKeyword,
  isNobody,
  LASTING,
  NO_ID,
  NOBODY,
  PLAYER,
  SPELL,
  saturate,
  type Unit,
} from './unit.ts';

/** What a hit of `amount` comes to once modified. A shield is not counted. A spell gains its caster's bonus. */
export const modifiedDamage = (scope: Scope, source: Unit, target: Unit, amount: number): number => {
  const change = target.damageTaken + (source.flags & SPELL ? playerOf(scope.table, source.owner) : source).damageDealt;
  return amount <= 0 ? 0 : change === 0 ? amount : Math.max(0, saturate(amount + change));
};

export function heal(scope: Scope, target: Unit, amount: number): void {
  const healed = Math.min(amount, target.damage);
  if (healed <= 0) return;
  target.damage -= healed;
  scope.log?.push({ type: 'healed', unit: scope.ref(target), amount: healed, cause: scope.why() });
  if (target.zone !== PLAYER) raise(scope, HEALED, target, NOBODY, healed);
}

/** Marks a unit on the board to leave with the rest of the dead. */
export const doom = (scope: Scope, target: Unit, killer: Unit): void => {
  target.flags |= DOOMED;
  if (target.killer === NO_ID) target.killer = killer.id;
  scope.table.dying |= 1 << target.owner;
};

function logDamage(scope: Scope, source: Unit, target: Unit, amount: number): void {
  scope.log?.push({
    type: 'damaged',
    unit: scope.ref(target),
    amount,
    source: isNobody(source) ? null : scope.ref(source),
    cause: scope.why(),
  });
}

const suffer = (scope: Scope, source: Unit, target: Unit, dealt: number): void => {
  target.damage = saturate(target.damage + dealt);
  if (scope.log) logDamage(scope, source, target, dealt);
  if (target.zone === PLAYER) return;
  if (defenseLeft(target) <= 0 || hasKeyword(source, POISON)) doom(scope, target, source);
  raise(scope, DAMAGED, target, source, dealt);
};

function breakShield(scope: Scope, source: Unit, target: Unit): void {
  changeKeywords(scope, target, 0, SHIELD, LASTING);
  scope.tell('shielded', target);
  raise(scope, LOSES_SHIELD, target, source, 0);
}

/** What a target's gauges leave of a modified hit. Unless `landing`, nothing is used up. */
export const guarded = (scope: Scope, target: Unit, amount: number, landing: boolean): number =>
  target.others === undefined ? amount : (scope.catalogue.dialect.absorb?.(scope, target, amount, landing) ?? amount);

/** Damage to a player or a unit on the board, from a card or from `NOBODY`. Gives how much got through. */
export const damage = (scope: Scope, source: Unit, target: Unit, amount: number): number => {
  const dealt = guarded(scope, target, modifiedDamage(scope, source, target, amount), true);
  if (dealt === 0) return 0;
  if (hasKeyword(target, SHIELD)) {
    breakShield(scope, source, target);
    return 0;
  }
  suffer(scope, source, target, dealt);
  if (hasKeyword(source, LIFESTEAL)) heal(scope, playerOf(scope.table, source.owner), dealt);
  return dealt;
};

function trample(scope: Scope, attacker: Unit, player: Unit, excess: number): void {
  // The attacker's own bonus is already in the excess.
  const dealt = guarded(scope, player, modifiedDamage(scope, NOBODY, player, excess), true);
  if (dealt > 0) suffer(scope, attacker, player, dealt);
}

function cleave(scope: Scope, attacker: Unit, defender: Unit): void {
  if (scope.catalogue.dialect.slotted) {
    for (const where of ['ahead', 'behind']) {
      const unit = slotNeighbour(scope.table, defender, where);
      if (unit !== NOBODY) damage(scope, attacker, unit, attacker.attack);
    }
    return;
  }
  const { board } = scope.table.sides[defender.owner];
  const at = board.indexOf(defender);
  if (at > 0) damage(scope, attacker, board[at - 1], attacker.attack);
  if (at + 1 < board.length) damage(scope, attacker, board[at + 1], attacker.attack);
}

function logAttack(scope: Scope, attacker: Unit, target: Unit): void {
  scope.log?.push({ type: 'attacks', unit: scope.ref(attacker), target: scope.ref(target), cause: null });
}

/** Queues what an attack sets off before its damage. The queue must be empty. */
export const declareAttack = (scope: Scope, attacker: Unit, defender: Unit): void => {
  if (scope.log) logAttack(scope, attacker, defender);
  raise(scope, ATTACKS, attacker, defender, 0);
  if (defender.zone !== PLAYER) raise(scope, ATTACKED, defender, attacker, 0);
  orderBatch(scope, 0);
};

/** One attack's damage, both ways at once if the defender strikes back. */
export const strike = (scope: Scope, attacker: Unit, defender: Unit, strikesBack: boolean): void => {
  const toKill = defenseLeft(defender);
  const dealt = damage(scope, attacker, defender, attacker.attack);
  if (defender.zone === PLAYER) return;
  if (hasKeyword(attacker, TRAMPLE)) trample(scope, attacker, playerOf(scope.table, defender.owner), dealt - toKill);
  if (hasKeyword(attacker, CLEAVE)) cleave(scope, attacker, defender);
  if (strikesBack) damage(scope, defender, attacker, defender.attack);
};
