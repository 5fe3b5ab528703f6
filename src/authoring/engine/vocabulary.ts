/** The words that a ruleset's abilities may use: the shared ones that need no board, and its own counters. */

import type { Dialect } from '../../abilities/dialect.ts';
import type { EffectDefinition } from '../../abilities/effects/effect.ts';
import { adapted, EFFECTS } from '../../abilities/effects/effects.ts';
import { damage } from '../../abilities/play/damage.ts';
import { drawCard, layDeck } from '../../abilities/play/movement.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { cardIn, playerOf } from '../../abilities/play/table.ts';
import { DISCARD, HAND, LARGEST, saturate, type Unit } from '../../abilities/play/unit.ts';
import type { Aim } from '../../abilities/targets.ts';
import { PLAYED, SELF } from '../../abilities/triggers.ts';
import { kind, listOf, object, optional, recordOf, TEXT, WHOLE } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { shuffle } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';
import { capitalise, quote, unknown } from '../../core/words.ts';

export interface Vocabulary {
  /** What the story calls the two players, to anyone but themselves: `['the hero', 'the dragon']`. */
  readonly players: readonly [string, string];
  /** The words of the `type` column, the default first. A `spell` acts once; a `fixture` stays in play. */
  readonly types: Readonly<Record<string, 'spell' | 'fixture'>>;
  /** Numbers that each player has. `block` becomes an effect, and `me.block` and `enemy.block` in expressions. */
  readonly counters?: readonly string[];
  /** The counter that is used up before health is. */
  readonly shield?: string;
  /** The counter that is added to each hit on the opponent. */
  readonly bonus?: string;
  /** A card drawn beyond it is discarded. By default there is none. */
  readonly handLimit?: number;
}

export const VOCABULARY = object<Vocabulary>({
  players: kind('a list of two names', (names) => Array.isArray(names) && names.length === 2),
  types: recordOf(kind('"spell" or "fixture"', (type) => type === 'spell' || type === 'fixture')),
  counters: optional(
    listOf(kind('one word in lower case', (word) => typeof word === 'string' && /^[a-z]+$/.test(word))),
  ),
  shield: optional(TEXT),
  bonus: optional(TEXT),
  handLimit: optional(WHOLE),
});

const SHARED_EFFECTS = [
  'damage',
  'heal',
  'draw',
  'create',
  'choose',
  'discard',
  'return to hand',
  'change cost',
  'gain',
];
const PILES = ['hand', 'deck', 'discard'].flatMap((pile) => [`my ${pile}`, `enemy ${pile}`]);
/** What an expression already reads from a player. */
const READINGS = ['health', 'energy', 'mana', 'points', 'gold', 'cost', 'attack', 'defense'];
/** What a point of a counter is taken to be worth, in card scores. */
const WORTH_OF_A_POINT = 0.7;

export const counterOf = (player: Unit, place: number): number => player.others?.[place] ?? 0;

export function setCounter(player: Unit, place: number, value: number): void {
  player.others ??= [];
  while (player.others.length < place) player.others.push(0);
  player.others[place] = Math.max(0, saturate(value));
}

export function placeOfCounter({ counters = [] }: Vocabulary, name: string): number {
  const place = counters.indexOf(name);
  if (place < 0) throw new InputError(capitalise(unknown('counter', String(name), counters)));
  return place;
}

/** Whether all that it aims at is the owner's, or else all the opponent's. */
export const aimsAt = ({ places }: Aim, own: boolean): boolean =>
  places.length > 0 && places.every(({ mine }) => mine === own);

const announce = (scope: Scope, player: Unit, text: string): unknown =>
  scope.log?.push({ type: 'changed', unit: scope.ref(player), text, cause: scope.why() });

function counterEffect(word: string, place: number): EffectDefinition {
  return {
    word,
    inPlace: true,
    summary: `A player gains ${word}, or with a negative amount loses it.`,
    values: 'an amount, such as `3`',
    reach: 'players',
    build(values) {
      const amount = values.signedAmount();
      return {
        amounts: [amount],
        apply(scope, player, amounts) {
          const before = counterOf(player, place);
          setCounter(player, place, before + amounts[0]);
          const change = counterOf(player, place) - before;
          if (change !== 0) announce(scope, player, `${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} ${word}`);
        },
        say(words) {
          const signed = words.signed(amount);
          const gain = aimsAt(words.aim, false) ? 'inflict' : words.order('gain');
          return `${signed.startsWith('−') ? words.order('lose') : gain} ${signed.slice(1)} ${word}`;
        },
        // A designer gives a counter to whichever player it serves the card to.
        worth: (scope, player, amounts) =>
          WORTH_OF_A_POINT * Math.abs(amounts[0]) * (player.owner === scope.seat ? 1 : -1),
      };
    },
  };
}

