import { parseNumber } from '../core/reading/sheet.ts';

import { fold, quote } from '../core/words.ts';
import { type Charge, refuseLacking, requireResource, WordingError } from './dialect.ts';

import type { Expression } from './expressions/expression.ts';
import { certain, parseAmount } from './expressions/parser.ts';
import { READS_TARGET, type Reading } from './expressions/terms.ts';
import { LARGEST } from './play/unit.ts';
import { unknownWord } from './reading/hints.ts';

export const MODIFIERS = {
  repeat: '`repeat 2`: it happens twice, with its targets found afresh. The count may be an expression.',
  permanent: 'A change to a card outlasts the Pantheon combat in which it is made. Anywhere else, changes stay anyway.',
  'this turn': 'The change ends with the turn.',
  'once per turn': 'It acts at most once in each turn.',
  limit: '`limit 3`: it acts at most 3 times on one card.',
  every: '`every 3`: it acts on every third occasion that meets its condition, counted on each card.',
  or: "It and the card's previous row are options: one of them happens, at random. Any number of rows can be joined so.",
  chance: '`chance 50%`: it acts only that often.',
  cost: '`cost 2`: its owner pays 2 mana, and it does not act if they cannot.',
  required:
    'On `this played`: the card cannot be played unless the ability has all its targets. It makes an extra cost.',
} as const;

export interface Modifiers {
  readonly repeat: Expression | undefined;
  readonly permanent: boolean;
  readonly thisTurn: boolean;
  readonly oncePerTurn: boolean;
  readonly limit: number;
  readonly every: number;
  readonly or: boolean;
  /** In percent. */
  readonly chance: number;
  readonly cost: number;
  /** How the cost is paid, where the dialect has its own way. */
  readonly charge: Charge | undefined;
  readonly required: boolean;
}

export const NO_MODIFIERS: Modifiers = {
  repeat: undefined,
  permanent: false,
  thisTurn: false,
  oncePerTurn: false,
  limit: LARGEST,
  every: 1,
  or: false,
  chance: 100,
  cost: 0,
  charge: undefined,
  required: false,
};

const FLAGS = {
  permanent: 'permanent',
  'this turn': 'thisTurn',
  'once per turn': 'oncePerTurn',
  required: 'required',
  or: 'or',
} as const;
const EXAMPLES = ['repeat 2', 'limit 3', 'every 3', 'chance 50%', 'cost 2', ...Object.keys(FLAGS)];

function count(word: string, typed: string): number {
  const value = parseNumber(typed);
  if (value !== undefined && Number.isInteger(value) && value >= 1 && value <= LARGEST) return value;
  throw new WordingError(`"${word}" needs a whole number of 1 or more, as in "${word} 2".`);
}

function percent(typed: string): number {
  const value = typed.endsWith('%') ? parseNumber(typed.slice(0, -1).trim()) : undefined;
  if (value !== undefined && value >= 0 && value <= 100) return value;
  throw new WordingError(`${quote(`chance ${typed}`.trim())} needs a percentage from 0% to 100%, as in "chance 50%".`);
}

function repeats(typed: string, reading: Reading): Expression {
  const times = typed === '' ? undefined : certain(parseAmount(typed, { ...reading, subject: 'cause' }));
  if (times?.reads !== undefined && times.reads & READS_TARGET)
    throw new WordingError('"repeat" is counted before there is a target.');
  if (times === undefined || (times.value ?? 1) < 1)
    throw new WordingError('"repeat" needs a count of 1 or more, as in "repeat 2".');
  return times;
}

function parseOne(item: string, reading: Reading): Partial<Modifiers> {
  const typed = fold(item).replace(/\bround$/, 'turn');
  refuseLacking(reading.dialect, typed);
  if (Object.hasOwn(FLAGS, typed)) return { [FLAGS[typed as keyof typeof FLAGS]]: true };
  const [, word, rest] = /^(\S*) ?(.*)$/.exec(typed) as RegExpExecArray;
  if (word === 'repeat') return { repeat: repeats(rest, reading) };
  if (word === 'limit') return { limit: count(word, rest) };
  if (word === 'every') return { every: count(word, rest) };
  if (word === 'chance') return { chance: percent(rest) };
  if (word !== 'cost') throw unknownWord('modifiers', item, EXAMPLES);
  const charge = reading.dialect.readCharge?.(rest);
  if (charge !== undefined) return { cost: charge.total, charge };
  return { cost: count(word, rest.replace(` ${requireResource(reading.dialect, 'cost')}`, '')) };
}

export function parseModifiers(items: readonly string[], reading: Reading): Modifiers {
  const given: Partial<Modifiers> = {};
  for (const item of items) {
    const one = parseOne(item, reading);
    if (Object.keys(one)[0] in given) throw new WordingError(`${quote(item)} repeats an earlier modifier. Keep one.`);
    Object.assign(given, one);
  }
  if (given.permanent && given.thisTurn)
    throw new WordingError('"permanent" and "this turn" cannot go together. Keep one.');
  if (given.every && (given.chance !== undefined || given.oncePerTurn || given.cost || given.required))
    throw new WordingError(
      '"every" counts each occasion, so it cannot go with "chance", "once per turn", "cost" or "required".',
    );
  return { ...NO_MODIFIERS, ...given };
}
