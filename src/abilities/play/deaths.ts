import { REBORN } from '../keywords.ts';
import { DIES, KILLS, LEAVES, SUMMONED } from '../triggers.ts';
import { bury, shiftGaps } from './movement.ts';
import { refreshPassives } from './passives.ts';
import { orderBatch, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { removeAt } from './table.ts';
import {
  ASLEEP,
  BOARD,
  DOOMED,
  DOUBLED,
  GONE,
  hasKeyword,
  NO_ID,
  NOBODY,
  SPELL,
  saturate,
  TOKEN,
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

const DEATH_MOMENTS = (1 << DIES) | (1 << KILLS) | (1 << LEAVES);

/** Whether anything follows from a death but the unit's leaving. */
const isNoticed = ({ table, log }: Scope, unit: Unit): boolean => {
  const killer = unit.killer === NO_ID ? 0 : table.units[unit.killer].moments & (1 << KILLS);
  return (
    (((unit.moments | table.watched) & DEATH_MOMENTS) | killer | (unit.keywords & REBORN)) !== 0 || log !== undefined
  );
};

/** Takes a board's dead from it. Those whose death is noticed go to `scope.fallen`. False if it had none. */
const removeDead = (scope: Scope, board: Unit[]): boolean => {
  let found = false;
  for (let at = 0; at < board.length; at++) {
    const unit = board[at];
    if ((unit.flags & DOOMED) === 0) {
      if (unit.defense > unit.damage) continue;
      if (awaitsItsAbility(scope, unit)) {
        scope.table.dying |= 1 << unit.owner;
        continue;
      }
    }
    found = true;
    unit.gap = at;
    unit.zone = GONE;
    if (isNoticed(scope, unit)) scope.fallen.push(unit);
    if ((unit.keywords & REBORN) !== 0) board[at] = successor(scope, unit, at);
    else {
      shiftGaps(scope, unit.owner, at + 1, -1);
      removeAt(board, at--);
      if ((unit.flags & TOKEN) === 0) bury(scope, unit);
    }
  }
  return found;
};

function logDeath(scope: Scope, unit: Unit, killer: Unit): void {
  scope.log?.push({
    type: 'died',
    unit: scope.ref(unit),
    cause: killer === NOBODY ? null : { ability: null, unit: scope.ref(killer) },
  });
}

/** Logs the fallen, queues what their deaths set off, and brings back those that are reborn. */
function mourn(scope: Scope): void {
  const { table, fallen } = scope;
  const batch = table.queue.length;
  for (let at = 0; at < fallen.length; at++) {
    const unit = fallen[at];
    const killer = unit.killer === NO_ID ? NOBODY : table.units[unit.killer];
    if (scope.log) logDeath(scope, unit, killer);
    raise(scope, DIES, unit, killer, 0);
    raise(scope, LEAVES, unit, NOBODY, 0);
    if (unit.killer !== NO_ID && killer !== unit && (killer.flags & SPELL) === 0) raise(scope, KILLS, killer, unit, 0);
  }
  orderBatch(scope, batch);
  const risen = table.queue.length;
  for (let at = 0; at < fallen.length; at++) if (hasKeyword(fallen[at], REBORN)) rise(scope, fallen[at]);
  orderBatch(scope, risen);
  while (fallen.length > 0) fallen.pop();
}

/** False if nothing had died. */
const clearAwayDead = (scope: Scope): boolean => {
  const { table } = scope;
  const { sides, dying } = table;
  table.dying = 0;
  if (!scope.catalogue.dialect.combat) return false;
  let found = false;
  for (
    let step = 0, seat = table.active;
    step < sides.length;
    step++, seat = seat + 1 === sides.length ? 0 : seat + 1
  ) {
    if ((dying >> seat) & 1 && removeDead(scope, sides[seat].board)) found = true;
  }
  if (scope.fallen.length > 0) mourn(scope);
  return found;
};

/**
 * What follows every effect: passives are recomputed, all the dead leave together, and their triggers are queued.
 * `moved` is as for `refreshPassives`.
 */
export const aftermath = (scope: Scope, moved: boolean = true): void => {
  scope.binding = undefined;
  refreshPassives(scope, moved);
  while (scope.table.dying !== 0 && clearAwayDead(scope)) refreshPassives(scope);
};
