/** The lines that describe a position, whether to set it up or to expect it. */
import { InputError } from '../core/errors.ts';
import type { Seat } from '../core/ruleset.ts';
import type { StagedCard, StagedPosition } from '../core/staging.ts';
import { counted, unknown } from '../core/words.ts';
import { type Names, ownerName, playerName, wholeNumber } from './names.ts';
import type { Step } from './run.ts';

const turnKey = ({ stage }: Names): string => (stage.simultaneous ? 'round' : 'turn');
const isWhoseTurn = ({ stage }: Names, key: string): boolean => key === 'whose turn' && !stage.simultaneous;

/** Undefined unless the key is one of the stage's circumstances. */
function readCircumstance({ stage: { circumstances = {} } }: Names, key: string, value: string): string | undefined {
  if (!Object.hasOwn(circumstances, key)) return undefined;
  if (!circumstances[key].includes(value)) throw new InputError(unknown(key, value, circumstances[key]));
  return value;
}

/** Splits a key such as `enemy board`. `others` are the other keys that would have been right in its place. */
function readKey(names: Names, key: string, others: readonly string[]): [Seat, string] {
  const facts = [...names.stage.amounts, ...names.stage.piles];
  const [seat, fact] = names.owner(key);
  if (seat !== undefined && facts.includes(fact)) return [seat, fact];
  const owned = [0, 1].flatMap((owner) => facts.map((name) => `${ownerName(owner)} ${name}`));
  const { simultaneous, circumstances = {} } = names.stage;
  const shared = [turnKey(names), ...(simultaneous ? [] : ['whose turn']), ...Object.keys(circumstances)];
  throw new InputError(unknown('word', key, [...owned, ...shared, ...others]));
}

/** The position with one more line's worth in it. */
export function withLine(
  names: Names,
  position: StagedPosition,
  { key, value }: { readonly key: string; readonly value: string },
  others: readonly string[],
): StagedPosition {
  const word = readCircumstance(names, key, value);
  if (word !== undefined) return { ...position, circumstances: { ...position.circumstances, [key]: word } };
  if (isWhoseTurn(names, key)) return { ...position, active: names.player(value) };
  if (key === turnKey(names)) {
    if (wholeNumber(value) === 0) throw new InputError(`${key}s are counted from 1.`);
    return { ...position, turn: wholeNumber(value) };
  }
  const [seat, fact] = readKey(names, key, others);
  const { amounts, piles } = position.sides[seat];
  const side = names.stage.amounts.includes(fact)
    ? { amounts: { ...amounts, [fact]: wholeNumber(value) }, piles }
    : { amounts, piles: { ...piles, [fact]: names.cards(value) } };
  return { ...position, sides: position.sides.with(seat, side) };
}

/** The lines that `withLine` reads as this position. */
export function linesOf(names: Names, { sides, turn, active, circumstances = {} }: StagedPosition): string[] {
  return [
    ...(turn === undefined ? [] : [`${turnKey(names)}: ${turn}`]),
    ...(active === undefined ? [] : [`whose turn: ${playerName(active)}`]),
    ...Object.entries(circumstances).map(([key, word]) => `${key}: ${word}`),
    ...sides.flatMap(({ amounts, piles }, seat) =>
      [
        ...Object.entries(amounts),
        ...Object.entries(piles).map(([pile, cards]) => [
          pile,
          cards.map((card) => names.write(card)).join(', ') || 'empty',
        ]),
      ].map(([fact, value]) => `${ownerName(seat)} ${fact}: ${value}`),
    ),
  ];
}

const agrees = (asked: object, actual: object): boolean =>
  Object.entries(asked).every(([name, value]) => Reflect.get(actual, name) === value);

const isAsAsked = (asked: StagedCard, actual: StagedCard): boolean =>
  asked.card === actual.card && agrees(asked.numbers, actual.numbers) && agrees(asked.marks, actual.marks);

export function positionStep(names: Names, key: string, value: string, others: readonly string[]): Step {
  const word = readCircumstance(names, key, value);
  if (word !== undefined)
    return ({ position: { circumstances } }) =>
      circumstances?.[key] === word ? undefined : (circumstances?.[key] ?? 'none');
  if (isWhoseTurn(names, key)) {
    const seat = names.player(value);
    return ({ position }) => (position.active === seat ? undefined : playerName(position.active));
  }
  if (key === turnKey(names)) {
    const turn = wholeNumber(value);
    return ({ position }) => (position.turn === turn ? undefined : String(position.turn));
  }
  const [seat, fact] = readKey(names, key, others);
  if (names.stage.amounts.includes(fact)) {
    const amount = wholeNumber(value, true);
    return ({ position }) => {
      const actual = position.sides[seat].amounts[fact];
      return actual === amount ? undefined : String(actual ?? 'none yet');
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
