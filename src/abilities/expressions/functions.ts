/** What the functions of an expression compute, and how they read. */
import { below } from '../../core/rng.ts';
import { type Dialect, WordingError } from '../dialect.ts';
import type { Place } from '../locations.ts';
import { MOST_WORK } from '../play/queue.ts';
import type { Scope } from '../play/scope.ts';
import { unitsIn } from '../play/select.ts';
import { saturate } from '../play/unit.ts';
import { sayCards, sayCount } from '../text/wording.ts';
import type { Expression } from './expression.ts';
import { arithmetic, asNumber } from './operators.ts';
import { constant, READS_LUCK, READS_TABLE } from './terms.ts';

/** Reads `each` of every card in some places that passes the filter, and combines them. With no card it is 0. */
function gather(
  places: readonly Place[],
  filter: Expression | undefined,
  each: Expression['read'],
  combine: (sofar: number, next: number) => number,
): Expression['read'] {
  return (scope: Scope): number => {
    if (scope.work > MOST_WORK) return 0;
    const { target } = scope;
    let result: number | undefined;
    const units = unitsIn(scope, places, scope.borrow());
    for (let at = 0; at < units.length; at++) {
      scope.target = units[at];
      if (filter === undefined || filter.read(scope) !== 0)
        result = result === undefined ? each(scope) : combine(result, each(scope));
    }
    scope.giveBack(units);
    scope.target = target;
    return result ?? 0;
  };
}

export const SURVEYS = {
  total: (sofar: number, next: number): number => saturate(sofar + next),
  highest: Math.max,
  lowest: Math.min,
} as const;

/** `count(my board, beast)` */
export function countOf(places: readonly Place[], filter: Expression | undefined, dialect: Dialect): Expression {
  const counted = sayCount(places, filter, dialect);
  const read = gather(places, filter, () => 1, SURVEYS.total);
  return { read, text: counted.number, truth: false, reads: READS_TABLE, counted };
}

/** `highest(enemy board, attack)` */
export function surveyOf(
  word: keyof typeof SURVEYS,
  places: readonly Place[],
  stat: Expression,
  filter: Expression | undefined,
  dialect: Dialect,
): Expression {
  const text = `the ${word} ${stat.stat} ${word === 'total' ? 'of' : 'among'} ${sayCards(places, filter, true, dialect)}`;
  return { read: gather(places, filter, stat.read, SURVEYS[word]), text, truth: false, reads: READS_TABLE };
}

/** `random(1, 3)`. Whatever only weighs or watches an ability reads the middle of the range, and uses no luck up. */
export function randomBetween({ value: low }: Expression, { value: high }: Expression): Expression {
  if (low === undefined || high === undefined || low >= high)
    throw new WordingError('"random" takes two fixed numbers, the smaller first, as in "random(1, 3)".');
  const read = (scope: Scope): number =>
    scope.rolls ? low + below(scope.table.rng, high - low + 1) : (low + high) >> 1;
  const span = `${constant(low).text} to ${constant(high).text}`;
  const range = low < 0 ? undefined : `${low}–${high}`;
  return { read, range, text: `a random number from ${span}`, truth: false, reads: READS_TABLE | READS_LUCK };
}

/** `50% of this.atk`, rounded down. */
export function percentOf(percent: number, whole: Expression): Expression {
  if (percent % 100 === 0) return percent === 100 ? asNumber(whole) : arithmetic('*', constant(percent / 100), whole);
  const { read, reads, text, compound, value } = asNumber(whole);
  const part = (number: number): number => saturate(Math.floor((number * percent) / 100));
  if (value !== undefined) return constant(part(value));
  const share = percent === 50 ? 'half' : `${percent}% of`;
  return { read: (scope) => part(read(scope)), text: `${share} ${compound ? `(${text})` : text}`, truth: false, reads };
}
