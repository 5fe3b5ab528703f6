import { series } from '../../core/words.ts';
import type { NamedLot } from '../../profile/trophies/trade.ts';

/** `Ember Crown and 2 copies of Tin Cup`. */
export function lotsText(lots: readonly NamedLot[]): string {
  if (lots.length === 0) return 'nothing';
  return series(lots.map(({ name, count }) => (count === 1 ? name : `${count} copies of ${name}`)));
}
