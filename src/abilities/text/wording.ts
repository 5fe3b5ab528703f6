/** Noun phrases for rules text. */
import type { Dialect } from '../dialect.ts';
import type { Expression } from '../expressions/expression.ts';
import type { WordProperty } from '../expressions/word-tests.ts';
import { isInPlay, type Place } from '../locations.ts';
import { ASIDE, DECK, HAND, SHOP, type Zone } from '../play/unit.ts';

/** One thing that a filter says of a card. */
export interface Trait {
  /** `Beast` */
  readonly noun?: string;
  /** `damaged` */
  readonly adjective?: string;
  /** A faction, which stands just before the noun. */
  readonly family?: string;
  /** `with Taunt` */
  readonly suffix?: string;
  /** `its attack is twice its cost` */
  readonly clause?: string;
}

export function withArticle(noun: string): string {
  return `${/^(?!uni|us[eu]|one|eu)[aeiou]|^(8|11\b|18\b|x\/)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function pluralOf(noun: string): string {
  const [, head, tail] = /^(.+?)( (?:of|or) .+)$/.exec(noun) ?? [];
  if (head !== undefined) return pluralOf(head) + (tail.startsWith(' or ') ? ` or ${pluralOf(tail.slice(4))}` : tail);
  if (/(?<!hu|sha|talis)man$/i.test(noun)) return `${noun.slice(0, -2)}en`;
  if (/(undead|folk|fish|fey|sheep|[^s]s)$/i.test(noun)) return noun;
  if (/(ss|sh|ch|x)$/i.test(noun)) return `${noun}es`;
  return /(lf|rf)$/i.test(noun) ? `${noun.slice(0, -1)}ves` : `${noun.replace(/([^aeiou])y$/i, '$1ie')}s`;
}

export const sayTimes = (count: string): string =>
  count === '1' ? 'once' : count === '2' ? 'twice' : `${count} times`;

const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

export const sayOrdinal = (count: number): string =>
  count + ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)];

export function sayTrait(property: WordProperty, word: string, wanted: boolean): Trait {
  if (property === 'keyword') return { suffix: `${wanted ? 'with' : 'without'} ${word}` };
  if (property === 'set') return { suffix: `${wanted ? '' : 'not '}from ${word}` };
  if (property === 'faction') return { family: wanted ? word : `non-${word}` };
  if (!wanted) return { adjective: `non-${word}` };
  return property === 'rarity' ? { adjective: word === 'legend' ? 'legendary' : word } : { noun: word };
}

/** `friendly damaged Beasts with Taunt`. `side` is the adjectives before the noun, and `where` follows everything. */
export function sayKind(plain: string, filter: Expression | undefined, many: boolean, side = '', where = ''): string {
  const traits = filter === undefined ? [] : (filter.traits ?? [{ clause: filter.text }]);
  const of = (part: keyof Trait): string[] => traits.flatMap((trait) => trait[part] ?? []);
  // `Beast spell`, and not `spell Beast`.
  const noun =
    of('noun')
      .sort((a, b) => +/^[a-z]/.test(a) - +/^[a-z]/.test(b))
      .join(' ') || plain;
  const clauses = of('clause').length > 0 ? `(if ${of('clause').join(' and ')})` : '';
  const suffixes = of('suffix').join(' and ').replaceAll(' and with ', ' and ');
  return [...of('adjective'), side, ...of('family'), many ? pluralOf(noun) : noun, suffixes, where, clauses]
    .filter((part) => part !== '')
    .join(' ');
}

/** `your hand`, `your opponent's deck`; for both sides, `either hand`. */
export function sayPile(places: readonly Place[], { deckNoun, nouns }: Dialect): string {
  const { zone, mine } = places[0];
  if (zone === SHOP) return 'the shop';
  const pile = zone === HAND ? 'hand' : zone === DECK ? deckNoun : (nouns?.discard ?? 'discard pile');
  return `${places.length > 1 ? 'either' : mine ? 'your' : "your opponent's"} ${pile}`;
}

/** A card in play in that zone. */
export const nounIn = (zone: Zone, { noun, nouns }: Dialect): string =>
  zone === ASIDE ? (nouns?.aside ?? noun) : noun;

/** Whose the places of one zone are, as an adjective; empty for both sides. */
export const saySide = ([{ mine, wide }, other]: readonly Place[]): string =>
  other !== undefined ? '' : !mine ? 'enemy' : wide ? 'allied' : 'friendly';

/** The cards of one zone, on one side or both. */
export function sayCards(
  places: readonly Place[],
  filter: Expression | undefined,
  many: boolean,
  dialect: Dialect,
  { noun = 'card', preposition = 'in', chosen = '' } = {},
): string {
  const { zone } = places[0];
  if (!isInPlay(zone))
    return sayKind(noun, filter, many, '', `${chosen} ${preposition} ${sayPile(places, dialect)}`.trim());
  return sayKind(nounIn(zone, dialect), filter, many, saySide(places), chosen);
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
    const one = /^(1 or more|(exactly|other than) 1)$/.test(quantity);
    const amount = (noun: string): string => (quantity === '1 or more' ? withArticle(noun) : `${quantity} ${noun}`);
    if (places.length > 1) return `there ${one ? 'is' : 'are'} ${amount(sayCards(places, filter, !one, dialect))}`;
    const enemies = dialect.teams ? 'your enemies have' : 'your opponent has';
    const owners = !mine ? enemies : places[0].wide ? 'your team has' : 'you have';
    if (isInPlay(zone)) return `${owners} ${amount(sayKind(nounIn(zone, dialect), filter, !one))} in play`;
    if (quantity === 'no' && filter === undefined) return `${sayPile(places, dialect)} is empty`;
    return `${sayPile(places, dialect)} holds ${amount(sayKind('card', filter, !one))}`;
  };
  return { number: `the number of ${sayCards(places, filter, true, dialect)}`, say };
}
