import { shuffle } from '../core/rng.ts';
import type { Place } from './locations.ts';
import type { Scope } from './scope.ts';
import { opponentOf, playerOf, zoneOf } from './table.ts';
import type { Aim } from './targets.ts';
import { BOARD, DECK, GAP, NOBODY, OWNER, PLAYER, SERIAL, type Unit, ZONE } from './unit.ts';

/** Every unit in those places. */
export function unitsIn(scope: Scope, places: readonly Place[]): Unit[] {
  const { table, seat } = scope;
  const { teams } = table;
  const units: Unit[] = [];
  for (const { mine, zone } of places) {
    for (let other = 0; other < teams.length; other++) {
      if (mine ? other !== seat : teams[other] === teams[seat]) continue;
      const list = zoneOf(table, other, zone);
      if (zone === DECK) for (let at = list.length - 1; at >= 0; at--) units.push(list[at]);
      else for (const unit of list) units.push(unit);
    }
  }
  scope.work += units.length;
  return units;
}

/** How many units are in those places. */
export function countIn({ table, seat }: Scope, places: readonly Place[]): number {
  const { teams } = table;
  let count = 0;
  for (const { mine, zone } of places) {
    for (let other = 0; other < teams.length; other++) {
      if (mine ? other === seat : teams[other] !== teams[seat]) count += zoneOf(table, other, zone).length;
    }
  }
  return count;
}

/** The units beside or across from the ability's card, or from where it last stood. */
function neighbours({ table, cells, origin, seat }: Scope, group: Aim['group']): Unit[] {
  if (cells[origin + SERIAL] === 0) return [];
  const board = zoneOf(table, seat, BOARD);
  const standing = board.indexOf(origin);
  const at = standing < 0 ? cells[origin + GAP] : standing;
  if (group === 'opposite') return zoneOf(table, opponentOf(table, seat), BOARD).slice(at, at + 1);
  const next = standing < 0 ? at : at + 1;
  const ahead = group === 'behind' || at === 0 ? [] : board.slice(at - 1, at);
  return group === 'ahead' ? ahead : ahead.concat(board.slice(next, next + 1));
}

/** Whether the location allows a unit that was pointed at. One that has just left counts as on the board. */
function isAtLocation({ cells, table, seat }: Scope, unit: Unit, places: readonly Place[]): boolean {
  const friendly = table.teams[cells[unit + OWNER]] === table.teams[seat];
  const player = cells[unit + ZONE] === PLAYER;
  return places.length === 0 || places.some(({ mine, zone }) => mine === friendly && (zone === PLAYER) === player);
}

function groupOf(scope: Scope, { group, places }: Aim): Unit[] {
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
      return unit !== NOBODY && isAtLocation(scope, unit, places) ? [unit] : [];
    }
    case 'same':
      return scope.table.lastTargets.filter((unit) => isAtLocation(scope, unit, places));
    default:
      return neighbours(scope, group);
  }
}

/** Whether a unit is within the effect's reach and passes the filter. */
export const isCandidate = (scope: Scope, { zones, monsters, filter }: Aim, unit: Unit): boolean => {
  if (((zones >> scope.cells[unit + ZONE]) & 1) === 0 || (monsters && scope.cardOf(unit).type === 'spell'))
    return false;
  scope.target = unit;
  return filter === undefined || filter.read(scope) !== 0;
};

/** The units that an ability could act on. */
export function findCandidates(scope: Scope, aim: Aim): Unit[] {
  const units = groupOf(scope, aim);
  let kept = 0;
  for (const unit of units) {
    if (isCandidate(scope, aim, unit))
      units[kept++] = aim.players ? playerOf(scope.table, scope.cells[unit + OWNER]) : unit;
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
