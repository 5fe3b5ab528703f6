import type { Scope } from './scope.ts';
import {
  DAMAGE,
  DAMAGE_TAKEN,
  DECK,
  DEFENSE,
  defenseLeft,
  ECHOES,
  HAND,
  KEYWORDS,
  LASTING,
  type Layer,
  LOST_SHIFT,
  PASSIVE,
  saturate,
  statField,
  TEMPORARY,
  type Unit,
  ZONES,
  type Zone,
} from './unit.ts';

const KEYWORD_MASK = (1 << LOST_SHIFT) - 1;

/** Defense can fall below 0, which kills, and so can a change to damage. Other stats stop there. */
const stopsAtZero = (scope: Scope, field: number): boolean =>
  !scope.catalogue.dialect.combat || (field !== DEFENSE && field < DAMAGE_TAKEN);

const deriveStat = (scope: Scope, unit: Unit, field: number): void => {
  const { cells } = scope;
  const at = unit + field;
  const value = saturate(cells[at + LASTING] + cells[at + TEMPORARY] + cells[at + PASSIVE]);
  cells[at] = value < 0 && stopsAtZero(scope, field) ? 0 : value;
};

const deriveKeywords = (cells: Int32Array, unit: Unit): void => {
  const at = unit + KEYWORDS;
  const changes = cells[at + TEMPORARY] | cells[at + PASSIVE];
  cells[at] = (cells[at + LASTING] | changes) & ~(changes >> LOST_SHIFT) & KEYWORD_MASK;
};

/** Works out a unit's present stats and keywords afresh from their layers. */
export function derive(scope: Scope, unit: Unit): void {
  for (let stat = 0; stat < scope.catalogue.stats; stat++) deriveStat(scope, unit, statField(stat));
  deriveKeywords(scope.cells, unit);
}

/** Gives the change made. A passive's takes effect only at `derive`, so that no passive reads another. */
export function addToStat(scope: Scope, unit: Unit, field: number, change: number, layer: Layer): number {
  const { cells, table } = scope;
  const at = unit + field;
  const made = layer !== PASSIVE && change < -cells[at] && stopsAtZero(scope, field) ? -cells[at] | 0 : change;
  cells[at + layer] = saturate(cells[at + layer] + made);
  if (layer === PASSIVE) return made;
  deriveStat(scope, unit, field);
  table.temporary ||= layer === TEMPORARY;
  table.dying ||= field === DEFENSE;
  return made;
}

/** Replaces the printed value and its buffs; passives still count on top. New defense is undamaged. */
export function setStat(scope: Scope, unit: Unit, field: number, value: number, layer: Layer): void {
  const { cells } = scope;
  const at = unit + field;
  if (layer === PASSIVE) {
    addToStat(scope, unit, field, value - cells[at + LASTING] - cells[at + TEMPORARY], PASSIVE);
    return;
  }
  if (layer === LASTING) cells[at + LASTING] = value;
  cells[at + TEMPORARY] = saturate(value - cells[at + LASTING]);
  if (field === DEFENSE && scope.catalogue.dialect.combat) cells[unit + DAMAGE] = 0;
  addToStat(scope, unit, field, 0, layer);
}

export function changeKeywords(scope: Scope, unit: Unit, gained: number, lost: number, layer: Layer): void {
  const { cells } = scope;
  const at = unit + KEYWORDS;
  if (layer !== PASSIVE) cells[at + TEMPORARY] &= ~(lost | (gained << LOST_SHIFT));
  if (layer === LASTING) cells[at + LASTING] = (cells[at + LASTING] | gained) & ~lost;
  else cells[at + layer] |= gained | (lost << LOST_SHIFT);
  if (layer !== PASSIVE) deriveKeywords(cells, unit);
  scope.table.temporary ||= layer === TEMPORARY;
}

/** Empties one layer of a unit. Gives how much defense that layer was lending a living unit. */
export function dropLayer(scope: Scope, unit: Unit, layer: Layer): number {
  const { cells } = scope;
  const living = scope.catalogue.dialect.combat && defenseLeft(cells, unit) > 0;
  const lent = living ? Math.max(0, cells[unit + DEFENSE + layer]) : 0;
  for (let stat = 0; stat < scope.catalogue.stats; stat++) cells[unit + statField(stat) + layer] = 0;
  cells[unit + KEYWORDS + layer] = 0;
  if (layer === PASSIVE) cells[unit + ECHOES] = 0;
  derive(scope, unit);
  return lent;
}

/** Losing lent defense never kills: up to `lost` of the unit's damage is forgiven, to leave it 1. */
export function spare({ cells }: Scope, unit: Unit, lost: number): void {
  if (lost > 0) cells[unit + DAMAGE] -= Math.max(0, Math.min(lost, 1 - defenseLeft(cells, unit)));
}

/** Every unit in the zones up to `last`, in the order player, board, hand, deck. */
export function unitsUpTo({ table }: Scope, last: Zone): Unit[] {
  const units: Unit[] = [];
  for (let at = 0; at < table.zones.length; at++) {
    if (at % ZONES <= last) for (const unit of table.zones[at]) units.push(unit);
  }
  return units;
}

/** Ends every change that was for this turn only. */
export function expireTemporary(scope: Scope): void {
  if (!scope.table.temporary) return;
  scope.table.temporary = false;
  for (const unit of unitsUpTo(scope, scope.catalogue.reachesDecks ? DECK : HAND))
    spare(scope, unit, dropLayer(scope, unit, TEMPORARY));
}
