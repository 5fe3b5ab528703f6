import { LIFESTEAL, POISON, SHIELD, TRAMPLE } from './keywords.ts';
import { changeKeywords } from './layers.ts';
import { raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { playerOf } from './table.ts';
import { DAMAGED, HEALED } from './triggers.ts';
import {
  ATTACK,
  DAMAGE,
  DAMAGE_DEALT,
  DAMAGE_TAKEN,
  DOOMED,
  defenseLeft,
  FLAGS,
  hasKeyword,
  KILLER,
  LASTING,
  NOBODY,
  OWNER,
  PLAYER,
  saturate,
  type Unit,
  ZONE,
} from './unit.ts';

/** What a hit of `amount` comes to once modified. A shield is not counted. A spell gains its caster's bonus. */
export const modifiedDamage = (scope: Scope, source: Unit, target: Unit, amount: number): number => {
  if (amount <= 0) return 0;
  const { cells, table } = scope;
  const dealer = source !== NOBODY && source === table.spell ? playerOf(table, cells[source + OWNER]) : source;
  return Math.max(0, saturate(amount + cells[dealer + DAMAGE_DEALT] + cells[target + DAMAGE_TAKEN]));
};

export function heal(scope: Scope, target: Unit, amount: number): void {
  const { cells } = scope;
  const healed = Math.min(amount, cells[target + DAMAGE]);
  if (healed <= 0) return;
  cells[target + DAMAGE] -= healed;
  scope.log?.push({ type: 'healed', unit: scope.ref(target), amount: healed, cause: scope.why() });
  if (cells[target + ZONE] !== PLAYER) raise(scope, HEALED, target, NOBODY, healed);
}

/** Marks a unit on the board to leave with the rest of the dead. */
export function doom(scope: Scope, target: Unit, killer: Unit): void {
  scope.cells[target + FLAGS] |= DOOMED;
  scope.cells[target + KILLER] ||= killer;
  scope.table.dying = true;
}

function suffer(scope: Scope, source: Unit, target: Unit, dealt: number): void {
  const { cells } = scope;
  cells[target + DAMAGE] = saturate(cells[target + DAMAGE] + dealt);
  scope.log?.push({
    type: 'damaged',
    unit: scope.ref(target),
    amount: dealt,
    source: source === NOBODY ? null : scope.ref(source),
    cause: scope.why(),
  });
  if (cells[target + ZONE] !== PLAYER) {
    if (defenseLeft(cells, target) <= 0 || hasKeyword(cells, source, POISON)) doom(scope, target, source);
    raise(scope, DAMAGED, target, source, dealt);
  }
}

/** Gives the damage that got through. Lifesteal is the caller's, as it must follow all the damage of one blow. */
function hit(scope: Scope, source: Unit, target: Unit, amount: number): number {
  const dealt = modifiedDamage(scope, source, target, amount);
  if (dealt === 0) return 0;
  if (hasKeyword(scope.cells, target, SHIELD)) {
    changeKeywords(scope, target, 0, SHIELD, LASTING);
    scope.log?.push({ type: 'shielded', unit: scope.ref(target), cause: scope.why() });
    return 0;
  }
  suffer(scope, source, target, dealt);
  return dealt;
}

/** Damage to a player or a unit on the board, from a card or from `NOBODY`. Gives how much got through. */
export function damage(scope: Scope, source: Unit, target: Unit, amount: number): number {
  const dealt = hit(scope, source, target, amount);
  const { cells, table } = scope;
  if (hasKeyword(cells, source, LIFESTEAL)) heal(scope, playerOf(table, cells[source + OWNER]), dealt);
  return dealt;
}

/** One attack's damage, both ways at once if the defender strikes back. */
export function strike(scope: Scope, attacker: Unit, defender: Unit, strikesBack: boolean): void {
  const { cells, table } = scope;
  const toKill = defenseLeft(cells, defender);
  const dealt = damage(scope, attacker, defender, cells[attacker + ATTACK]);
  if (cells[defender + ZONE] === PLAYER) return;
  if (dealt > toKill && hasKeyword(cells, attacker, TRAMPLE)) {
    // The attacker's own bonus is already in the excess.
    const player = playerOf(table, cells[defender + OWNER]);
    const excess = modifiedDamage(scope, NOBODY, player, dealt - toKill);
    if (excess > 0) suffer(scope, attacker, player, excess);
  }
  if (strikesBack) damage(scope, defender, attacker, cells[defender + ATTACK]);
}
