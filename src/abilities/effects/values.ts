import { idFromName } from '../../core/cards.ts';
import { pick } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { fold, quote, unknown } from '../../core/words.ts';
import type { CompiledCard } from '../ability.ts';
import { type Dialect, type Gauge, WordingError } from '../dialect.ts';
import type { Expression } from '../expressions/expression.ts';
import { statNamed } from '../expressions/names.ts';
import { LONGEST_EXPRESSION, parseAmount } from '../expressions/parser.ts';
import { constant, READS_PLACES, READS_TABLE, type Reading } from '../expressions/terms.ts';
import type { Scope } from '../play/scope.ts';
import { GONE, statField, UNIQUE } from '../play/unit.ts';
import { unknownWord } from '../reading/hints.ts';
import { pluralOf, sayKind, withArticle } from '../text/wording.ts';

/** A card that an effect brings into the match: one named by id, or any that passes the filter. */
export interface CardSource {
  /** `0/1 Minion`, `random Beast` */
  readonly one: string;
  readonly many: string;
  /** The card named; undefined for a random one. */
  readonly card: CardIndex | undefined;
  /** Every card that it could be now. */
  candidates(scope: Scope): readonly CardIndex[];
  draw(scope: Scope): CardIndex | undefined;
  /** The card, or for a random one the catalogue's blank. */
  typical(scope: Scope): CompiledCard;
}

export interface StatChange {
  readonly field: number;
  readonly name: string;
  readonly amount: Expression;
}

/** Hands an effect the items of its `values` cell in turn. */
export class Values {
  readonly dialect: Dialect;
  readonly #items: string[];
  readonly #given: number;

  constructor(
    items: readonly string[],
    readonly reading: Reading,
    /** The row's filter, for an effect that `filtersCards`. */
    readonly filter: Expression | undefined,
    readonly passive: boolean,
    /** Whether the row aims at cards on the board. */
    readonly onBoard: boolean,
    /** The message for a missing or surplus value. */
    private readonly usage: string,
  ) {
    this.dialect = reading.dialect;
    this.#items = [...items];
    this.#given = items.length;
  }

  get left(): number {
    return this.#items.length;
  }

  mentions(word: string): boolean {
    return this.#items.some((item) => fold(item).split(' ').includes(word));
  }

  misused(): never {
    throw new WordingError(this.usage);
  }

  next(): string {
    return this.#items.shift() ?? this.misused();
  }

  /** A number from 0 up. It may say what it counts: `2 cards`. */
  amount(fallback?: number): Expression {
    if (this.left === 0 && fallback !== undefined) return constant(fallback);
    const typed = this.next();
    // A whole cell of `7/2` is a division. After a card's id it could be that card's stats, and `1/2` would be nothing.
    const division = this.#given === 1 ? /^(\d+)\/([1-9]\d*)$/.exec(typed) : null;
    if (division !== null && Number(division[1]) > Number(division[2])) return parseAmount(`(${typed})`, this.reading);
    const amount = parseAmount(typed.replace(/^(\d+)\s+(cards?|damage|health|turns?)$/i, '$1'), this.reading);
    if ((amount.value ?? 0) < 0) throw new WordingError(`${quote(typed)} is below 0. ${this.usage}`);
    return amount;
  }

  signedAmount(): Expression {
    return parseAmount(this.next(), this.reading);
  }

  word<Word extends string>(known: readonly Word[]): Word {
    const typed = this.next();
    const word = known.find((candidate) => candidate === fold(typed));
    if (word === undefined) throw unknownWord('values', typed, known);
    return word;
  }

  /** Takes the next item if it is one of these words. */
  optionalWord<Word extends string>(known: readonly Word[]): Word | undefined {
    return this.left > 0 && known.some((word) => word === fold(this.#items[0])) ? this.word(known) : undefined;
  }

  /** Splits `+2 attack` into its expression and its last words, if `isName` accepts them. */
  named(item: string, isName: (name: string) => boolean): { amount: string; name: string } | undefined {
    for (const { index } of item.slice(0, LONGEST_EXPRESSION).matchAll(/(?<=[\p{L}\p{N})])\s+(?=\p{L})/gu)) {
      if (isName(fold(item.slice(index)))) return { amount: item.slice(0, index), name: fold(item.slice(index)) };
    }
    return undefined;
  }

  /** The remaining items, with `+1/+1` as two. Other ways of running values together are refused. */
  #statItems(): string[] {
    const items = this.#items.splice(0);
    if (items.length !== 1) return items;
    const typed = fold(items[0]);
    const pair = /^([+-]? ?\d+) ?\/ ?([+-]? ?\d+)$/.exec(typed);
    if (pair !== null && this.dialect.combat) return pair.slice(1);
    const parts = typed.split(/ ?, ?| and |(?<=^[+-]?\d+) (?=[+-]?\d+$)/);
    if (parts.length > 1 && parts.every((part) => /^[+-]?\d+( \p{L}+)?$/u.test(part)))
      throw new WordingError(`put | between the values of ${quote(items[0])}: write ${quote(parts.join(' | '))}.`);
    return items;
  }

