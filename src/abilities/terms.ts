/** The things that an expression can name: stats, counts, and words such as a tribe. */

import { RARITIES } from '../core/cards.ts';
import { capitalise, fold, unknown } from '../core/words.ts';
import {
  CARD_TYPES,
  type Circumstance,
  type Dialect,
  type PrintedCard,
  requireResource,
  WordingError,
} from './dialect.ts';
import type { Expression } from './expression.ts';
import { keywordBits } from './keywords.ts';
import { parseLocation } from './locations.ts';
import { not } from './operators.ts';
import type { Scope } from './scope.ts';
import { countIn } from './select.ts';
import { opponentOf, playerOf } from './table.ts';
import { MOMENTS, SELF, type Trigger } from './triggers.ts';
import { DEFENSE, defenseLeft, hasKeyword, readField, statField, type Unit } from './unit.ts';
import { sayCount, sayTrait, withArticle } from './wording.ts';

/** The game's cards, for looking up the words that an ability uses. */
export interface Library {
  readonly cards: readonly PrintedCard[];
  readonly byId: ReadonlyMap<string, number>;
  /** For `tribe`, `set`, `name` and `id`: the folded words that some card has. */
  readonly words: Readonly<Record<'tribe' | 'set' | 'name' | 'id', ReadonlySet<string>>>;
  /** The message for a word that is not among those. Past a few hundred, it stops looking for the nearest. */
  unknown(kind: string, typed: string, known: Iterable<string>): string;
}

/** What is known while one cell of an ability is read. */
export interface Reading {
  readonly dialect: Dialect;
  readonly library: Library;
  readonly trigger: Trigger;
  /** Whom a bare `attack` or `tribe` is about. */
  readonly subject: 'cause' | 'target';
}

export const READS_TARGET = 1;
export const READS_TABLE = 2;

export function constant(value: number): Expression {
  return { read: () => value, text: String(value).replace('-', '−'), truth: false, reads: 0, value };
}

export interface Holder {
  readonly unit: (scope: Scope) => Unit;
  readonly name: string;
  readonly whose: string;
  readonly reads: number;
}

export const HOLDERS = {
  origin: "The ability's own card. `this` means the same.",
  target: 'Each target in turn; in a filter, the candidate.',
  cause: 'The card that set off the trigger.',
  foe: 'The other card in an attack, hit, death or round.',
  me: "The card's owner.",
  enemy: 'The opponent.',
} as const;

/** What rules text calls the other card of a trigger. Throws if the trigger has none. */
export function foeName({ trigger, dialect }: Reading): string {
  const { foe, word } = MOMENTS[trigger.moment];
  const name = foe ?? (dialect.combat ? undefined : 'the opposing card');
  if (name === undefined) throw new WordingError(`there is no "foe" when the trigger is "${word}".`);
  return name;
}

export function causeName({ trigger }: Reading): string {
  return trigger.hears === SELF ? 'this card' : 'that card';
}

function findHolder(word: string, reading: Reading): Holder | undefined {
  const named = (name: string, unit: Holder['unit']): Holder => ({
    unit,
    name,
    whose: `${name}'s`,
    reads: READS_TABLE,
  });
  switch (word) {
    case 'origin':
    case 'this':
      return named('this card', (scope) => scope.origin);
    case 'target':
      return { unit: (scope) => scope.target, name: 'it', whose: 'its', reads: READS_TARGET };
    case 'cause':
      return named(causeName(reading), (scope) => scope.cause);
    case 'foe':
      return named(foeName(reading), (scope) => scope.foe);
    case 'me':
      return { ...named('you', ({ table, seat }) => playerOf(table, seat)), whose: 'your' };
    case 'enemy':
      return named('your opponent', ({ table, seat }) => playerOf(table, opponentOf(table, seat)));
    default:
      return undefined;
  }
}

const STAT_ALIASES: ReadonlyMap<string, string> = new Map([
  ['atk', 'attack'],
  ['def', 'defense'],
  ['defence', 'defense'],
  ['health', 'defense'],
  ['hp', 'defense'],
]);

