/** A score group's formula, such as `A + B * X^2`. Unlike an ability's expressions, it keeps fractions. */

import { WordingError } from '../../../abilities/dialect.ts';
import { fold, quote, series } from '../../../core/words.ts';

/** What a formula may name. `a`, `b` and `c` are the constants of the part being scored. */
const VARIABLES = ['x', 'y', 'worth', 'cost', 'price', 'a', 'b', 'c'] as const;
export type Variables = Readonly<Record<(typeof VARIABLES)[number], number>>;

export interface Formula {
  /** As people read it, with the numbers put in: `5 + 5 × 2²`. */
  working(variables: Variables): string;
  /** Always finite: dividing by 0 gives 0. */
  value(variables: Variables): number;
}

type Term = (variables: Variables) => number;
type Operator = (left: number, right: number) => number;

const LONGEST_FORMULA = 200;
const LARGEST = 1e15;
const TOKEN = /\d*\.\d+|\d+|[a-z]+|\S/g;
const LEVELS: readonly ReadonlyMap<string, Operator>[] = [
  new Map([
    ['+', (left, right) => left + right],
    ['-', (left, right) => left - right],
  ]),
  new Map([
    ['*', (left, right) => left * right],
    ['/', (left, right) => (right === 0 ? 0 : left / right)],
  ]),
];

/** A power keeps its base's sign, so that a drawback stays one when it is squared. */
const raised: Operator = (base, power) => Math.sign(base) * Math.abs(base) ** power;

function sayWorking(tokens: readonly string[], variables: Variables): string {
  const filled = tokens.map((token) => String(VARIABLES.includes(token as 'x') ? variables[token as 'x'] : token));
  return filled
    .join(' ')
    .replace(/^0 \+ | \+ [\d.]+ \* 0(?= [+)])/g, '')
    .replace(/ \/ \( 1 \)/, '')
    .replaceAll('*', '×')
    .replaceAll('-', '−')
    .replace(/ \^ 2(?![\d.])/g, '²')
    .replace(/(?<=\() | (?=\))| (?=\^)|(?<=\^) /g, '');
}

/** Throws a `WordingError`. */
export function parseFormula(text: string): Formula {
  if (text.length > LONGEST_FORMULA) throw new WordingError(`a formula may have ${LONGEST_FORMULA} characters.`);
  const tokens = fold(text).replace(/[·×]/g, '*').replaceAll('²', '^2').match(TOKEN) ?? ([] as string[]);

  const spelling = [...tokens];

  function stray(token: string | undefined): never {
    const names = series(['X', 'Y', 'worth', 'cost', 'price', 'A', 'B', 'C']);
    const fault = token === undefined ? 'this formula stops short' : `${quote(token)} is out of place`;
    throw new WordingError(`${fault}. Use numbers, + - * / ^, brackets, and ${names}, as in "A + B * X^2".`);
  }

  function atom(): Term {
    const token = tokens.shift();
    if (token === '(') {
      const inner = chain(0);
      return tokens[0] === ')' && tokens.shift() ? inner : stray(tokens[0]);
    }
    const name = VARIABLES.find((variable) => variable === token);
    if (name !== undefined) return (variables) => variables[name];
    const number = Number(token);
    return Number.isNaN(number) ? stray(token) : () => number;
  }

  function factor(): Term {
    if (tokens[0] === '-' && tokens.shift()) {
      const negated = factor();
      return (variables) => -negated(variables);
    }
    const base = atom();
    if (!(tokens[0] === '^' && tokens.shift())) return base;
    const power = factor();
    return (variables) => raised(base(variables), power(variables));
  }

  function chain(level: number): Term {
    if (level === LEVELS.length) return factor();
    let term = chain(level + 1);
    for (let operator = LEVELS[level].get(tokens[0]); operator; operator = LEVELS[level].get(tokens[0])) {
      tokens.shift();
      const [apply, left, right] = [operator, term, chain(level + 1)];
      term = (variables) => apply(left(variables), right(variables));
    }
    return term;
  }

  const whole = chain(0);
  if (tokens.length > 0) stray(tokens[0]);
  return {
    working: (variables) => sayWorking(spelling, variables),
    value: (variables) => Math.max(-LARGEST, Math.min(LARGEST, whole(variables) || 0)),
  };
}
