import { fold } from '../core/words.ts';
import { type Dialect, refuseLacking, requireHonoured, WordingError } from './dialect.ts';

import { unknownWord } from './reading/hints.ts';

/** A point at which abilities can act: something that happens to a card, or a time. */
export interface Moment {
  readonly word: string;
  readonly summary: string;
  /** For what happens to a card: how its subject is said to do it. For a time: the whole phrase. */
  readonly phrase: string;
  readonly hasSubject: boolean;
  /** What to call the other card involved, where there is one. */
  readonly foe?: string;
  /** What `num.event.amount` is, where there is one. */
  readonly amount?: string;
  /** Roughly how often it comes in a card's life, for the card's score. */
  readonly frequency: number;
}

const event = (
  word: string,
  phrase: string,
  frequency: number,
  summary: string,
  more: Partial<Moment> = {},
): Moment => ({
  word,
  phrase,
  frequency,
  summary,
  hasSubject: true,
  ...more,
});
const time = (word: string, phrase: string, frequency: number, summary: string): Moment =>
  event(word, phrase, frequency, summary, { hasSubject: false });

/** The constants below are places in this list. */
export const MOMENTS: readonly Moment[] = [
  event('played', 'is played', 1, 'It is played from the hand.'),
  event('summoned', 'is summoned', 1, 'It arrives on the board in any way, playing included.'),
  event('dies', 'dies', 0.8, 'It is destroyed on the board. `foe` is its killer.', { foe: 'its killer' }),
  event('damaged', 'takes damage', 1.2, 'It takes damage above 0. `foe` is the source.', {
    foe: 'the source of the damage',
    amount: 'the damage taken',
  }),
  event('healed', 'is healed', 0.3, 'Some of its damage is healed.', { amount: 'the amount healed' }),
  event('attacks', 'attacks', 1, 'It attacks, before any damage. `foe` is its target.', { foe: 'its target' }),
  event('attacked', 'is attacked', 1, 'It is attacked, before any damage. `foe` is the attacker.', {
    foe: 'the attacker',
  }),
  event('kills', 'destroys a monster', 0.5, 'Its attack or ability destroys a monster, which is `foe`.', {
    foe: 'the destroyed monster',
  }),
  event('wins round', 'wins a round', 0.4, 'It scores more than the opposing card, which is `foe`.', {
    foe: 'the opposing card',
  }),
  event('loses round', 'loses a round', 0.4, 'It scores less than the opposing card, which is `foe`.', {
    foe: 'the opposing card',
  }),
  time('turn start', 'At the start of your turn', 1, "Its owner's turn starts, before the draw."),
  time('turn end', 'At the end of your turn', 1.8, "Its owner's turn ends."),
  time('activated', 'Activate', 1.5, 'Its owner chooses to use it, at most once a turn.'),
  time('passive', '', 1, 'Always, while the card is on the board.'),
  event('bought', 'is bought', 1, 'It is bought from the shop.'),
  event('sold', 'is sold', 1, 'It is sold.'),
  event('merged', 'is merged', 0.3, 'Three copies merge into it.'),
  time('combat start', 'At the start of combat', 1, 'A fight begins.'),
  event('has attacked', 'has attacked', 1, 'Its attack has dealt its damage. `foe` is its target.', {
    foe: 'its target',
  }),
  event('loses shield', 'loses its Shield', 0.5, 'Its Shield stops a hit. `foe` is the source.', {
    foe: 'the source of the hit',
  }),
  time('reroll', 'When you reroll', 2, 'Its owner rerolls the shop. The new cards are there.'),
  time('shop upgraded', 'When you upgrade the shop', 0.5, "Its owner raises the shop's tier."),
  event('leaves play', 'leaves play', 0.9, 'It is destroyed or replaced, or is sent from play to a hand or deck.'),
];

const momentNamed = (word: string): number => MOMENTS.findIndex((moment) => moment.word === word);

