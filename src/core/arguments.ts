/** Checks what the library is given by plain JavaScript, where no compiler has. Ranges are each function's own affair. */
import { InputError } from './errors.ts';
import { quote, unknown } from './words.ts';

/** Gives what is wrong with a value, if anything is. `name` is what the message calls it. */
export type Kind = (value: unknown, name: string) => string | undefined;

function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (value instanceof Promise) return 'a promise (put "await" before it)';
  if (typeof value === 'function') return 'a function';
  return Array.isArray(value) ? 'a list' : isObject(value) ? 'this object' : String(value);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Promise);

export const kind =
  (what: string, holds: (value: unknown) => boolean): Kind =>
  (value, name) =>
    holds(value) ? undefined : `${name} must be ${what}, not ${shown(value)}.`;

/** An object that the library made, which is known by some of its keys. */
export const made = (what: string, ...keys: string[]): Kind =>
  kind(what, (value) => isObject(value) && keys.every((key) => value[key] !== undefined));

export const ANY: Kind = () => undefined;
export const TEXT = kind('text', (value) => typeof value === 'string');
export const NUMBER = kind('a number', (value) => typeof value === 'number' && !Number.isNaN(value));
export const WHOLE = kind('a whole number', Number.isInteger);
export const FLAG = kind('true or false', (value) => typeof value === 'boolean');
export const FUNCTION = kind('a function', (value) => typeof value === 'function');
export const OBJECT = made('an object');
export const GAME = made('a game, as loadGame or readGame gives', 'cards', 'modes', 'source');

export const optional =
  (inner: Kind): Kind =>
  (value, name) =>
    value === undefined ? undefined : inner(value, name);

export const nullable =
  (inner: Kind): Kind =>
  (value, name) =>
    value === null ? undefined : inner(value, name);

function firstFault(parts: Iterable<readonly [Kind, unknown, string]>): string | undefined {
  for (const [check, value, name] of parts) {
    const fault = check(value, name);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

export const listOf =
  (item: Kind): Kind =>
  (value, name) =>
    kind('a list', Array.isArray)(value, name) ??
    firstFault(Array.from(value as unknown[], (one, at) => [item, one, `${name}[${at}]`]));

export const recordOf =
  (item: Kind): Kind =>
  (value, name) =>
    OBJECT(value, name) ??
    firstFault(Object.entries(value as object).map(([key, one]) => [item, one, `${name}.${key}`]));

/** An object with these fields, and perhaps others. */
export const having =
  (fields: Readonly<Record<string, Kind>>): Kind =>
  (value, name) =>
    OBJECT(value, name) ??
    firstFault(
      Object.entries(fields).map(([key, field]) => [field, Reflect.get(value as object, key), `${name}.${key}`]),
    );

/** An object with no other fields, as a misspelt one would be ignored. A field added to `Shape` must be added here. */
export const object =
  <Shape>(fields: Readonly<Record<keyof Shape, Kind>>): Kind =>
  (value, name) => {
    const stray = isObject(value) && Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    return stray ? unknown('option', stray, Object.keys(fields)) : having(fields)(value, name);
  };

/** As `object`, when it and each of its fields may be left out. */
export function options<Shape>(fields: Readonly<Record<keyof Shape, Kind>>): Kind {
  const entries = Object.entries<Kind>(fields).map(([key, field]) => [key, optional(field)]);
  return optional(object(Object.fromEntries(entries)));
}

/** Throws an `InputError` for the first wrong argument. `parameters` are in order. */
export function requireArguments(
  caller: string,
  parameters: Readonly<Record<string, Kind>>,
  given: readonly unknown[],
): void {
  const fault = firstFault(Object.entries(parameters).map(([name, check], at) => [check, given[at], name]));
  if (fault !== undefined) throw new InputError(`${caller}(${Object.keys(parameters).join(', ')}): ${fault}`);
}
