/** The lines that describe a position, whether to set it up or to expect it. */
import { InputError } from '../core/errors.ts';
import type { Seat } from '../core/ruleset.ts';
import type { StagedCard, StagedPosition } from '../core/staging.ts';
import { counted, unknown } from '../core/words.ts';
import { type Names, ownerName, playerName, wholeNumber } from './names.ts';
import type { Step } from './run.ts';

const TURN_KEYS = ['turn', 'whose turn'];

/** Splits a key such as `enemy board`. `others` are the other keys that would have been right in its place. */
function readKey(names: Names, key: string, others: readonly string[]): [Seat, string] {
  const facts = [...names.stage.amounts, ...names.stage.piles];
  const [seat, fact] = names.owner(key);
  if (seat !== undefined && facts.includes(fact)) return [seat, fact];
  const owned = [0, 1].flatMap((owner) => facts.map((name) => `${ownerName(owner)} ${name}`));
  throw new InputError(unknown('word', key, [...owned, ...TURN_KEYS, ...others]));
}

/** The position with one more line's worth in it. */
export function withLine(
  names: Names,
  position: StagedPosition,
  { key, value }: { readonly key: string; readonly value: string },
  others: readonly string[],
): StagedPosition {
  if (key === 'whose turn') return { ...position, active: names.player(value) };
  if (key === 'turn') {
    if (wholeNumber(value) === 0) throw new InputError('turns are counted from 1.');
    return { ...position, turn: wholeNumber(value) };
  }
  const [seat, fact] = readKey(names, key, others);
  const { amounts, piles } = position.sides[seat];
  const side = names.stage.amounts.includes(fact)
    ? { amounts: { ...amounts, [fact]: wholeNumber(value) }, piles }
    : { amounts, piles: { ...piles, [fact]: names.cards(value) } };
  return { ...position, sides: position.sides.with(seat, side) };
}

const agrees = (asked: object, actual: object): boolean =>
  Object.entries(asked).every(([name, value]) => Reflect.get(actual, name) === value);

const isAsAsked = (asked: StagedCard, actual: StagedCard): boolean =>
  asked.card === actual.card && agrees(asked.numbers, actual.numbers) && agrees(asked.marks, actual.marks);

export function positionStep(names: Names, key: string, value: string, others: readonly string[]): Step {
  if (key === 'whose turn') {
    const seat = names.player(value);
    return ({ position }) => (position.active === seat ? undefined : playerName(position.active));
  }
  if (key === 'turn') {
    const turn = wholeNumber(value);
    return ({ position }) => (position.turn === turn ? undefined : String(position.turn));
  }
  const [seat, fact] = readKey(names, key, others);
  if (names.stage.amounts.includes(fact)) {
    const amount = wholeNumber(value, true);
    return ({ position }) => {
      const actual = position.sides[seat].amounts[fact];
      return actual === amount ? undefined : String(actual);
    };
  }
  const count = /^(\d+) cards?$/.exec(value)?.[1];
  const asked = count === undefined ? names.cards(value) : [];
  return ({ position }) => {
    const actual = position.sides[seat].piles[fact];
    if (count !== undefined) return actual.length === Number(count) ? undefined : counted(actual.length, 'card');
    if (actual.length === asked.length && asked.every((card, at) => isAsAsked(card, actual[at]))) return undefined;
    return actual.map((card, at) => names.say(card, asked[at])).join(', ') || 'empty';
  };
}