export const PLAYED = 0;
export const SUMMONED = 1;
export const DIES = 2;
export const DAMAGED = 3;
export const HEALED = 4;
export const ATTACKS = 5;
export const ATTACKED = 6;
export const KILLS = 7;
export const WINS_ROUND = 8;
export const LOSES_ROUND = 9;
export const TURN_START = 10;
export const TURN_END = 11;
export const ACTIVATED = 12;
export const ALWAYS = 13;
/** No moment, but a bit beside theirs: for a card that has a `restless` passive. */
export const RESTLESS = 1 << 29;
export const COMBAT_START = 17;
export const HAS_ATTACKED = 18;
export const LOSES_SHIELD = momentNamed('loses shield');
export const BOUGHT = momentNamed('bought');
export const SOLD = momentNamed('sold');
export const MERGED = momentNamed('merged');
export const LEAVES = momentNamed('leaves play');
export const REROLL = momentNamed('reroll');
export const SHOP_UPGRADED = momentNamed('shop upgraded');

/** In a game with a shop: whether a moment comes only there, and never in a combat. */
export const isShopping = (moment: number): boolean =>
  /^(played|bought|sold|merged|turn start|turn end|reroll|shop upgraded)$/.test(MOMENTS[moment].word);

/** Whose doings a trigger hears, as bits. */
export const SELF = 1;
export const FRIENDS = 2;
export const ENEMIES = 4;
export const ALLIES = 8;
export const AHEAD = 16;
export const BEHIND = 32;

export const SUBJECTS = [
  { word: 'this', hears: SELF, summary: 'The card itself.' },
  { word: 'friend', hears: FRIENDS, summary: 'Another card on its side; never the card itself.' },
  { word: 'enemy', hears: ENEMIES, summary: 'A card on the other side.' },
  { word: 'any', hears: SELF | FRIENDS | ALLIES | ENEMIES, summary: 'Any card, itself included.' },
  {
    word: 'ally',
    hears: FRIENDS | ALLIES,
    summary: "In a game with teams: another card of its owner's, or of an ally's.",
  },
  { word: 'friend ahead', hears: AHEAD, summary: 'Its neighbour to the left.' },
  { word: 'friend behind', hears: BEHIND, summary: 'Its neighbour to the right.' },
  { word: 'adjacent friend', hears: AHEAD | BEHIND, summary: 'Its neighbour on either side.' },
] as const;

export interface Trigger {
  /** A place in `MOMENTS`. */
  readonly moment: number;
  readonly hears: number;
}

const TRIGGERS: ReadonlyMap<string, Trigger> = new Map(
  MOMENTS.flatMap(({ word, hasSubject }, moment): [string, Trigger][] =>
    hasSubject
      ? SUBJECTS.map((subject) => [`${subject.word} ${word}`, { moment, hears: subject.hears }])
      : [[word, { moment, hears: SELF }]],
  ),
);

export function parseTrigger(text: string, dialect: Dialect): Trigger {
  const typed = fold(text);
  const trigger = TRIGGERS.get(typed);
  if (trigger !== undefined) {
    requireHonoured(dialect, 'moments', MOMENTS[trigger.moment].word);
    refuseLacking(dialect, ...typed.split(' ').slice(0, 2));
    if (trigger.hears === (FRIENDS | ALLIES) && !dialect.teams)
      throw new WordingError(`a ${dialect.ruleset} game has no allies. Use the subject "friend".`);
    if (trigger.hears >= AHEAD && /bought|merged/.test(typed))
      throw new WordingError('that card is not on the board then, so it has no neighbours. Use the subject "friend".');
    return trigger;
  }
  if (typed === '') throw new WordingError('say when the ability acts, such as "this played" or "turn start".');
  if (TRIGGERS.has(`this ${typed}`))
    throw new WordingError(`"${typed}" needs a subject. Did you mean "this ${typed}"?`);
  const known = [...TRIGGERS].filter(([, { moment }]) => dialect.moments.includes(MOMENTS[moment].word));
  throw unknownWord(
    'trigger',
    text,
    known.map(([word]) => word),
  );
}
