/** What one ability does, in words: `deal 3 damage to your opponent`. */

import { series } from '../../core/words.ts';
import type { Ability } from '../ability.ts';
import { hasShop } from '../dialect.ts';
import type { Words } from '../effects/effect.ts';
import type { Expression } from '../expressions/expression.ts';
import { causeName, foeName } from '../expressions/holders.ts';
import { READS_TARGET, type Reading } from '../expressions/terms.ts';
import { PLAYER } from '../play/unit.ts';
import { isPointing } from '../targets.ts';
import { ALLIES, ALWAYS, ENEMIES, SELF } from '../triggers.ts';
import { type Naming, sayTargets, type Targets, whose } from './target-words.ts';
import { sayTimes, withArticle } from './wording.ts';

/** An ability before it is put into words. */
export type Mechanics = Pick<
  Ability,
  'moment' | 'hears' | 'condition' | 'targetCondition' | 'effect' | 'aim' | 'modifiers'
>;

const LETTERS = 'XYZWVU';
/** For a count that stands before other digits: `two 0/1 Minions`. */
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Gives each number that is known only in play a letter, and says at the end what the letters are. */
class Letters {
  readonly #meanings: string[] = [];

  of({ value, text, range }: Expression): string {
    if (value !== undefined || range !== undefined) return range ?? text;
    if (!this.#meanings.includes(text)) this.#meanings.push(text);
    return this.#letter(this.#meanings.indexOf(text));
  }

  #letter(at: number): string {
    return LETTERS[at] ?? `X${at + 1}`;
  }

  explanation(): string {
    const meanings = this.#meanings.map((meaning, at) => `${this.#letter(at)} is ${meaning}`);
    return meanings.length === 0 ? '' : `, where ${series(meanings)}`;
  }
}

function pointedName({ aim: { group }, hears }: Mechanics, reading: Reading): string {
  if (group === 'cause' && hears !== SELF && reading.dialect.terse) return 'it';
  if (group === 'same') return 'the same target';
  return group === 'cause' ? causeName(reading) : group === 'foe' ? foeName(reading) : 'this card';
}

/** What a card that is pointed at must be, by its location and its filter. */
function provisos({ aim, hears, condition }: Mechanics, reading: Reading): string[] {
  const { group, places, zones, filter } = aim;
  if (!isPointing(group) || aim.beside) return [];
  const { combat, noun, nouns, teams } = reading.dialect;
  const ours = places.some(({ wide }) => wide) ? "it is your team's" : 'it is yours';
  const theirs = teams ? "it is an enemy's" : "it is your opponent's";
  const found: string[] = [];
  const sides = new Set(places.map(({ mine }) => mine));
  if (group === 'cause' && hears & SELF && hears & ENEMIES && sides.size === 1)
    found.push(sides.has(true) ? ours : theirs);
  if (combat && group === 'foe' && (zones >> PLAYER) & 1 && foeName(reading) === 'its target' && places.length > 0) {
    const players = places.filter(({ zone }) => zone === PLAYER).length;
    const kind = players === 0 ? withArticle(noun) : withArticle(nouns?.player ?? 'player');
    if ((players === 0 || players === places.length) && condition?.text !== `its target is ${kind}`)
      found.push(`it is ${kind}`);
  }
  return filter === undefined ? found : [...found, filter.text];
}

function several(letters: Letters, amount: Expression, one: string, many: string): string {
  if (amount.value === 1) return withArticle(one);
  if (!/^(\d|[A-Z]\/)/.test(many)) return `${letters.of(amount)} ${many}`;
  const word = NUMBER_WORDS[amount.value ?? -1];
  return word === undefined ? `${letters.of(amount)} copies of ${withArticle(one)}` : `${word} ${many}`;
}

/** `pronoun` stands for a target that the sentence has already named. */
export function sayClause(ability: Mechanics, reading: Reading, pronoun?: 'it' | 'them'): string {
  const { aim, effect, modifiers, targetCondition } = ability;
  const { dialect } = reading;
  const letters = new Letters();
  const conditions = [...provisos(ability, reading), ...(targetCondition ? [targetCondition.text] : [])];
  const naming: Naming = {
    dialect,
    noun: aim.monsters ? dialect.noun : 'card',
    base: aim.players ? undefined : dialect.nouns?.player,
    pointed: pronoun ?? pointedName(ability, reading),
    count: aim.pick === undefined ? '1' : letters.of(aim.count),
    role: 'object',
    singly: conditions.length > 0 || effect.amounts.some(({ reads }) => reads & READS_TARGET),
    preposition: 'in',
  };
  const named = (change: Partial<Naming>): Targets => sayTargets(aim, { ...naming, ...change });
  const [object, subject] = [named({}), named({ role: 'subject' })];
  const owns = aim.players || (isPointing(aim.group) && !aim.beside) || aim.places.every(({ zone }) => zone === PLAYER);
  const words: Words = {
    targets: object.text,
    each: named({ singly: true }).text,
    taken: named({ preposition: 'from' }).text,
    plural: object.plural,
    aim,
    own:
      aim.group === 'this' ||
      (aim.group === 'cause'
        ? (ability.hears & (ENEMIES | ALLIES)) === 0
        : aim.places.length > 0 && aim.places.every(({ mine, wide }) => mine && !wide)),
    passive: ability.moment === ALWAYS,
    terse: dialect.terse === true,
    doing: (many, one) => `${subject.text} ${subject.plural ? many : one}`,
    order: (verb) => (subject.text === 'you' ? verb : `${subject.text} ${verb}${subject.plural ? '' : 's'}`),
    their: (noun) =>
      owns && object.text !== 'each of them'
        ? `${whose(object.text === 'them' ? 'them' : subject.text)} ${noun}`
        : `the ${noun} of ${object.text}`,
    amount: (amount) => letters.of(amount),
    signed(amount) {
      if (amount.opposite !== undefined) return `−${letters.of(amount.opposite)}`;
      return (amount.value ?? 0) < 0 ? amount.text : `+${letters.of(amount)}`;
    },
    several: (amount, one, many) => several(letters, amount, one, many),
  };
  const said = effect.say(words);
  const lasts = modifiers.permanent && hasShop(dialect) && !aim.players ? ' permanently' : '';
  const span = modifiers.thisTurn ? ` this ${dialect.turnNoun}` : lasts;
  const proviso = conditions.length === 0 ? '' : ` if ${conditions.join(' and ')}`;
  const { repeat } = modifiers;
  const again = repeat === undefined || repeat.value === 1 ? '' : `, ${sayTimes(letters.of(repeat))}`;
  return `${said}${span}${proviso}${again}${letters.explanation()}`;
}
