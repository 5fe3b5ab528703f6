import { shuffle } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';
import type { Expression } from '../expressions/expression.ts';
import { STEALTH } from '../keywords.ts';
import { isWide, type Place } from '../locations.ts';
import type { Aim } from '../targets.ts';
import { placeOf } from './movement.ts';
import type { Scope } from './scope.ts';
import { slotNeighbour } from './slots.ts';
import { areAllied, noUnitsYet, opponentOf, playerOf, shorten, type Table, zoneOf } from './table.ts';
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

/** Fills an empty list with every unit in those places. */
export function unitsIn(scope: Scope, places: readonly Place[], units: Unit[]): Unit[] {
  const { table } = scope;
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

/** The unit `ahead` of a card, `behind` or `opposite` it, or where it last stood. `NOBODY` if there is none. */
export function neighbour(scope: Scope, origin: Unit, where: Aim['group']): Unit {
  const { table } = scope;
  if (origin.serial === 0) return NOBODY;
  if (scope.catalogue.dialect.slotted) return slotNeighbour(table, origin, where);
  const standing = placeOf(scope, origin);
  const here = standing < 0 ? origin.gap : standing;
  const at = where === 'ahead' ? here - 1 : where === 'behind' && standing >= 0 ? here + 1 : here;
  const { board } = table.sides[where === 'opposite' ? opponentOf(table, origin.owner) : origin.owner];
  return at >= 0 && at < board.length ? board[at] : NOBODY;
}

function addNeighbours(scope: Scope, origin: Unit, where: Aim['group'], units: Unit[]): void {
  if (where === 'adjacent') addNeighbours(scope, origin, 'ahead', units);
  const unit = neighbour(scope, origin, where === 'adjacent' ? 'behind' : where);
  if (unit !== NOBODY && (units.length === 0 || !units.includes(unit))) units.push(unit);
}

/** Whether the location allows a unit that was pointed at. One that has just left counts as on the board. */
function isAtLocation(scope: Scope, unit: Unit, places: readonly Place[]): boolean {
  const player = unit.zone === PLAYER;
  for (let at = 0; at < places.length; at++) {
    if ((places[at].zone === PLAYER) === player && isAt(scope, unit.owner, places[at], places)) return true;
  }
  return places.length === 0;
}

function addSame(scope: Scope, { beside, places }: Aim, units: Unit[]): void {
  for (const unit of scope.table.lastTargets) {
    if (!isAtLocation(scope, unit, places)) continue;
    if (beside) addNeighbours(scope, unit, 'adjacent', units);
    else units.push(unit);
  }
}

/** For `others`, the ability's own card is still among them. */
const addGroup = (scope: Scope, aim: Aim, units: Unit[]): void => {
  const { group, places } = aim;
  if (group === 'all' || group === 'others') unitsIn(scope, places, units);
  else if (group === 'this') units.push(scope.origin);
  else if (group === 'cause' || group === 'foe') {
    const unit = group === 'cause' ? scope.cause : scope.foe;
    if (!isNobody(unit) && isAtLocation(scope, unit, places)) units.push(unit);
  } else if (group === 'same') addSame(scope, aim, units);
  else addNeighbours(scope, scope.origin, group, units);
};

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

/** The units that an ability could act on, in `units`, which must be empty. */
export function findCandidates(scope: Scope, aim: Aim, units: Unit[] = noUnitsYet()): Unit[] {
  addGroup(scope, aim, units);
  if (aim.takesAll) return units;
  const spared = aim.group === 'others' ? scope.origin : NOBODY;
  let kept = 0;
  for (let at = 0; at < units.length; at++) {
    const unit = units[at];
    if (unit !== spared && isCandidate(scope, aim, unit))
      units[kept++] = aim.players ? playerOf(scope.table, unit.owner) : unit;
  }
  return shorten(units, kept);
}

/** How many candidates an ability's pick takes now. */
export const wanted = (scope: Scope, aim: Aim): number =>
  aim.pick === undefined ? 0 : Math.max(0, aim.count.read(scope));

function bringExtremeFirst(scope: Scope, by: Expression, sign: number, candidates: Unit[]): void {
  let best = -Infinity;
  for (let at = 0; at < candidates.length; at++) {
    scope.target = candidates[at];
    const value = by.read(scope) * sign;
    if (value <= best) continue;
    best = value;
    candidates[0] = candidates[at];
  }
}

/** Cuts the candidates down to those that the pick takes. For `chosen` there must be no more of them than `count`. */
export function narrow(scope: Scope, { pick, by }: Aim, candidates: Unit[], count: number): Unit[] {
  if (pick === undefined) return candidates;
  if (by !== undefined) {
    bringExtremeFirst(scope, by, pick === 'lowest' ? -1 : 1, candidates);
    return shorten(candidates, 1);
  }
  const spare = candidates.length - count;
  if (spare <= 0) return candidates;
  if (pick === 'random') shuffle(scope.table.rng, candidates, count);
  else if (pick === 'last') for (let at = 0; at < count; at++) candidates[at] = candidates[at + spare];
  return shorten(candidates, count);
}