/** A stat's place in the dialect's list, or -1. */
export function statNamed(typed: string, { stats, combat }: Pick<Dialect, 'stats' | 'combat'>): number {
  const word = fold(typed.replaceAll('_', ' '));
  const id = (combat && STAT_ALIASES.get(word)) || word;
  return stats.findIndex((stat) => stat.id.replaceAll('_', ' ') === id);
}

/** A truth such as `damaged`, whose opposite takes `un-`. */
function stateOf({ name, reads }: Holder, adjective: string, holds: (scope: Scope) => boolean): Expression {
  const say = (word: string): Pick<Expression, 'text' | 'traits'> => ({
    text: `${name} ${name === 'you' ? 'are' : 'is'} ${word}`,
    traits: reads === READS_TARGET ? [{ adjective: word }] : undefined,
  });
  return { read: (scope) => +holds(scope), truth: true, reads, ...say(adjective), denial: say(`un${adjective}`) };
}

function numberOf(holder: Holder, property: string, reading: Reading): Expression {
  const { dialect } = reading;
  const { unit, whose, reads } = holder;
  const player = holder.name === 'you' || holder.name === 'your opponent';
  const term = (noun: string, read: Expression['read']): Expression => ({
    read,
    text: `${whose} ${noun}`,
    truth: false,
    reads,
    stat: reads === READS_TARGET ? noun : undefined,
  });
  if (player && ['mana', 'points', 'energy', 'gold'].includes(property)) {
    return term(requireResource(dialect, property), (scope) => unit(scope).resource);
  }
  const stat = statNamed(property, dialect);
  const field = statField(stat, dialect.combat);
  if (dialect.combat) {
    const defense = player ? 'health' : 'defense';
    if (field === DEFENSE) return term(defense, (scope) => defenseLeft(unit(scope)));
    if (statField(statNamed(property.replace(/^max_/, ''), dialect), true) === DEFENSE) {
      return term(`maximum ${defense}`, (scope) => unit(scope).defense);
    }
    const damageOf = (scope: Scope): number => Math.max(0, unit(scope).damage);
    if (property === 'damage') return term('damage', damageOf);
    if (property === 'damaged') return stateOf(holder, 'damaged', (scope) => damageOf(scope) > 0);
    if (property === 'undamaged') return not(numberOf(holder, 'damaged', reading));
    if (property === 'stunned' && !player)
      return stateOf(holder, 'stunned', (scope) => unit(scope).stunnedUntil >= scope.table.turn);
  }
  if (stat >= 0 && !player) return term(dialect.stats[stat].name, (scope) => readField(unit(scope), field));
  const ofCards = [...dialect.stats.map(({ id }) => id.replaceAll(' ', '_')), ...WORD_PROPERTIES];
  const known = player ? [dialect.resource ?? 'mana'] : ofCards;
  throw new WordingError(
    unknown(
      'word',
      property,
      dialect.combat ? [...known, player ? 'health' : 'def', 'max_def', 'damage', 'damaged', 'stunned'] : known,
    ),
  );
}

/** The stat that `highest` or `lowest` names. */
export function findStat(typed: string, reading: Reading): Expression {
  if (typed === '')
    throw new WordingError(`say which stat to compare, as in "highest ${reading.dialect.stats[0].id}".`);
  return numberOf(findHolder('target', reading) as Holder, typed, reading);
}

export const WORD_PROPERTIES = ['tribe', 'type', 'keyword', 'rarity', 'set', 'name', 'id'] as const;
export type WordProperty = (typeof WORD_PROPERTIES)[number];

/** A word on a card, which can only be compared with another. */
export interface WordTerm {
  readonly holder: Holder;
  readonly property: WordProperty;
}

const SHORT_PLACES: Readonly<Record<string, string>> = {
  hand: 'my_hand',
  deck: 'my_deck',
  discard: 'my_discard',
  board: 'my_board',
};
export const COUNTED = [
  'hand',
  'my_board',
  'enemy_board',
  'all_boards',
  'enemy_hand',
  'deck',
  'enemy_deck',
  'discard',
  'enemy_discard',
];

