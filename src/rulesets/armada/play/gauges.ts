/** The numbers that ships and bases have besides attack and defense. They are kept in a unit's `others`. */
import type { Gauge } from '../../../abilities/dialect.ts';
import { addToStat } from '../../../abilities/play/layers.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { BOARD, FIRST_OTHER, LASTING, PLAYER, type Unit } from '../../../abilities/play/unit.ts';

/** Places in `others`. Abilities change these, so they have layers. */
export const RESIST = 0;
export const SHIELD = 1;
export const RETALIATION = 2;
export const REPAIR = 3;
export const MITIGATION = 4;
/** Only the rules change these: what the shield has absorbed since it last refilled, and the assemble count. */
export const SHIELD_USED = 5;
export const ASSEMBLE = 6;
/** A player's `others` go on from here. */
export const GAUGE_PLACES = 7;

export const gaugeOf = (unit: Unit, place: number): number => unit.others?.[place] ?? 0;

export const shieldLeft = (unit: Unit): number => Math.max(0, gaugeOf(unit, SHIELD) - gaugeOf(unit, SHIELD_USED));

export function setGauge(unit: Unit, place: number, value: number): void {
  unit.others ??= [];
  while (unit.others.length < GAUGE_PLACES) unit.others.push(0);
  unit.others[place] = value;
}

const gauge = (id: string, place: number, onShip: number, onBase: number, more: Partial<Gauge> = {}): Gauge => ({
  id,
  field: FIRST_OTHER + place,
  worth: ({ zone }) => (zone === PLAYER ? onBase : onShip),
  ...more,
});

export const GAUGES: readonly Gauge[] = [
  gauge('resist', RESIST, 2.5, 5),
  gauge('shield', SHIELD, 1.8, 0, { only: BOARD }),
  gauge('retaliation', RETALIATION, 1.5, 4),
  gauge('repair', REPAIR, 1.2, 2.5),
  gauge('mitigation', MITIGATION, 0, 0.55, { only: PLAYER, spent: true }),
];

/** The keywords that take a number, each with its place in `others`. */
export const VALUED_KEYWORDS: ReadonlyMap<string, number> = new Map([
  ['resist', RESIST],
  ['shield', SHIELD],
  ['retaliation', RETALIATION],
  ['repair', REPAIR],
  ['assemble', ASSEMBLE],
]);

export const gaugesWorth = (unit: Unit): number =>
  GAUGES.reduce((sum, { field, worth }) => sum + gaugeOf(unit, field - FIRST_OTHER) * worth(unit), 0);

function logAbsorbed(scope: Scope, target: Unit, by: 'resist' | 'shield' | 'mitigation', amount: number): void {
  if (amount > 0) scope.log?.push({ type: 'absorbed', unit: scope.ref(target), by, amount, cause: scope.why() });
}

/** Resist comes off a hit first. A ship's shield, or a base's mitigation, then takes what it can. */
export const absorb = (scope: Scope, target: Unit, amount: number, landing: boolean): number => {
  const base = target.zone === PLAYER;
  const resisted = Math.min(amount, gaugeOf(target, RESIST));
  const pooled = Math.min(amount - resisted, base ? gaugeOf(target, MITIGATION) : shieldLeft(target));
  if (landing && pooled > 0) {
    if (base) addToStat(scope, target, FIRST_OTHER + MITIGATION, -pooled, LASTING);
    else setGauge(target, SHIELD_USED, gaugeOf(target, SHIELD_USED) + pooled);
  }
  if (landing && scope.log) {
    logAbsorbed(scope, target, 'resist', resisted);
    logAbsorbed(scope, target, base ? 'mitigation' : 'shield', pooled);
  }
  return amount - resisted - pooled;
};
