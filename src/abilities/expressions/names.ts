import { fold, unknown } from '../../core/words.ts';
import { type Dialect, requireResource, WordingError } from '../dialect.ts';
import { isInPlay, parseLocation } from '../locations.ts';
import type { Scope } from '../play/scope.ts';
import { countIn } from '../play/select.ts';
import { DEFENSE, defenseLeft, PLAYER, readField, statField } from '../play/unit.ts';
import { sayCount } from '../text/wording.ts';
import { MOMENTS } from '../triggers.ts';
import type { Expression } from './expression.ts';
import { findHolder, HOLDERS, type Holder } from './holders.ts';
import { not } from './operators.ts';
import { READS_PLACES, READS_TABLE, READS_TARGET, type Reading } from './terms.ts';
import { knownWords, propertiesOf, type WordTerm, wordTest } from './word-tests.ts';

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
    const held = term(requireResource(dialect, property), (scope) => unit(scope).resource);
    const say = (quantity: string): string => `you have ${quantity.replace('fewer', 'less')} ${dialect.resource}`;
    return dialect.terse && holder.name === 'you' ? { ...held, counted: { number: held.text, say } } : held;
  }
  const own = dialect.readings?.get(property);
  if (own !== undefined) return term(own.noun, (scope) => own.read(unit(scope)));
  const stat = statNamed(property, dialect);
  const field = statField(stat, dialect.combat);
  if (player && property === 'tier' && stat >= 0) return term("shop's tier", (scope) => readField(unit(scope), field));
  if (dialect.combat) {
    const defense = player ? 'health' : dialect.stats[1].name;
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
  if (/^(my|me|your|enemy|opponent|this|its|target)$/.test(property))
    throw new WordingError(
      `"${property}" needs what is meant after a dot, as in ${dialect.combat ? 'me.health, enemy.health or this.attack' : 'me.points or enemy.points'}.`,
    );
  const ofCards = [...dialect.stats.map(({ id }) => id.replaceAll(' ', '_')), ...propertiesOf(dialect)];
  const known = [...(player ? [dialect.resource ?? 'mana'] : ofCards), ...(dialect.readings?.keys() ?? [])];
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
  const own = (reading.dialect.ownLocations ?? []).flatMap(({ word, places }) =>
    places[0].zone === PLAYER ? [] : word.replaceAll(' ', '_'),
  );
  if (where !== 'turn' && ![...COUNTED, ...own].includes(where) && !Object.values(SHORT_PLACES).includes(where)) {
    throw new WordingError(unknown('word', where, [...Object.keys(HOLDERS), ...COUNTED, ...own, 'event', 'turn']));
  }
  expect('count');
  const clock = reading.dialect.turnNoun;
  if (where === 'turn') return { ...term(`the ${clock} number`, (scope) => scope.table.turn), clock };
  const places = parseLocation(location, reading.dialect);
  const counted = sayCount(places, undefined, reading.dialect);
  const reads = places.every(({ zone }) => isInPlay(zone)) ? READS_PLACES : READS_TABLE;
  return { ...term(counted.number, (scope) => countIn(scope, places)), reads, counted };
}

const SHORT_TESTS = ['keyword', 'type', 'tribe', 'faction'] as const;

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
  const property = propertiesOf(reading.dialect).find((word) => word === what || `${word}s` === what);
  if (property !== undefined) return { holder, property };
  // A word alone is short for its test: `beast` for `tribe = beast`.
  const implied = SHORT_TESTS.find((kind) => knownWords(kind, reading).has(what));
  const isNumber = statNamed(what, reading.dialect) >= 0 || /^(damaged?|undamaged|stunned)$/.test(what);
  if (implied === undefined || isNumber || where === 'me' || where === 'enemy') return numberOf(holder, what, reading);
  return wordTest({ holder, property: implied }, what, true, reading);
}
