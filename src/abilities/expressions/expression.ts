import type { Scope } from '../play/scope.ts';
import type { Counted, Trait } from '../text/wording.ts';

/** A compiled expression, with what rules text needs to know of it. */
export interface Expression {
  /** A whole number; for a truth, 1 or 0. */
  readonly read: (scope: Scope) => number;
  /** A noun phrase for a number, and a clause for a truth. */
  readonly text: string;
  readonly truth: boolean;
  /** `READS_TARGET`, `READS_TABLE`, `READS_PLACES` and `READS_LUCK`, as bits. */
  readonly reads: number;
  /** Its value, if it reads nothing. */
  readonly value?: number;
  /** Set if its text needs brackets inside another's. */
  readonly compound?: 'sum' | 'and' | 'or' | 'other';
  /** Set if it is minus another expression. */
  readonly opposite?: Expression;
  /** Set if it is just a stat of the target: the stat's name. */
  readonly stat?: string;
  /** Set if it is just a count of cards. */
  readonly counted?: Counted;
  /** Set if it is just the turn's number: what a turn is called. */
  readonly clock?: string;
  /** Set if it is just a random number: `1–3`. */
  readonly range?: string;
  /** For a filter: how it describes the cards that pass. */
  readonly traits?: readonly Trait[];
  /** For a truth: how its opposite reads, where there is a plain way to say it. */
  readonly denial?: Pick<Expression, 'text' | 'traits'>;
  /** Set for a truth about what is printed on cards, which no effect can change. */
  readonly printed?: boolean;
}

const UNSET = {
  read: undefined,
  text: undefined,
  truth: undefined,
  reads: undefined,
  value: undefined,
  compound: undefined,
  opposite: undefined,
  stat: undefined,
  counted: undefined,
  clock: undefined,
  range: undefined,
  traits: undefined,
  denial: undefined,
  printed: undefined,
};

/** The same expression, with every field present and in one order, so that play meets only one shape of it. */
export function uniform<Given extends Expression | undefined>(expression: Given): Given {
  return expression && Object.assign(Object.fromEntries(Object.entries(UNSET)), expression);
}
