import { REBORN } from './keywords.ts';
import { bury, shiftGaps } from './movement.ts';
import { refreshPassives } from './passives.ts';
import { orderBatch, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { DIES, KILLS, SUMMONED } from './triggers.ts';
import {
  ASLEEP,
  BOARD,
  DOOMED,
  DOUBLED,
  defenseLeft,
  GONE,
  hasKeyword,
  NO_ID,
  NOBODY,
  SPELL,
  saturate,
  type Unit,
} from './unit.ts';

/** A card printed with no defense lives until its own abilities, which may give it some, have run. */
function awaitsItsAbility(scope: Scope, unit: Unit): boolean {
  const { queue, head } = scope.table;
  if (scope.cardOf(unit).numbers[1] > 0 || unit.damage > 0) return false;
  for (let at = head; at < queue.length; at++) if (queue[at].origin === unit && queue[at].cause === unit) return true;
  return false;
}

/** The printed card that takes a dead one's place. It is lifeless and deaf until `rise`, so it hears none of that blow. */
function successor(scope: Scope, dead: Unit, place: number): Unit {
  const unit = scope.make(dead.card, dead.owner, BOARD);
  const side = scope.table.sides[dead.owner];
  unit.serial = dead.serial;
  unit.keywords &= ~REBORN;
  unit.flags |= ASLEEP | (dead.flags & DOUBLED);
  if (dead.flags & DOUBLED) unit.attack = saturate(2 * unit.attack);
  unit.defense = unit.watches = 0;
  if (side.latest === dead.id) side.cursor = place;
  return unit;
}

function rise(scope: Scope, dead: Unit): void {
  const unit = scope.table.sides[dead.owner].board[dead.gap];
  unit.defense = 1;
  unit.watches = scope.catalogue.printed[unit.card].watches;
  scope.table.watched |= unit.watches;
  if (scope.log) scope.tell('reborn', unit);
  raise(scope, SUMMONED, unit, NOBODY, 0);
}

/** Moves a board's dead to `scope.fallen`. */
const removeDead = (scope: Scope, board: Unit[]): void => {
  let kept = 0;
  for (let at = 0; at < board.length; at++) {
    const unit = board[at];
    const doomed = (unit.flags & DOOMED) !== 0;
    if (!doomed && defenseLeft(unit) > 0) board[kept++] = unit;
    else if (!doomed && awaitsItsAbility(scope, unit)) {
      board[kept++] = unit;
      scope.table.dying |= 1 << unit.owner;
    } else {
      const reborn = hasKeyword(unit, REBORN);
      if (!reborn) shiftGaps(scope, unit.owner, kept + 1, -1);
      unit.gap = kept;
      unit.zone = GONE;
      scope.fallen.push(unit);
      if (reborn) board[kept++] = successor(scope, unit, unit.gap);
      else bury(scope, unit);
    }
  }
  while (board.length > kept) board.pop();
};

function logDeath(scope: Scope, unit: Unit, killer: Unit): void {
  scope.log?.push({
    type: 'died',
    unit: scope.ref(unit),
    cause: killer === NOBODY ? null : { ability: null, unit: scope.ref(killer) },
  });
}

/** False if nothing had died. */
function clearAwayDead(scope: Scope): boolean {
  const { table, fallen } = scope;
  const { sides, dying } = table;
  table.dying = 0;
  if (!scope.catalogue.dialect.combat) return false;
  for (
    let step = 0, seat = table.active;
    step < sides.length;
    step++, seat = seat + 1 === sides.length ? 0 : seat + 1
  ) {
    if ((dying >> seat) & 1) removeDead(scope, sides[seat].board);
  }
  if (fallen.length === 0) return false;
  const batch = table.queue.length;
  for (let at = 0; at < fallen.length; at++) {
    const unit = fallen[at];
    const killer = unit.killer === NO_ID ? NOBODY : table.units[unit.killer];
    if (scope.log) logDeath(scope, unit, killer);
    raise(scope, DIES, unit, killer, 0);
    if (unit.killer !== NO_ID && killer !== unit && (killer.flags & SPELL) === 0) raise(scope, KILLS, killer, unit, 0);
  }
  orderBatch(scope, batch);
  const risen = table.queue.length;
  for (let at = 0; at < fallen.length; at++) if (hasKeyword(fallen[at], REBORN)) rise(scope, fallen[at]);
  orderBatch(scope, risen);
  while (fallen.length > 0) fallen.pop();
  return true;
}

/** What follows every effect: passives are recomputed, all the dead leave together, and their triggers are queued. */
export const aftermath = (scope: Scope): void => {
  scope.binding = undefined;
  do refreshPassives(scope);
  while (scope.table.dying !== 0 && clearAwayDead(scope));
};
