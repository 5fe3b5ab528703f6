import { dateNotice } from '../../core/reading/cell.ts';
import { fold, quote } from '../../core/words.ts';
import { WordingError } from '../dialect.ts';
import { isHidden, parseLocation } from '../locations.ts';
import { LARGEST } from '../play/unit.ts';
import { withArticle } from '../text/wording.ts';
import type { Expression } from './expression.ts';
import { countOf, percentOf, randomBetween, type SURVEYS, surveyOf } from './functions.ts';
import { findStat, findTerm } from './names.ts';
import { arithmetic, asNumber, asTruth, comparison, logic, negative, not } from './operators.ts';
import { constant, READS_LUCK, type Reading } from './terms.ts';
import { circumstanceTest, type WordTerm, wordsMatch, wordTest } from './word-tests.ts';

export const DEEPEST_EXPRESSION = 50;
export const LONGEST_EXPRESSION = 2000;

const SPELLINGS: Readonly<Record<string, string>> = {
  '==': '=',
  '<>': '!=',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '=<': '<=',
  '=>': '>=',
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
};
const COMPARISON = /==|!=|<>|<=|>=|=<|=>|[=<>≠≤≥]/y;
const NAME = /[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}\p{N}_]+)*/uy;
/** A tribe, a name or an id: quoted, or else everything up to the next bracket, comma, `and` or `or`. */
const WORD = /"[^"]*"|“[^”]*”|'[^']*'|[^(),]+?(?=\s+(and|or)\s|\s*[(),]|\s*$)/isy;

/** Reads by recursive descent and compiles as it goes, because what a word means depends on what it is compared with. */
class Parser {
  #at = 0;
  #depth = 0;

  constructor(
    private readonly text: string,
    private reading: Reading,
  ) {}