function tableNumber(where: string, what: string, reading: Reading): Expression {
  const term = (text: string, read: Expression['read']): Expression => ({
    read,
    text,
    truth: false,
    reads: READS_TABLE,
  });
  const expect = (word: string): void => {
    if (what !== word) throw new WordingError(`unknown word "${what}". Did you mean "num.${where}.${word}"?`);
  };
  if (where === 'event') {
    expect('amount');
    const { amount, word } = MOMENTS[reading.trigger.moment];
    if (amount === undefined) throw new WordingError(`there is no "num.event.amount" when the trigger is "${word}".`);
    return term(amount, (scope) => scope.amount);
  }
  const location = Object.hasOwn(SHORT_PLACES, where) ? SHORT_PLACES[where] : where;
  if (where !== 'turn' && !COUNTED.includes(where) && !Object.values(SHORT_PLACES).includes(where)) {
    throw new WordingError(unknown('word', where, [...Object.keys(HOLDERS), ...COUNTED, 'event', 'turn']));
  }
  expect('count');
  const clock = reading.dialect.turnNoun;
  if (where === 'turn') return { ...term(`the ${clock} number`, (scope) => scope.table.turn), clock };
  const places = parseLocation(location, reading.dialect);
  const counted = sayCount(places, undefined, reading.dialect);
  return { ...term(counted.number, (scope) => countIn(scope, places)), counted };
}

const SHORT_TESTS = ['keyword', 'type', 'tribe'] as const;

/** What a name such as `num.origin.atk`, `foe.tribe` or `cost` stands for. */
export function findTerm(typed: string, reading: Reading): Expression | WordTerm {
  const path = fold(typed)
    .replace(/^num\./, '')
    .split('.');
  if (path.length > 2)
    throw new WordingError(`"${typed}" has too many parts. Write num.<where>.<what>, as in "num.origin.atk".`);
  const [where, what] = path.length === 2 ? path : [reading.subject, path[0]];
  const holder = findHolder(where, reading);
  if (holder === undefined) return tableNumber(where, what, reading);
  const property = WORD_PROPERTIES.find((word) => word === what || `${word}s` === what);
  if (property !== undefined) return { holder, property };
  // A word alone is short for its test: `beast` for `tribe = beast`.
  const implied = SHORT_TESTS.find((kind) => knownWords(kind, reading).has(what));
  const isNumber = statNamed(what, reading.dialect) >= 0 || /^(damaged?|undamaged|stunned)$/.test(what);
  if (implied === undefined || isNumber || where === 'me' || where === 'enemy') return numberOf(holder, what, reading);
  return wordTest({ holder, property: implied }, what, true, reading);
}

function knownWords(property: WordProperty, { dialect, library }: Reading): ReadonlySet<string> {
  if (property === 'keyword') return new Set(dialect.keywords);
  if (property === 'type') return new Set([...CARD_TYPES, 'player']);
  return property === 'rarity' ? new Set(RARITIES) : library.words[property];
}

const titleCase = (text: string): string => text.split(' ').map(capitalise).join(' ');

/** `tribe = beast`, or with `wanted` false, `tribe != beast`. */
export function wordTest({ holder, property }: WordTerm, typed: string, wanted: boolean, reading: Reading): Expression {
  const word = fold(typed);
  const known = knownWords(property, reading);
  if (!known.has(word)) throw new WordingError(reading.library.unknown(property, typed, known));
  const { unit } = holder;
  const bit = keywordBits([word]);
  const has: (scope: Scope) => boolean =
    property === 'keyword'
      ? (scope) => hasKeyword(unit(scope), bit)
      : (scope) => scope.cardOf(unit(scope)).words[property].includes(word);
  const { library } = reading;
  const shown = property === 'id' ? library.cards[library.byId.get(word) ?? 0].title : typed.trim();
  const label =
    property === 'type' || property === 'rarity'
      ? word
      : capitalise(property === 'id' || property === 'set' ? shown : titleCase(word));
  const say = (so: boolean): Pick<Expression, 'text' | 'traits'> => {
    const trait = sayTrait(property, label, so);
    const { noun, adjective, suffix } = sayTrait(property, label, true);
    const verb = property === 'keyword' ? (so ? 'has' : 'does not have') : so ? 'is' : 'is not';
    const what = property === 'keyword' ? label : noun === undefined ? (adjective ?? suffix) : withArticle(noun);
    return { text: `${holder.name} ${verb} ${what}`, traits: holder.reads === READS_TARGET ? [trait] : undefined };
  };
  return {
    read: (scope) => +(has(scope) === wanted),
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