/** What a player's hit on their opponent comes to. `bonus` is the counter's place, or -1. */
export const boosted = (attacker: Unit, bonus: number, amount: number): number =>
  amount > 0 && bonus >= 0 ? amount + counterOf(attacker, bonus) : amount;

/** With only two players to hit, the text names neither, and so reads the same from both sides of the table. */
function damageEffect(bonus: number): EffectDefinition {
  return adapted('damage', ({ say, amounts: [amount] }) => ({
    apply(scope, target, [hit]) {
      const own = target.owner === scope.seat;
      damage(scope, scope.origin, target, own ? hit : boosted(playerOf(scope.table, scope.seat), bonus, hit));
    },
    say(words) {
      const verb = aimsAt(words.aim, false) ? 'deal' : aimsAt(words.aim, true) ? 'take' : undefined;
      return verb === undefined ? say(words) : `${verb} ${words.amount(amount)} damage`;
    },
  }));
}

/** Draws cards. An empty deck is made anew from the discard pile. */
export function drawCards(scope: Scope, seat: Seat, count: number): void {
  const side = scope.table.sides[seat];
  // No card is drawn twice in one go, though a full hand sends it straight back to the discard pile.
  for (let left = Math.min(count, side.deck.length + side.discard.length); left > 0; left--) {
    if (side.deck.length === 0) {
      layDeck(scope, seat, shuffle(scope.table.rng, side.discard.splice(0).map(cardIn)));
      announce(scope, side.player, 'shuffles the discard pile into a new deck');
    }
    drawCard(scope, seat);
  }
}

export function dialectOf(ruleset: string, vocabulary: Vocabulary): Dialect {
  const { counters = [], types, handLimit = LARGEST } = vocabulary;
  const taken = counters.find((word) => READINGS.includes(word) || EFFECTS.some((effect) => effect.word === word));
  if (taken !== undefined)
    throw new InputError(`${quote(taken)} already has a meaning. Give the counter another name.`);
  if (Object.keys(types).length === 0) throw new InputError('Name at least one type of card.');
  const [shield, bonus] = [vocabulary.shield, vocabulary.bonus].map((name) =>
    name === undefined ? -1 : placeOfCounter(vocabulary, name),
  );
  return {
    ruleset,
    stats: ['attack', 'defense', 'cost'].map((id) => ({ id, name: id })),
    combat: true,
    moments: ['played', 'turn start', 'turn end', 'passive'],
    effects: [...SHARED_EFFECTS, ...counters],
    locations: ['me', 'enemy', 'all players', ...PILES],
    keywords: [],
    lacks: ['required', 'adjacent', 'ahead', 'behind', 'opposite'],
    resource: 'energy',
    boardLimit: 0,
    handLimit,
    noun: 'card',
    deckNoun: 'deck',
    turnNoun: 'turn',
    types: Object.keys(types),
    fleetingTypes: Object.keys(types).filter((type) => types[type] === 'spell'),
    alwaysAsks: true,
    ownEffects: [damageEffect(bonus), ...counters.map(counterEffect)],
    readings: new Map(counters.map((noun, place) => [noun, { noun, read: (unit) => counterOf(unit, place) }])),
    overdraw: drawCards,
    absorb(scope, target, amount, landing) {
      const stopped = shield < 0 ? 0 : Math.min(amount, counterOf(target, shield));
      if (landing && stopped > 0) {
        setCounter(target, shield, counterOf(target, shield) - stopped);
        announce(scope, target, `blocks ${stopped} damage`);
      }
      return amount - stopped;
    },
    findFault: ({ moment, hears, aim, effect }) =>
      (aim.pick === 'chosen' || effect.offer !== undefined) && !(moment === PLAYED && hears === SELF)
        ? ['trigger', 'a player can be asked to choose only as they play the card. Use "this played".']
        : undefined,
    furnish(scope) {
      for (const [seat, { player, hand, discard }] of scope.table.sides.entries()) {
        player.others = counters.map((_, place) => (place === bonus || (place === shield && seat === 1) ? 0 : 3));
        layDeck(scope, seat, [0, 0, 0]);
        hand.push(scope.make(0, seat, HAND));
        discard.push(scope.make(0, seat, DISCARD));
      }
    },
  };
}