  whole(): Expression {
    if (this.text.length > LONGEST_EXPRESSION) {
      throw new WordingError(
        `the expression is too long or too deep. The limits are ${LONGEST_EXPRESSION} characters and ${DEEPEST_EXPRESSION} levels.`,
      );
    }
    const expression = this.#disjunction();
    if (this.#take(/$/y) === undefined) this.#expected('an operator such as +, = or "and"');
    return expression;
  }

  #take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.text.charAt(this.#at))) this.#at++;
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.text)?.[0];
    if (found === undefined) return undefined;
    this.#at += found.length;
    return Object.hasOwn(SPELLINGS, found) ? SPELLINGS[found] : found;
  }

  #expected(what: string): never {
    const rest = this.text.slice(this.#at).trim();
    throw new WordingError(
      `in ${quote(this.text)}, ${what} is needed ${rest === '' ? 'at the end' : `before ${quote(rest)}`}.`,
    );
  }

  #nested<Result>(parse: () => Result): Result {
    if (++this.#depth > DEEPEST_EXPRESSION)
      throw new WordingError(`the expression is too deep. The limit is ${DEEPEST_EXPRESSION} levels.`);
    const result = parse();
    this.#depth--;
    return result;
  }

  #disjunction(): Expression {
    let left = this.#conjunction();
    while (this.#take(/or\b/iy)) left = logic('or', left, this.#conjunction());
    return left;
  }

  #conjunction(): Expression {
    let left = this.#negation();
    while (this.#take(/and\b/iy)) left = logic('and', left, this.#negation());
    return left;
  }

  #negation(): Expression {
    if (this.#take(/not\b/iy)) return not(this.#nested(() => this.#negation()));
    const left = this.#sum();
    const operator = this.#take(COMPARISON);
    return operator === undefined ? left : comparison(operator, left, this.#sum());
  }

  #sum(): Expression {
    let left = this.#product();
    for (let sign = this.#take(/[-+−–]/y); sign; sign = this.#take(/[-+−–]/y))
      left = arithmetic(sign, left, this.#product());
    return left;
  }

  #product(): Expression {
    let left = this.#signed();
    for (let sign = this.#take(/[*/×÷]/y); sign; sign = this.#take(/[*/×÷]/y))
      left = arithmetic(sign, left, this.#signed());
    return left;
  }

  #signed(): Expression {
    const sign = this.#take(/[-+−–]/y);
    if (sign === undefined) return this.#atom();
    const operand = this.#nested(() => this.#signed());
    return sign === '-' ? negative(operand) : asNumber(operand);
  }

  #atom(): Expression {
    // Inside brackets a comma may part two arguments, so only outside them can it be a decimal mark.
    const digits = this.#take(this.#depth === 0 || !this.text.includes('(') ? /\d+([.,]\d+)?/y : /\d+(\.\d+)?/y);
    if (digits !== undefined && this.#take(/%\s*of\b/iy))
      return percentOf(
        wholeNumber(digits),
        this.#nested(() => this.#signed()),
      );
    if (digits !== undefined) return constant(wholeNumber(digits));
    if (this.#take(/\(/y)) return this.#bracketed(() => this.#disjunction());
    const call = this.#take(/(min|max|count|total|highest|lowest|random)\s*\(/iy)
      ?.replace(/\s*\($/, '')
      .toLowerCase();
    if (call !== undefined) return this.#bracketed(() => this.#call(call));
    const name = this.#take(NAME) ?? this.#expected('a number or a name');
    const circumstance = this.reading.dialect.circumstances?.get(fold(name));
    if (circumstance !== undefined)
      return circumstanceTest(circumstance, name, ...this.#comparedWord(name), this.reading);
    const term = findTerm(name, this.reading);
    return 'holder' in term ? this.#wordComparison(term) : term;
  }

  #bracketed(parse: () => Expression): Expression {
    const inside = this.#nested(parse);
    return this.#take(/\)/y) ? inside : this.#expected('a closing bracket');
  }

  #extreme(operator: string): Expression {
    let result = this.#sum();
    if (!this.#take(/[,;]/y)) this.#expected(`a comma and a second number for ${operator}`);
    do result = arithmetic(operator, result, this.#sum());
    while (this.#take(/[,;]/y));
    return result;
  }

  #call(word: string): Expression {
    if (word === 'min' || word === 'max') return this.#extreme(word);
    if (word !== 'random') return this.#survey(word);
    const low = this.#sum();
    return this.#take(/[,;]/y) ? randomBetween(low, this.#sum()) : this.#expected('a comma and a second number');
  }

  /** `count(my board, tribe = beast)`, `total(my board, attack, beast)` */
  #survey(word: string): Expression {
    const outer = this.reading;
    const places = parseLocation(this.#take(/[^,;)]+/y) ?? this.#expected('a location'), outer.dialect);
    const more = (): boolean => this.#take(/[,;]/y) !== undefined;
    this.reading = { ...outer, subject: 'target' };
    const stat =
      word === 'count'
        ? undefined
        : findStat(fold((more() && this.#take(NAME)) || this.#expected('a comma and a stat')), this.reading);
    const filter = more() ? certain(asTruth(this.#disjunction())) : undefined;
    this.reading = outer;
    if ((stat ?? filter) !== undefined && places.some(isHidden))
      throw new WordingError(
        "cards in a deck or the opponent's hand are hidden, and can only be counted without a filter.",
      );
    if (stat === undefined) return countOf(places, filter, outer.dialect);
    if (stat.stat === undefined) throw new WordingError(`"${word}" needs a stat, as in "${word}(my board, attack)".`);
    return surveyOf(word as keyof typeof SURVEYS, places, stat, filter, outer.dialect);
  }

  /** What follows the name of a word: the word that it is compared with, and whether they must be equal. */
  #comparedWord(name: string): [string, boolean] {
    const operator = this.#take(COMPARISON);
    if (operator !== '=' && operator !== '!=')
      throw new WordingError(`${name} is a word, not a number. Compare it with = or !=.`);
    const word = this.#take(WORD) ?? this.#expected(withArticle(name));
    return [word.replace(/^["“'](.*)["”']$/s, '$1'), operator === '='];
  }

  #wordComparison(term: WordTerm): Expression {
    const [word, wanted] = this.#comparedWord(term.property);
    if (/^(num\.)?(origin|this|target|cause|foe)\./i.test(word)) {
      const other = findTerm(word, this.reading);
      if ('holder' in other) return wordsMatch(term, other, wanted);
    }
    return wordTest(term, word, wanted, this.reading);
  }
}

function wholeNumber(digits: string): number {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    throw new WordingError(`${quote(digits)} could be a decimal or a number of thousands. Write it with digits only.`);
  }
  if (!/^\d+([.,]0+)?$/.test(digits)) {
    throw new WordingError(
      `${quote(digits)} is not a whole number.${digits.includes(',') ? ' If it is two values, put | between them.' : ''}`,
    );
  }
  const value = Number.parseInt(digits, 10);
  if (value > LARGEST) throw new WordingError(`${quote(digits)} is too large. The most is ${LARGEST}.`);
  return value;
}

/** For all but an effect's amounts: these are read any number of times, and must come out the same. */
export function certain(expression: Expression): Expression {
  if (expression.reads & READS_LUCK)
    throw new WordingError(
      'a random number can only be the amount of an effect that is not a passive. For odds, use the modifier "chance 50%".',
    );
  return expression;
}

export function parseAmount(text: string, reading: Reading): Expression {
  // Each of these is valid arithmetic, and none is ever meant as such.
  const date = dateNotice(text);
  if (date !== undefined) throw new WordingError(date);
  if (/^[+-]?\d+(\/[+-]?|-)\d+$/.test(fold(text)))
    throw new WordingError(`${quote(text)} looks like a pair or a range, and one number is needed here.`);
  return asNumber(new Parser(text, reading).whole());
}

export function parseTest(text: string, reading: Reading): Expression {
  return certain(asTruth(new Parser(text, reading).whole()));
}
