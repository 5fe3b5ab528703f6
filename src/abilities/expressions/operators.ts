/** How expressions combine: what each operator computes, and how it reads in English. */

import { WordingError } from '../dialect.ts';
import { saturate } from '../play/unit.ts';
import type { Trait } from '../text/wording.ts';
import type { Expression } from './expression.ts';
import { constant, READS_TARGET } from './terms.ts';

type Read = Expression['read'];

export function asNumber(operand: Expression): Expression {
  if (operand.truth) throw new WordingError(`a number is needed where it says that ${operand.text}.`);
  return operand;
}

export function asTruth(operand: Expression): Expression {
  if (!operand.truth)
    throw new WordingError(`"${operand.text}" is a number. Compare it with something, as in "… >= 1".`);
  return operand;
}

const ARITHMETIC: Readonly<Record<string, (a: Read, b: Read) => Read>> = {
  '+': (a, b) => (scope) => saturate(a(scope) + b(scope)),
  '-': (a, b) => (scope) => saturate(a(scope) - b(scope)),
  '*': (a, b) => (scope) => saturate(a(scope) * b(scope)),
  // Dividing by 0 gives 0, never an error in mid-match.
  '/': (a, b) => (scope) => {
    const divisor = b(scope);
    return divisor === 0 ? 0 : saturate(Math.floor(a(scope) / divisor));
  },
  min: (a, b) => (scope) => Math.min(a(scope), b(scope)),
  max: (a, b) => (scope) => Math.max(a(scope), b(scope)),
};

const inner = ({ text, compound }: Expression): string => (compound ? `(${text})` : text);

function sayArithmetic(operator: string, left: Expression, right: Expression): string {
  const [a, b] = [inner(left), inner(right)];
  if (operator === 'min' || operator === 'max')
    return `the ${operator === 'min' ? 'smaller' : 'larger'} of ${a} and ${b}`;
  if (operator === '+' || operator === '-')
    return `${left.compound === 'sum' ? left.text : a} ${operator === '+' ? 'plus' : 'minus'} ${b}`;
  if (operator === '/') return right.value === 2 ? `half ${a}, rounded down` : `${a} divided by ${b}, rounded down`;
  const [factor, other] = right.value === undefined ? [left, b] : [right, a];
  return factor.value === 2 ? `twice ${other}` : `${inner(factor)} times ${other}`;
}

export function arithmetic(operator: string, left: Expression, right: Expression): Expression {
  if (operator === '/' && right.value === 0) throw new WordingError('it divides by 0.');
  const read = ARITHMETIC[operator](asNumber(left).read, asNumber(right).read);
  const reads = left.reads | right.reads;
  // An expression that reads nothing never looks at its scope.
  if (reads === 0) return constant(read(undefined as never));
  return {
    read,
    text: sayArithmetic(operator, left, right),
    truth: false,
    reads,
    compound: '+-'.includes(operator) ? 'sum' : 'other',
  };
}

export function negative(operand: Expression): Expression {
  const negated = arithmetic('-', constant(0), operand);
  return negated.reads === 0 ? negated : { ...negated, text: `minus ${inner(operand)}`, opposite: operand };
}

interface Comparison {
  readonly read: (a: Read, b: Read) => Read;
  /** `at least`, to stand between two numbers. */
  readonly relation: string;
  /** `3 or more`, to stand before a noun. */
  readonly quantity: (value: number) => string;
  readonly mirror: string;
}

const orFewer = (most: number): string => (most === 0 ? 'no' : `${most} or less`);

export const COMPARISONS: Readonly<Record<string, Comparison>> = {
  '=': {
    read: (a, b) => (s) => +(a(s) === b(s)),
    relation: '',
    quantity: (n) => (n === 0 ? 'no' : `exactly ${n}`),
    mirror: '=',
  },
  '!=': { read: (a, b) => (s) => +(a(s) !== b(s)), relation: 'not ', quantity: (n) => `other than ${n}`, mirror: '!=' },
  '<': { read: (a, b) => (s) => +(a(s) < b(s)), relation: 'less than ', quantity: (n) => orFewer(n - 1), mirror: '>' },
  '<=': { read: (a, b) => (s) => +(a(s) <= b(s)), relation: 'at most ', quantity: orFewer, mirror: '>=' },
  '>': {
    read: (a, b) => (s) => +(a(s) > b(s)),
    relation: 'more than ',
    quantity: (n) => `${n + 1} or more`,
    mirror: '<',
  },
  '>=': {
    read: (a, b) => (s) => +(a(s) >= b(s)),
    relation: 'at least ',
    quantity: (n) => `${n} or more`,
    mirror: '<=',
  },
};

