/** The words that a ruleset's abilities may use: the shared ones that its cards have a use for, and its own counters. */
import type { Dialect } from '../../abilities/dialect.ts';
import { EFFECTS } from '../../abilities/effects/effects.ts';
import { LARGEST_BOARD, layDeck } from '../../abilities/play/movement.ts';
import { DISCARD, GONE, HAND, LARGEST } from '../../abilities/play/unit.ts';
import { ACTIVATED, PLAYED, SELF } from '../../abilities/triggers.ts';
import { FLAG, type Kind, kind, listOf, NUMBER, object, optional, recordOf, TEXT } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { capitalise, quote, unknown } from '../../core/words.ts';
import { SKIRMISH_WORDS, STATS } from '../../rulesets/skirmish/dialect.ts';
import { announce, counterEffect, counterOf, damageEffect, drawCards, setCounter } from './effects.ts';

export interface Vocabulary {
  /** What the story calls the players, from 2 to 8, to anyone but themselves: `['the hero', 'the dragon']`. */
  readonly players: readonly string[];
  /** The words of the `type` column, the default first. A `spell` acts once, a `fixture` stays in play, and a `monster` fights. */
  readonly types: Readonly<Record<string, 'spell' | 'fixture' | 'monster'>>;
  /** Numbers that each player has. `block` becomes an effect, and `me.block` and `enemy.block` in expressions. */
  readonly counters?: readonly string[];
  /** By counter: what a point is worth to `player.worth` and card scores, where one of damage is 0.6. Default 0.7. */
  readonly worth?: Readonly<Record<string, number>>;
  /** The counter that is used up before health is. */
  readonly shield?: string;
  /** The counter that is added to each hit on the opponent. */
  readonly bonus?: string;
  /** A card drawn beyond it is discarded. By default there is none. */
  readonly handLimit?: number;
  /** Whether an empty deck is made anew from the discard pile. By default it is. */
  readonly reshuffle?: boolean;
  /** The most monsters that a player can have. By default there is no limit. */
  readonly boardLimit?: number;
  /** Whether an attacked monster hits its attacker too. By default not. */
  readonly strikeBack?: boolean;
  /** Whether a player who has monsters can be attacked. By default not. */
  readonly attackPastMonsters?: boolean;
}

const upTo = (most: number): Kind =>
  optional(
    kind(
      `a whole number from 1 to ${most}`,
      (count) => Number.isInteger(count) && Number(count) >= 1 && Number(count) <= most,
    ),
  );

export const VOCABULARY = object<Vocabulary>({
  players: (names, name) =>
    listOf(TEXT)(names, name) ??
    kind('a list of 2 to 8 names', (list) => Object(list).length >= 2 && Object(list).length <= 8)(names, name),
  types: recordOf(
    kind('"spell", "fixture" or "monster"', (type) => ['spell', 'fixture', 'monster'].includes(type as string)),
  ),
  counters: optional(
    listOf(kind('one word in lower case', (word) => typeof word === 'string' && /^[a-z]+$/.test(word))),
  ),
  worth: optional(recordOf(NUMBER)),
  shield: optional(TEXT),
  bonus: optional(TEXT),
  handLimit: upTo(LARGEST),
  reshuffle: optional(FLAG),
  boardLimit: upTo(LARGEST_BOARD),
  strikeBack: optional(FLAG),
  attackPastMonsters: optional(FLAG),
});

const WITHOUT_MONSTERS = {
  moments: ['played', 'turn start', 'turn end', 'passive'],
  effects: ['damage', 'heal', 'draw', 'create', 'choose', 'discard', 'return to hand', 'change cost', 'gain'],
  locations: SKIRMISH_WORDS.locations.filter((word) => !word.includes('board')),
  keywords: [],
  lacks: ['required', 'adjacent', 'ahead', 'behind', 'opposite'],
};
/** What an expression already reads from a player. */
const READINGS = ['health', 'energy', 'mana', 'points', 'gold', 'cost', 'attack', 'defense'];
const WORTH_OF_A_POINT = 0.7;

export function placeOfCounter({ counters = [] }: Vocabulary, name: string): number {
  const place = counters.indexOf(name);
  if (place < 0) throw new InputError(capitalise(unknown('counter', String(name), counters)));
  return place;
}

export const hasMonsters = ({ types }: Vocabulary): boolean => Object.values(types).includes('monster');

export function dialectOf(ruleset: string, vocabulary: Vocabulary): Dialect {
  const { counters = [], worth = {}, types, handLimit = LARGEST, boardLimit = LARGEST, reshuffle = true } = vocabulary;
  const monsters = hasMonsters(vocabulary);
  const words = monsters ? SKIRMISH_WORDS : WITHOUT_MONSTERS;
  const taken = counters.find((word) => READINGS.includes(word) || EFFECTS.some((effect) => effect.word === word));
  if (taken !== undefined)
    throw new InputError(`${quote(taken)} already has a meaning. Give the counter another name.`);
  if (Object.keys(types).length === 0) throw new InputError('Name at least one type of card.');
  const [shield, bonus] = [vocabulary.shield, vocabulary.bonus].map((name) =>
    name === undefined ? -1 : placeOfCounter(vocabulary, name),
  );
  for (const name of Object.keys(worth)) placeOfCounter(vocabulary, name);
  return {
    ...words,
    ruleset,
    stats: STATS.map((id) => ({ id, name: id })),
    combat: true,
    effects: [...words.effects, ...counters],
    resource: 'energy',
    boardLimit: monsters ? boardLimit : 0,
    handLimit,
    noun: monsters ? 'monster' : 'card',
    deckNoun: 'deck',
    turnNoun: 'turn',
    types: Object.keys(types),
    fleetingTypes: Object.keys(types).filter((type) => types[type] === 'spell'),
    alwaysAsks: true,
    ownEffects: [
      damageEffect(bonus, monsters),
      ...counters.map((word, place) => counterEffect(word, place, worth[word] ?? WORTH_OF_A_POINT)),
    ],
    readings: new Map(counters.map((noun, place) => [noun, { noun, read: (unit) => counterOf(unit, place) }])),
    overdraw: (scope, seat, count) => drawCards(scope, seat, count, reshuffle),
    absorb(scope, target, amount, landing) {
      const stopped = shield < 0 ? 0 : Math.min(amount, counterOf(target, shield));
      if (landing && stopped > 0) {
        setCounter(target, shield, counterOf(target, shield) - stopped);
        if (scope.log) announce(scope, target, `blocks ${stopped} damage`);
      }
      return amount - stopped;
    },
    findFault: ({ moment, hears, aim, effect }) =>
      (aim.pick === 'chosen' || effect.offer !== undefined) &&
      !(moment === PLAYED && hears === SELF) &&
      moment !== ACTIVATED
        ? ['trigger', 'a player can be asked to choose only as they play or activate the card. Use "this played".']
        : undefined,
    furnish(scope) {
      // For abilities that wait for a card to be played.
      if (!monsters) scope.table.spell = scope.make(0, 0, GONE);
      for (const [seat, { player, hand, discard }] of scope.table.sides.entries()) {
        player.others = counters.map((_, place) => (place === bonus || (place === shield && seat === 1) ? 0 : 3));
        layDeck(scope, seat, [0, 0, 0]);
        hand.push(scope.make(0, seat, HAND));
        discard.push(scope.make(0, seat, DISCARD));
      }
    },
  };
}
