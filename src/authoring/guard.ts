/** Stands between a person's rules and the engine, so that a mistake in them is a message and never a wrong result. */
import { InputError } from '../core/errors.ts';
import type { Seat } from '../core/ruleset.ts';
import { describeFault } from '../core/thrown.ts';
import { nearest, quote, series, unknown } from '../core/words.ts';
import type { Rules } from './rules.ts';

type AnyRules = Rules<unknown, unknown>;

const MOST_SEATS = 8;
const NEEDED = ['start', 'moves', 'apply', 'winners', 'view', 'sample', 'label'] as const;
const METHODS = [...NEEDED, 'waiting', 'show', 'lead', 'rate', 'turns', 'clone'] as const;
const BOTS = ['easy', 'medium', 'hard'];

export const faultIn = (id: string, fault: string): InputError => new InputError(`The ${id} ruleset ${fault}`);

function shown(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  return typeof value === 'number' ? String(value) : String(JSON.stringify(value)).slice(0, 60);
}

type Expectation = readonly [what: string, holds: (result: unknown, first: unknown, second: unknown) => boolean];

/** What each method must give. */
function expectations(seats: number): Partial<Record<(typeof METHODS)[number], Expectation>> {
  const isSeat = (seat: Seat): boolean => Number.isInteger(seat) && seat >= 0 && seat < seats;
  const areSeats = (list: unknown): list is Seat[] => Array.isArray(list) && list.every(isSeat);
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !('then' in value);
  const state: Expectation = ['a state, as an object', isObject];
  const number: Expectation = ['a number', Number.isFinite];
  return {
    start: state,
    sample: state,
    clone: state,
    lead: number,
    rate: number,
    turns: number,
    view: ['a view, as an object', isObject],
    apply: [
      'nothing, having changed the state in place',
      (result, given) => !(result instanceof Object) || result === given,
    ],
    waiting: [`a list of at least one seat from 0 to ${seats - 1}`, (list) => areSeats(list) && list.length > 0],
    moves: [
      'a list of at least one whole number',
      (list) => Array.isArray(list) && list.length > 0 && list.every(Number.isSafeInteger),
    ],
    winners: [
      `undefined, "draw" or a list of seats from 0 to ${seats - 1}`,
      (won) => won === undefined || won === 'draw' || areSeats(won),
    ],
    label: ['text', (label) => typeof label === 'string'],
    show: ['a list of lines', (lines) => Array.isArray(lines) && lines.every((line) => typeof line === 'string')],
  };
}

function guarded(id: string, name: string, owner: object, expected?: Expectation): (...given: unknown[]) => unknown {
  const method = Reflect.get(owner, name);
  if (typeof method !== 'function') throw faultIn(id, `needs ${quote(name)} to be a function.`);
  // No method takes more than four arguments, and gathering them in a list would cost more than most do.
  return (first, second, third, fourth) => {
    let result: unknown;
    try {
      result = method.call(owner, first, second, third, fourth);
    } catch (thrown) {
      throw new InputError(`The ${id} ruleset failed in "${name}": ${describeFault(thrown)}`, { cause: thrown });
    }
    if (expected === undefined || expected[1](result, first, second)) return result;
    throw faultIn(id, `gave ${shown(result)} from "${name}", which must give ${expected[0]}.`);
  };
}

/** The same rules, checked now for what they lack, and in play for what they throw or give. */
export function guard(id: string, rules: AnyRules): AnyRules {
  if (typeof rules !== 'object' || rules === null || rules instanceof Promise)
    throw faultIn(id, `gave ${shown(rules)} from "read", which must give its rules: { seats, ${NEEDED.join(', ')} }.`);
  const { seats, help, bots = {} } = rules;
  if (!Number.isInteger(seats) || seats < 1 || seats > MOST_SEATS)
    throw faultIn(id, `needs "seats" to be a whole number from 1 to ${MOST_SEATS}.`);
  const lacking = [...NEEDED, ...(seats > 1 ? (['waiting'] as const) : [])].filter((name) => rules[name] === undefined);
  if (lacking.length > 0) throw faultIn(id, `lacks ${series(lacking.map(quote))}. Add to what "read" gives.`);
  const absent = [...METHODS, 'bots'].filter((name) => !(name in rules));
  const slip = Object.keys(rules).find(
    (key) => absent.some((name) => nearest(key, [name]) && key[0] === name[0]) && !['seats', ...METHODS].includes(key),
  );
  if (slip !== undefined) throw faultIn(id, `has an ${unknown('part', slip, absent)}`);
  if (help !== undefined && !Array.isArray(help)) throw faultIn(id, 'needs "help" to be a list of lines.');
  const stray = Object.keys(bots).find((name) => !BOTS.includes(name));
  if (stray !== undefined) throw faultIn(id, `has an ${unknown('bot', stray, BOTS)}`);

  const expected = expectations(seats);
  const legal: Expectation = ['one of the legal moves', (move, _view, moves) => (moves as unknown[]).includes(move)];
  const methods = METHODS.filter((name) => rules[name] !== undefined);
  return {
    seats,
    help,
    bots: Object.fromEntries(Object.keys(bots).map((name) => [name, guarded(id, name, bots, legal)])),
    ...Object.fromEntries(methods.map((name) => [name, guarded(id, name, rules, expected[name])])),
  } as AnyRules;
}
