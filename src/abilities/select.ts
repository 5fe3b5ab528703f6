import { shuffle } from '../core/rng.ts';
import type { Seat } from '../core/ruleset.ts';
import { STEALTH } from './keywords.ts';
import { isWide, type Place } from './locations.ts';
import { placeOf } from './movement.ts';
import type { Scope } from './scope.ts';
import { inSlotsAround } from './slots.ts';
import { areAllied, opponentOf, playerOf, type Table, zoneOf } from './table.ts';
import type { Aim } from './targets.ts';
import { AMBIENT, ASIDE, BOARD, DECK, hasKeyword, isNobody, NOBODY, OUT, PLAYER, SPELL, type Unit } from './unit.ts';

function isAtAmongMany({ table, seat }: Scope, other: Seat, place: Place, places: readonly Place[]): boolean {
  if (playerOf(table, other).flags & OUT || areAllied(table, seat, other) !== place.mine) return false;
  return other === (place.mine ? seat : opponentOf(table, seat)) || isWide(place, places);
}

/** Whether a seat is at one of these places. */
const isAt = (scope: Scope, other: Seat, place: Place, places: readonly Place[]): boolean =>
  scope.table.sides.length > 2 ? isAtAmongMany(scope, other, place, places) : place.mine === (other === scope.seat);

const ownAside = (table: Table, seat: Seat): Unit[] =>
  table.sides[seat].aside.filter(({ flags }) => !(flags & AMBIENT));

const append = (units: Unit[], list: readonly Unit[], backwards: boolean): void => {
  for (let at = 0; at < list.length; at++) units.push(list[backwards ? list.length - 1 - at : at]);
};

/** Every unit in those places. */
export function unitsIn(scope: Scope, places: readonly Place[]): Unit[] {
  const { table } = scope;
  const units: Unit[] = [];
  for (let next = 0; next < places.length; next++) {
    const place = places[next];
    const { zone } = place;
    for (let seat = 0; seat < table.sides.length; seat++) {
      if (!isAt(scope, seat, place, places)) continue;
      if (zone === PLAYER) units.push(playerOf(table, seat));
      else append(units, zone === ASIDE ? ownAside(table, seat) : zoneOf(table, seat, zone), zone === DECK);
    }
  }
  scope.work += units.length;
  return units;
}

/** How many units are in those places. */
export function countIn(scope: Scope, places: readonly Place[]): number {
  const { table } = scope;
  let count = 0;
  for (const place of places) {
    for (let seat = 0; seat < table.sides.length; seat++)
      if (isAt(scope, seat, place, places))
        count += (place.zone === ASIDE ? ownAside(table, seat) : zoneOf(table, seat, place.zone)).length;
  }
  return count;
}

/** The units beside or across from a card, or from where it last stood. */
export function neighbours(scope: Scope, origin: Unit, group: Aim['group']): Unit[] {
  const { table } = scope;
  const seat = origin.owner;
  if (origin.serial === 0) return [];
  if (scope.catalogue.dialect.slotted) return inSlotsAround(table, origin, group);
  const board = table.sides[seat].board;
  const standing = placeOf(scope, origin);
  const at = standing < 0 ? origin.gap : standing;
  if (group === 'opposite') return zoneOf(table, opponentOf(table, seat), BOARD).slice(at, at + 1);
  const next = standing < 0 ? at : at + 1;
  const ahead = group === 'behind' || at === 0 ? [] : board.slice(at - 1, at);
  return group === 'ahead' ? ahead : ahead.concat(board.slice(next, next + 1));
}

/** Whether the location allows a unit that was pointed at. One that has just left counts as on the board. */
function isAtLocation(scope: Scope, unit: Unit, places: readonly Place[]): boolean {
  const player = unit.zone === PLAYER;
  const holds = (place: Place): boolean => (place.zone === PLAYER) === player && isAt(scope, unit.owner, place, places);
  return places.length === 0 || places.some(holds);
}

function groupOf(scope: Scope, { group, beside, places }: Aim): Unit[] {
  switch (group) {
    case 'all':
      return unitsIn(scope, places);
    case 'others':
      return unitsIn(scope, places).filter((unit) => unit !== scope.origin);
    case 'this':
      return [scope.origin];
    case 'cause':
    case 'foe': {
      const unit = group === 'cause' ? scope.cause : scope.foe;
      return !isNobody(unit) && isAtLocation(scope, unit, places) ? [unit] : [];
    }
    case 'same': {
      const same = scope.table.lastTargets.filter((unit) => isAtLocation(scope, unit, places));
      return beside ? [...new Set(same.flatMap((unit) => neighbours(scope, unit, 'adjacent')))] : same;
    }
    default:
      return neighbours(scope, scope.origin, group);
  }
}

/** Whether a unit is within the effect's reach and passes the filter. */
export const isCandidate = (scope: Scope, { zones, monsters, filter, pick }: Aim, unit: Unit): boolean => {
  if (((zones >> unit.zone) & 1) === 0 || (monsters && (unit.flags & SPELL) !== 0)) return false;
  if (
    pick === 'chosen' &&
    unit.zone === BOARD &&
    hasKeyword(unit, STEALTH) &&
    !areAllied(scope.table, unit.owner, scope.seat)
  )
    return false;
  scope.target = unit;
  return filter === undefined || filter.read(scope) !== 0;
};

/** The units that an ability could act on. */
export function findCandidates(scope: Scope, aim: Aim): Unit[] {
  const units = groupOf(scope, aim);
  if (aim.takesAll) return units;
  let kept = 0;
  for (const unit of units) {
    if (isCandidate(scope, aim, unit)) units[kept++] = aim.players ? playerOf(scope.table, unit.owner) : unit;
  }
  while (units.length > kept) units.pop();
  return units;
}

/** How many candidates an ability's pick takes now. */
export const wanted = (scope: Scope, aim: Aim): number =>
  aim.pick === undefined ? 0 : Math.max(0, aim.count.read(scope));

function extreme(scope: Scope, { by, pick }: Aim, candidates: Unit[]): Unit[] {
  let best = NOBODY;
  let bestValue = -Infinity;
  for (const unit of candidates) {
    scope.target = unit;
    const value = (by?.read(scope) ?? 0) * (pick === 'lowest' ? -1 : 1);
    if (value > bestValue) [best, bestValue] = [unit, value];
  }
  return best === NOBODY ? [] : [best];
}

/** The candidates that the pick takes. For `chosen` there must be no more of them than `count`. */
export function narrow(scope: Scope, aim: Aim, candidates: Unit[], count: number): Unit[] {
  if (aim.pick === undefined) return candidates;
  if (aim.by !== undefined) return extreme(scope, aim, candidates);
  if (candidates.length <= count) return candidates;
  if (aim.pick === 'random') shuffle(scope.table.rng, candidates, count);
  return aim.pick === 'last' ? candidates.slice(candidates.length - count) : candidates.slice(0, count);
}

/** The targets of an ability that needs no choice. */
export function findTargets(scope: Scope, aim: Aim): Unit[] {
  return narrow(scope, aim, findCandidates(scope, aim), wanted(scope, aim));
}
