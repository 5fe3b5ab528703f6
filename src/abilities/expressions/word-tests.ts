/** Tests of a card's words, such as its tribe, and of a match's circumstances. */

import { RARITIES } from '../../core/cards.ts';
import { capitalise, fold, intern } from '../../core/words.ts';
import type { CompiledCard } from '../ability.ts';
import { CARD_TYPES, type Circumstance, type Dialect, WordingError } from '../dialect.ts';
import { keywordBits } from '../keywords.ts';
import type { Scope } from '../play/scope.ts';
import { hasKeyword } from '../play/unit.ts';
import { sayTrait, withArticle } from '../text/wording.ts';
import type { Expression } from './expression.ts';
import type { Holder } from './holders.ts';
import { READS_TABLE, READS_TARGET, type Reading } from './terms.ts';

export const WORD_PROPERTIES = ['tribe', 'type', 'keyword', 'rarity', 'set', 'name', 'id'] as const;
export type WordProperty = (typeof WORD_PROPERTIES)[number] | 'faction';

export const propertiesOf = ({ factions }: Dialect): readonly WordProperty[] =>
  factions === undefined ? WORD_PROPERTIES : [...WORD_PROPERTIES, 'faction'];

/** A word on a card, which can only be compared with another. */
export interface WordTerm {
  readonly holder: Holder;
  readonly property: WordProperty;
}

export function knownWords(property: WordProperty, { dialect, library }: Reading): ReadonlySet<string> {
  if (property === 'keyword') return new Set(dialect.keywords);
  if (property === 'type')
    return new Set([...(dialect.types ?? CARD_TYPES), 'player', dialect.nouns?.player ?? 'player']);
  if (property === 'faction') return new Set(dialect.factions?.keys());
  return property === 'rarity' ? new Set(RARITIES) : library.words[property];
}

const tribesOn = ({ words }: CompiledCard): readonly string[] => words.tribe;

const titleCase = (text: string): string => text.split(' ').map(capitalise).join(' ');

/** `tribe = beast`, or with `wanted` false, `tribe != beast`. */
export function wordTest({ holder, property }: WordTerm, typed: string, wanted: boolean, reading: Reading): Expression {
  const word = intern(fold(typed));
  const known = knownWords(property, reading);
  if (!known.has(word)) throw new WordingError(reading.library.unknown(property, typed, known));
  const { unit } = holder;
  const ofTarget = holder.reads === READS_TARGET;
  const bit = property === 'keyword' ? keywordBits([word]) : 0;
  const [yes, no] = wanted ? [1, 0] : [0, 1];
  const wordsOf =
    property === 'tribe'
      ? tribesOn
      : ({ words }: CompiledCard): readonly string[] => words[property as keyof typeof words];
  const read = (scope: Scope): number => {
    const subject = ofTarget ? scope.target : unit(scope);
    if (bit !== 0) return hasKeyword(subject, bit) ? yes : no;
    const words = wordsOf(scope.cardOf(subject));
    for (let at = 0; at < words.length; at++) if (words[at] === word) return yes;
    return no;
  };
  const { library } = reading;
  const shown = property === 'id' ? library.cards[library.byId.get(word) ?? 0].title : typed.trim();
  const label =
    property === 'type' || property === 'rarity'
      ? word
      : property === 'faction'
        ? (reading.dialect.factions?.get(word) as string)
        : capitalise(property === 'id' || property === 'set' ? shown : titleCase(word));
  const kind = property === 'tribe' && reading.dialect.tribesAreAdjectives ? `${label} ${reading.dialect.noun}` : label;
  const say = (so: boolean): Pick<Expression, 'text' | 'traits'> => {
    const trait = sayTrait(property, so ? kind : label, so);
    const { family, noun = family && `${family} card`, adjective, suffix } = sayTrait(property, kind, true);
    const verb = property === 'keyword' ? (so ? 'has' : 'does not have') : so ? 'is' : 'is not';
    const what = property === 'keyword' ? label : noun === undefined ? (adjective ?? suffix) : withArticle(noun);
    return { text: `${holder.name} ${verb} ${what}`, traits: ofTarget ? [trait] : undefined };
  };
  return {
    read,
    truth: true,
    reads: holder.reads,
    printed: property !== 'keyword',
    ...say(wanted),
    denial: say(!wanted),
  };
}

/** `tribe = origin.tribe`. */
export function wordsMatch(left: WordTerm, right: WordTerm, wanted: boolean): Expression {
  const { property } = left;
  if (property !== right.property || property === 'keyword')
    throw new WordingError(`${property} cannot be compared with ${right.property}.`);
  const wordsOf = (scope: Scope, { holder }: WordTerm): readonly string[] =>
    scope.cardOf(holder.unit(scope)).words[property];
  return {
    read: (scope) => +(wordsOf(scope, left).some((word) => wordsOf(scope, right).includes(word)) === wanted),
    text: `${left.holder.name} ${wanted ? 'shares' : 'does not share'} its ${property} with ${right.holder.name}`,
    truth: true,
    reads: left.holder.reads | right.holder.reads,
  };
}

/** `environment = fire`. */
export function circumstanceTest(
  { words, read, say }: Circumstance,
  name: string,
  typed: string,
  wanted: boolean,
  { library }: Reading,
): Expression {
  const word = words.indexOf(fold(typed));
  if (word < 0) throw new WordingError(library.unknown(name, typed, words));
  return {
    read: (scope) => +((read(scope) === word) === wanted),
    text: say(word, wanted),
    truth: true,
    reads: READS_TABLE,
    denial: { text: say(word, !wanted) },
  };
}