  /** One value for each stat in order (`1 | 2`), or values that name their stats (`+2 attack`, `5 all`) or gauges. */
  stats(gauges: readonly Gauge[] = []): StatChange[] {
    const { dialect } = this;
    const stats = dialect.combat ? dialect.stats.slice(0, 2) : dialect.stats;
    const change = (at: number, amount: string): StatChange => ({
      field: statField(at, dialect.combat),
      name: stats[at].name,
      amount: parseAmount(amount, this.reading),
    });
    const isAll = (name: string): boolean => name === 'all' || name === 'all stats';
    const items = this.#statItems();
    const gaugeOf = (name: string): Gauge | undefined => gauges.find(({ id }) => id === name);
    const named = items.map((item) =>
      this.named(item, (name) => isAll(name) || gaugeOf(name) !== undefined || statNamed(name, dialect) in stats),
    );
    if (named.every((item) => item === undefined)) {
      if (items.length !== stats.length) {
        // A misspelt stat deserves its own message, and so does any other fault in a value.
        const misspelt = items.map((item) => this.named(item, () => true)).find((item) => item !== undefined);
        if (misspelt)
          throw new WordingError(
            unknown(
              'stat',
              misspelt.name,
              [...stats, ...gauges].map(({ id }) => id),
            ),
          );
        if (!dialect.combat)
          throw new WordingError(
            `name each stat, as in "5 ${stats[0].id}" or "5 all", or give a value for each of the ${stats.length} in order.`,
          );
        this.misused();
      }
      const changes = items.flatMap((item, at) => (item === '-' ? [] : change(at, item)));
      return changes.length > 0 ? changes : this.misused();
    }
    const changes = named.flatMap((item) => {
      if (item === undefined) this.misused();
      const gauge = gaugeOf(item.name);
      if (gauge?.spent && this.passive)
        throw new WordingError(
          `a passive would give ${gauge.id} back as it was used. Give it on a trigger, such as "turn start".`,
        );
      if (gauge) return { field: gauge.field, name: gauge.id, amount: parseAmount(item.amount, this.reading) };
      return isAll(item.name)
        ? stats.map((_, at) => change(at, item.amount))
        : change(statNamed(item.name, dialect), item.amount);
    });
    if (new Set(changes.map(({ field }) => field)).size < changes.length)
      throw new WordingError('a stat is named twice. Keep one.');
    return changes;
  }

  /** A card's id, or `random`. */
  card(monsters: boolean): CardSource {
    const typed = this.next();
    const { library } = this.reading;
    const card = library.byId.get(fold(typed)) ?? library.byId.get(idFromName(typed));
    if (card === undefined && fold(typed) === 'random') return this.anyCard(monsters, 'random');
    if (card === undefined) throw new WordingError(this.#unknownCard(typed));
    if (this.left > 0 && !/^\d+$/.test(this.#items[0]) && library.byId.has(fold(this.#items[0])))
      throw new WordingError('a row brings one kind of card. Give each its own row, and list both on the card.');
    const { title, type, numbers, particulars } = library.cards[card];
    const kind = withArticle(particulars?.words.type?.[0] ?? type);
    if (particulars && particulars.flags & UNIQUE)
      throw new WordingError(`${quote(typed)} is ${kind}, and no ability can make one.`);
    if (monsters && type !== 'monster')
      throw new WordingError(`${quote(typed)} is ${kind}, and cannot be on the board.`);
    if (this.filter !== undefined)
      throw new WordingError(`a filter goes with "random". With the card ${quote(typed)}, leave the filter empty.`);
    const stats = monsters ? `${numbers[0]}/${numbers[1]} ` : '';
    return {
      one: stats + title,
      many: stats + pluralOf(title),
      card,
      candidates: () => [card],
      draw: () => card,
      typical: (scope) => scope.cards[card],
    };
  }

  /** Recognises a card run together with its count, as in `2 minions`. */
  #unknownCard(typed: string): string {
    const { library } = this.reading;
    const whole = fold([typed, ...this.#items].join(' ')).slice(0, LONGEST_EXPRESSION);
    const {
      before,
      name = '',
      after,
    } = /^(?:(?<before>\d+)x? )?(?<name>.+?)(?:[ ,]+x?(?<after>\d+))?$/.exec(whole)?.groups ?? {};
    const id = [name, name.replace(/s$/, '')].find((word) => word === 'random' || library.byId.has(word));
    if (id === undefined || (before ?? after) === undefined) return library.unknown('card', typed, library.byId.keys());
    return `give the card first, then | and the count: write ${quote(`${id} | ${before ?? after}`)}.`;
  }

  /** Any card that can be dealt and that passes the filter. */
  anyCard(monsters: boolean, adjective: string, filter: Expression | undefined = this.filter): CardSource {
    let known: readonly CardIndex[] | undefined;
    const candidates = (scope: Scope): readonly CardIndex[] => {
      const found = known ?? cardsPassing(scope, monsters, filter);
      if (((filter?.reads ?? 0) & (READS_TABLE | READS_PLACES)) === 0) known = found;
      else scope.work += scope.cards.length;
      const { inPool } = this.dialect;
      return inPool === undefined ? found : found.filter((card) => inPool(scope, card));
    };
    const draw = (scope: Scope): CardIndex | undefined => {
      const found = candidates(scope);
      return found.length === 0 ? undefined : pick(scope.table.rng, found);
    };
    const [one, many] = [false, true].map((plural) => sayKind(monsters ? this.dialect.noun : 'card', filter, plural));
    return {
      one: `${adjective} ${one}`.trim(),
      many: `${adjective} ${many}`.trim(),
      card: undefined,
      candidates,
      draw,
      typical: ({ catalogue }) => catalogue.blank,
    };
  }
}

/** Whether a card, as printed, passes a filter. */
export function passes(scope: Scope, card: CardIndex, filter: Expression): boolean {
  const candidate = scope.make(card, scope.seat, GONE);
  scope.target = candidate;
  const passed = filter.read(scope) !== 0;
  scope.table.made = candidate.id;
  return passed;
}

function cardsPassing(scope: Scope, monsters: boolean, filter: Expression | undefined): CardIndex[] {
  return scope.cards.flatMap(({ copies, type }, card) =>
    copies > 0 && (!monsters || type === 'monster') && (filter === undefined || passes(scope, card, filter))
      ? card
      : [],
  );
}
