/**
 * Changing a unit's fields. Each is derived from three layers, which a unit is given only once some change to it is
 * not a lasting one. For keywords, the two upper layers hold those gained and, above them, those lost.
 */
import type { Scope } from './scope.ts';
import {
  DAMAGE_DEALT,
  DAMAGE_TAKEN,
  DEFENSE,
  defenseLeft,
  KEYWORDS,
  LASTING,
  type Layer,
  PASSIVE,
  readField,
  saturate,
  TEMPORARY,
  type Unit,
  writeField,
} from './unit.ts';

const LAYERS = 3;
const LOST_SHIFT = 15;
const KEYWORD_MASK = (1 << LOST_SHIFT) - 1;

/** Defense can fall below 0, which kills, and so can a change to damage. Other stats stop there. */
const stopsAtZero = (field: number): boolean => field !== DEFENSE && field !== DAMAGE_TAKEN && field !== DAMAGE_DEALT;

function layersOf({ catalogue }: Scope, unit: Unit): number[] {
  if (unit.layers !== undefined) return unit.layers;
  const layers: number[] = [];
  for (let field = 0; field < catalogue.fields; field++) layers.push(readField(unit, field), 0, 0);
  unit.layers = layers;
  return layers;
}

export const readLayer = (unit: Unit, field: number, layer: Layer): number =>
  unit.layers === undefined ? (layer === LASTING ? readField(unit, field) : 0) : unit.layers[field * LAYERS + layer];

function deriveField(unit: Unit, layers: readonly number[], field: number): void {
  const at = field * LAYERS;
  if (field === KEYWORDS) {
    const changes = layers[at + TEMPORARY] | layers[at + PASSIVE];
    unit.keywords = (layers[at] | changes) & ~(changes >> LOST_SHIFT) & KEYWORD_MASK;
    return;
  }
  const value = saturate(layers[at] + layers[at + TEMPORARY] + layers[at + PASSIVE]);
  writeField(unit, field, value < 0 && stopsAtZero(field) ? 0 : value);
}

/** Brings into force what passives have written in a unit's layers since they were dropped. */
export function derive(unit: Unit): void {
  const { layers } = unit;
  for (let field = 0; layers !== undefined && field * LAYERS < layers.length; field++)
    if (layers[field * LAYERS + PASSIVE] !== 0) deriveField(unit, layers, field);
}

/** A passive's change takes effect only at `derive`, so that no passive reads another. */
function writeLayer(scope: Scope, unit: Unit, field: number, layer: Layer, value: number): void {
  if (layer === LASTING && unit.layers === undefined) {
    writeField(unit, field, value);
    return;
  }
  const layers = layersOf(scope, unit);
  layers[field * LAYERS + layer] = value;
  if (layer !== PASSIVE) deriveField(unit, layers, field);
  if (layer === TEMPORARY) scope.table.temporary = true;
}

/** The most that a stat could come to, were any change that will end before this layer's to end now. */
const mostOf = (unit: Unit, field: number, layer: Layer): number => {
  const temporary = readLayer(unit, field, TEMPORARY);
  const passive = Math.max(0, readLayer(unit, field, PASSIVE));
  return Math.max(
    0,
    readLayer(unit, field, LASTING) + (layer === LASTING ? Math.max(0, temporary) : temporary) + passive,
  );
};

/** Gives the change made. */
export function addToStat(scope: Scope, unit: Unit, field: number, change: number, layer: Layer): number {
  const made =
    change < 0 && layer !== PASSIVE && stopsAtZero(field) ? Math.max(change, 0 - mostOf(unit, field, layer)) : change;
  writeLayer(scope, unit, field, layer, saturate(readLayer(unit, field, layer) + made));
  if (field !== DEFENSE) return made;
  if (made < 0) scope.table.dying |= 1 << unit.owner;
  else if (layer === PASSIVE) unit.lent = saturate(unit.lent + made);
  return made;
}

/** Passives that set the same stat do not add up: the lowest holds. */
function setPassively(scope: Scope, unit: Unit, field: number, change: number): void {
  const key = unit.id * scope.catalogue.fields + field;
  scope.passiveSets ??= new Map();
  const earlier = scope.passiveSets.get(key);
  if (earlier !== undefined && earlier <= change) return;
  scope.passiveSets.set(key, change);
  if (earlier !== undefined && field === DEFENSE) unit.lent -= Math.max(0, earlier) - Math.max(0, change);
  addToStat(scope, unit, field, change - (earlier ?? 0), PASSIVE);
}

/** Replaces the printed value and its buffs; passives still count on top. New defense is undamaged. */
export function setStat(scope: Scope, unit: Unit, field: number, value: number, layer: Layer): void {
  const lasting = readLayer(unit, field, LASTING);
  if (layer === PASSIVE) {
    setPassively(scope, unit, field, saturate(value - lasting - readLayer(unit, field, TEMPORARY)));
    return;
  }
  if (unit.layers !== undefined) unit.layers[field * LAYERS + TEMPORARY] = 0;
  writeLayer(scope, unit, field, layer, layer === LASTING ? value : saturate(value - lasting));
  if (field !== DEFENSE) return;
  unit.damage = 0;
  scope.table.dying |= 1 << unit.owner;
}

export function changeKeywords(scope: Scope, unit: Unit, gained: number, lost: number, layer: Layer): void {
  if (unit.layers !== undefined && layer !== PASSIVE)
    unit.layers[KEYWORDS * LAYERS + TEMPORARY] &= ~(lost | (gained << LOST_SHIFT));
  const before = readLayer(unit, KEYWORDS, layer) | gained;
  writeLayer(scope, unit, KEYWORDS, layer, layer === LASTING ? before & ~lost : before | (lost << LOST_SHIFT));
}

/** Gives a unit another's lasting stats and keywords, in place of its own lasting and temporary ones. */
export function takeOnFields(scope: Scope, unit: Unit, from: Unit): void {
  for (let field = 0; field < scope.catalogue.fields; field++) {
    if (unit.layers !== undefined) unit.layers[field * LAYERS + TEMPORARY] = 0;
    const value = readLayer(from, field, LASTING);
    writeLayer(scope, unit, field, LASTING, value < 0 && stopsAtZero(field) ? 0 : value);
  }
}

/** Empties one layer of a unit. Gives how much defense that layer was lending a living unit. */
export function dropLayer(unit: Unit, layer: Layer): number {
  const { layers } = unit;
  if (layer === PASSIVE) unit.echoes = 0;
  if (layers === undefined) return 0;
  const added = layer === PASSIVE ? unit.lent : Math.max(0, layers[DEFENSE * LAYERS + layer]);
  const lent = defenseLeft(unit) > 0 ? added : 0;
  if (layer === PASSIVE) unit.lent = 0;
  for (let field = 0, at = layer; at < layers.length; field++, at += LAYERS) {
    if (layers[at] === 0) continue;
    layers[at] = 0;
    deriveField(unit, layers, field);
  }
  return lent;
}

/** Losing lent defense never kills: up to `lost` of the unit's damage is forgiven, to leave it 1. */
export function spare(unit: Unit, lost: number): void {
  if (lost > 0) unit.damage -= Math.max(0, Math.min(lost, 1 - defenseLeft(unit)));
}

/** Ends every change that was for this turn only. */
export const expireTemporary = ({ table }: Scope): void => {
  if (!table.temporary) return;
  table.temporary = false;
  for (let id = 0; id < table.made; id++) spare(table.units[id], dropLayer(table.units[id], TEMPORARY));
};
