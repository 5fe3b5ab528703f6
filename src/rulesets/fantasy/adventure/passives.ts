import { sayChanges, withSign } from '../../../abilities/effects/stat-words.ts';
import { readLayer } from '../../../abilities/play/layers.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { PASSIVE, statField } from '../../../abilities/play/unit.ts';

/** A passive is no event, yet it may decide the round: this logs what passives add to each card that is face up. */
export function logPassives(scope: Scope): void {
  const { dialect } = scope.catalogue;
  const stats = dialect.stats.map(({ name }, stat) => ({ name, field: statField(stat, false) }));
  for (const unit of scope.table.sides.flatMap(({ board }) => board)) {
    const amounts = stats.map(({ field }) => readLayer(unit, field, PASSIVE));
    if (amounts.every((amount) => amount === 0)) continue;
    const text = `has ${sayChanges(stats, amounts.map(withSign), dialect)} this round`;
    scope.log?.push({ type: 'changed', unit: scope.ref(unit), text, cause: null });
  }
}
