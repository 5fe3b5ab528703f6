/** Noun phrases for rules text. */
import { series } from '../core/words.ts';
import type { Dialect } from './dialect.ts';
import type { Expression } from './expression.ts';
import type { Place } from './locations.ts';
import type { Aim } from './targets.ts';
import type { WordProperty } from './terms.ts';
import { BOARD, DECK, HAND, PLAYER } from './unit.ts';

/** One thing that a filter says of a card. */
export interface Trait {
  /** `Beast` */
  readonly noun?: string;
  /** `damaged` */
  readonly adjective?: string;
  /** `with Taunt` */
  readonly suffix?: string;
  /** `its attack is twice its cost` */
  readonly clause?: string;
}

export function withArticle(noun: string): string {
  return `${/^(?!uni|us[eu]|one|eu)[aeiou]|^(8|11\b|18\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function pluralOf(noun: string): string {
  if (/(undead|folk|fish|fey|sheep|[^s]s)$/i.test(noun)) return noun;
  if (/(ss|sh|ch|x)$/i.test(noun)) return `${noun}es`;
  return /(lf|rf)$/i.test(noun) ? `${noun.slice(0, -1)}ves` : `${noun.replace(/([^aeiou])y$/i, '$1ie')}s`;
}

export function sayTrait(property: WordProperty, word: string, wanted: boolean): Trait {
  if (property === 'keyword') return { suffix: `${wanted ? 'with' : 'without'} ${word}` };
  if (property === 'set') return { suffix: `${wanted ? '' : 'not '}from ${word}` };
  if (!wanted) return { adjective: `non-${word}` };
  return property === 'rarity' ? { adjective: word } : { noun: word };
}

/** `friendly damaged Beasts with Taunt`. `side` is the adjectives before the noun, and `where` follows everything. */
export function sayKind(plain: string, filter: Expression | undefined, many: boolean, side = '', where = ''): string {
  const traits = filter === undefined ? [] : (filter.traits ?? [{ clause: filter.text }]);
  const of = (part: keyof Trait): string[] => traits.flatMap((trait) => trait[part] ?? []);
  const noun = of('noun').join(' ') || plain;
  const clauses = of('clause').length > 0 ? `(if ${of('clause').join(' and ')})` : '';
  const suffixes = of('suffix').join(' and ').replaceAll(' and with ', ' and ');
  return [...of('adjective'), side, many ? pluralOf(noun) : noun, suffixes, where, clauses]
    .filter((part) => part !== '')
    .join(' ');
}

/** `your hand`, `your opponent's deck`; for both sides, `either hand`. */
function sayPile(places: readonly Place[], { deckNoun }: Dialect): string {
  const { zone, mine } = places[0];
  const pile = zone === HAND ? 'hand' : zone === DECK ? deckNoun : 'discard pile';
  return `${places.length > 1 ? 'either' : mine ? 'your' : "your opponent's"} ${pile}`;
}

/** The cards of one zone, on one side or both. */
function sayCards(
  places: readonly Place[],
  filter: Expression | undefined,
  many: boolean,
  dialect: Dialect,
  { other = false, noun = 'card' } = {},
): string {
  const { zone, mine } = places[0];
  const prefix = other ? 'other ' : '';
  if (zone !== BOARD) return prefix + sayKind(noun, filter, many, '', `in ${sayPile(places, dialect)}`);
  return prefix + sayKind(dialect.noun, filter, many, places.length > 1 ? '' : mine ? 'friendly' : 'enemy');
}

export interface Counted {
  /** `the number of cards in your hand` */
  readonly number: string;
  /** Given `3 or more`: `you have 3 or more cards in your hand`. */
  say(quantity: string): string;
}

export function sayCount(places: readonly Place[], filter: Expression | undefined, dialect: Dialect): Counted {
  const { zone, mine } = places[0];
  const say = (quantity: string): string => {
    const one = /^(1 or more|exactly 1)$/.test(quantity);
    const amount = (noun: string): string => (quantity === '1 or more' ? withArticle(noun) : `${quantity} ${noun}`);
    if (places.length > 1) return `there ${one ? 'is' : 'are'} ${amount(sayCards(places, filter, !one, dialect))}`;
    if (zone === BOARD)
      return `${mine ? 'you have' : 'your opponent has'} ${amount(sayKind(dialect.noun, filter, !one))} in play`;
    return `${sayPile(places, dialect)} holds ${amount(sayKind('card', filter, !one))}`;
  };
  return { number: `the number of ${sayCards(places, filter, true, dialect)}`, say };
}

/** What an effect acts on, as the object or subject of a verb. */
export interface Targets {
  readonly text: string;
  /** Whether a verb after it takes no -s. */
  readonly plural: boolean;
}

export interface Naming {
  readonly dialect: Dialect;
  /** What to call a card outside the board. */
  readonly noun: string;
  /** What to call the one card that `cause`, `foe` or `same` points at. */
  readonly pointed: string;
  /** How the pick's count is written: `2`, or `X`. */
  readonly count: string;
}

const NEIGHBOURS: Readonly<Record<string, string>> = {
  ahead: 'to the left of this',
  behind: 'to the right of this',
  opposite: 'opposite this',
};

export function sayPlayers(places: readonly Place[]): string {
  return places.length > 1 ? 'each player' : places[0].mine ? 'you' : 'your opponent';
}

function byZone(places: readonly Place[]): Place[][] {
  return [...new Set(places.map(({ zone }) => zone))].map((zone) => places.filter((place) => place.zone === zone));
}

/** The noun, with no determiner, for what a pick takes. */
function sayCandidates({ group, places, filter }: Aim, many: boolean, { dialect, noun }: Naming): string {
  if (group === 'adjacent') return sayKind(dialect.noun, filter, many, 'adjacent');
  const zones = byZone(places);
  const options = { other: group === 'others', noun };
  const nouns = zones.map((same) => {
    if (same[0].zone !== PLAYER) return sayCards(same, filter, many, dialect, options);
    return `${same.length > 1 ? '' : same[0].mine ? 'friendly ' : 'enemy '}${many ? 'players' : 'player'}`;
  });
  const enemies = places.length === 2 && zones.length === 2 && places.every(({ mine, zone }) => !mine && zone <= BOARD);
  if (enemies) return sayKind('enemy', filter, many);
  return series(nouns, 'or');
}

function sayPick(aim: Aim, naming: Naming): Targets {
  const plural = naming.count !== '1';
  const kind = sayCandidates(aim, plural, naming);
  const counted = (noun: string): string =>
    plural ? `${naming.count} ${noun}` : withArticle(noun).replace(/^an other /, 'another ');
  if (aim.pick === 'random') return { text: counted(`random ${kind}`.replace('random other', 'other random')), plural };
  if (aim.pick === 'chosen') return { text: counted(`chosen ${kind}`.replace('chosen other', 'other chosen')), plural };
  if (aim.by !== undefined)
    return {
      text: `the ${kind} ${kind.includes(' with ') ? 'that has' : 'with'} the ${aim.pick} ${aim.by.stat}`,
      plural,
    };
  const zone = aim.places[0]?.zone ?? BOARD;
  const ends = zone === DECK ? ['top', 'bottom'] : zone === BOARD ? ['leftmost', 'rightmost'] : ['oldest', 'newest'];
  const end = naming.dialect.deckNoun === 'queue' && zone === DECK ? aim.pick : ends[aim.pick === 'first' ? 0 : 1];
  return { text: `the ${plural ? `${naming.count} ` : ''}${end} ${kind}`, plural };
}

export function sayTargets(aim: Aim, naming: Naming): Targets {
  const { group, places, filter } = aim;
  const { dialect } = naming;
  if (Object.hasOwn(NEIGHBOURS, group)) {
    return { text: `the ${sayKind(dialect.noun, filter, false, '', NEIGHBOURS[group])}`, plural: false };
  }
  if (group === 'this' || group === 'cause' || group === 'foe' || group === 'same') {
    const name = group === 'this' ? 'this' : naming.pointed;
    if (aim.players)
      return name === 'this' ? { text: 'you', plural: true } : { text: `the owner of ${name}`, plural: false };
    return { text: filter === undefined ? name : `${name} (if ${filter.text})`, plural: name === 'them' };
  }
  if (aim.pick !== undefined) return sayPick(aim, naming);
  if (group === 'adjacent') return { text: `each ${sayCandidates(aim, false, naming)}`, plural: false };
  const parts = byZone(places).map((same) => {
    if (same[0].zone === PLAYER)
      return filter === undefined ? sayPlayers(same) : `${sayPlayers(same)} (if ${filter.text})`;
    if (!dialect.combat && same[0].zone === BOARD && same.length === 1 && filter === undefined)
      return same[0].mine ? 'this' : 'the opposing card';
    return `each ${sayCards(same, filter, false, dialect, { other: group === 'others' && same.some(({ mine }) => mine), noun: naming.noun })}`;
  });
  return { text: series(parts), plural: parts.length > 1 || parts[0] === 'you' };
}