const DENIALS: Readonly<Record<string, string>> = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** `tier 3`, `of tier 2 or lower`, `of your shop's tier`. */
function sayTier(operator: string, { value, text }: Expression): Trait {
  const { relation, quantity } = COMPARISONS[operator];
  if (value === undefined || operator === '!=')
    return { suffix: operator === '=' && text.endsWith(' tier') ? `of ${text}` : `whose tier is ${relation}${text}` };
  if (operator === '=') return { adjective: `tier ${value}` };
  return {
    suffix: `of tier ${quantity(value).replace('less', 'lower').replace('more', 'higher').replace(/^no$/, '0')}`,
  };
}

function sayComparison(operator: string, left: Expression, right: Expression): Pick<Expression, 'text' | 'traits'> {
  const { relation, quantity } = COMPARISONS[operator];
  if (left.counted !== undefined && right.value !== undefined) {
    const some = operator === '!=' && right.value === 0;
    return { text: left.counted.say(some ? '1 or more' : quantity(right.value).replace('less', 'fewer')) };
  }
  if (left.clock !== undefined && right.value !== undefined && operator !== '!=') {
    const when = quantity(right.value).replace('more', 'later').replace('less', 'earlier').replace('exactly ', '');
    return { text: `it is ${left.clock} ${when.replace(/^no$/, '0')}` };
  }
  const link = relation || (right.value === undefined ? 'equal to ' : '');
  const text = `${left.text} ${left.text.endsWith(' points') ? 'are' : 'is'} ${link}${right.text}`;
  if (left.stat === undefined || right.reads & READS_TARGET) return { text };
  if (left.stat === 'tier') return { text, traits: [sayTier(operator, right)] };
  if (right.value === undefined || operator === '!=')
    return { text, traits: [{ suffix: `whose ${left.stat} is ${link}${right.text}` }] };
  const costing = `costing ${operator === '=' ? right.text : quantity(right.value).replace(/^no$/, '0')}`;
  return { text, traits: [{ suffix: left.stat === 'cost' ? costing : `with ${quantity(right.value)} ${left.stat}` }] };
}

export function comparison(operator: string, left: Expression, right: Expression): Expression {
  const { read, mirror } = COMPARISONS[operator];
  if (left.reads === 0 && right.reads !== 0) return comparison(mirror, right, left);
  return {
    read: read(asNumber(left).read, asNumber(right).read),
    truth: true,
    reads: left.reads | right.reads,
    ...sayComparison(operator, left, right),
    denial: sayComparison(DENIALS[operator], left, right),
  };
}

/** `Beast or Demon`: two descriptions of the same shape, as one. */
function either({ traits: a }: Expression, { traits: b }: Expression): Expression['traits'] {
  if (a?.length !== 1 || b?.length !== 1) return undefined;
  const part = (['noun', 'adjective', 'family'] as const).find((name) => a[0][name] && b[0][name]);
  return part && [{ [part]: `${a[0][part]} or ${b[0][part]}` }];
}

export function logic(operator: 'and' | 'or', left: Expression, right: Expression): Expression {
  const [a, b] = [asTruth(left).read, asTruth(right).read];
  const part = (operand: Expression): string => (operand.compound === operator ? operand.text : inner(operand));
  // `the environment is Fire or Ice`
  const subject = /^.+? is (?!not )/.exec(left.text)?.[0];
  const shared =
    operator === 'or' &&
    subject !== undefined &&
    right.text.startsWith(subject) &&
    !left.compound &&
    !right.compound &&
    !right.text.includes(' not ');
  const traitsOf = (operand: Expression): NonNullable<Expression['traits']> =>
    operand.traits ?? [{ clause: part(operand) }];
  return {
    read: operator === 'and' ? (scope) => a(scope) && b(scope) : (scope) => a(scope) || b(scope),
    text: `${part(left)} ${operator} ${part(right).slice(shared ? subject.length : 0)}`,
    truth: true,
    reads: left.reads | right.reads,
    compound: operator,
    traits: operator === 'and' ? [...traitsOf(left), ...traitsOf(right)] : either(left, right),
    printed: left.printed && right.printed,
  };
}

export function not(operand: Expression): Expression {
  const { read, reads, text, traits, denial, printed } = asTruth(operand);
  return {
    read: (scope) => 1 - read(scope),
    truth: true,
    reads,
    printed,
    ...(denial ?? { text: `it is not true that ${inner(operand)}` }),
    denial: operand.compound === undefined ? { text, traits } : undefined,
  };
}
