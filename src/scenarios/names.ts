/** How a scenario names players, numbers and cards. All text here is already folded. */
import { MOST_CARDS_IN_DECK } from '../core/cards.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { CardIndex, Seat } from '../core/ruleset.ts';
import type { Stage, StagedCard } from '../core/staging.ts';
import { fold, quote, series, unknown } from '../core/words.ts';

const PLAYER = /^(i|me|my|you|your|enemy|player (\d))(?:'s)?(?: (.*))?$/;

export const playerName = (seat: Seat): string => ['me', 'enemy'][seat] ?? `player ${seat + 1}`;
export const ownerName = (seat: Seat): string => (seat === 0 ? 'my' : playerName(seat));

export function wholeNumber(text: string, signed: boolean = false): number {
  if (/^-?\d{1,9}$/.test(text) && (signed || !text.startsWith('-'))) return Number(text);
  throw new InputError(`${quote(text)} is not a whole number from 0 to 999999999.`);
}

const isNone = (text: string): boolean => ['', '-', 'none', 'empty', 'nothing'].includes(text);

/** The items between commas, other than those inside brackets, or inside quotes that open an item. */
export function itemsOf(text: string): string[] {
  const items = isNone(text) ? [] : (text.match(/(?:(?<=^|[,;|]) ?"[^"]*"|\([^()]*\)|[^,;|])+/g) ?? []);
  return items.map((item) => item.trim()).filter((item) => item !== '');
}

function byWord(game: Game, stage: Stage): Map<string, CardIndex[]> {
  const found = new Map<string, CardIndex[]>();
  const cards = stage.cards ?? game.cards.flatMap((_, card) => card);
  for (const card of cards) {
    const { name, title } = game.cards[card];
    for (const word of new Set([fold(name), fold(title)])) {
      if (!found.get(word)?.push(card)) found.set(word, [card]);
    }
  }
  for (const card of cards) found.set(game.cards[card].id, [card]);
  return found;
}

export class Names {
  readonly #cards: ReadonlyMap<string, CardIndex[]>;

  constructor(
    readonly game: Game,
    readonly stage: Stage,
    readonly seats: number,
    /** Those of an earlier scenario under the same rules, whose cards need not be listed again. */
    known?: Names,
  ) {
    this.#cards = known === undefined ? byWord(game, stage) : known.#cards;
  }

  /** Whether cards have an attack and a defense, to be written as `3/2`. */
  get #fight(): boolean {
    return this.stage.numbers[0] === 'attack' && this.stage.numbers[1] === 'defense';
  }

  /** Splits `enemy board` into a seat and the rest. The seat is undefined if the text starts with no player. */
  owner(text: string): [Seat | undefined, string] {
    const found = PLAYER.exec(text);
    if (found === null) return [undefined, text];
    const seat = found[2] === undefined ? +(found[1] === 'enemy') : Number(found[2]) - 1;
    if (seat < 0 || seat >= this.seats) throw new InputError(`this game has no ${found[1]}.`);
    return [seat, found[3] ?? ''];
  }

  player(text: string): Seat {
    const [seat, rest] = this.owner(text);
    if (seat !== undefined && rest === '') return seat;
    throw new InputError(unknown('player', text, ['me', 'enemy', 'player 1', 'player 2']));
  }

  isCard(text: string): boolean {
    return this.#cards.has(text);
  }

  card(text: string): CardIndex {
    const found = this.#cards.get(text);
    if (found === undefined && this.game.cards.some(({ id, name }) => id === text || fold(name) === text))
      throw new InputError(`${quote(text)} is not dealt in this mode. Name the mode in a line "mode: NAME".`);
    if (found === undefined) throw new InputError(unknown('card', text, [...this.#cards.keys()]));
    if (found.length === 1) return found[0];
    const ids = found.slice(0, 8).map((card) => this.game.cards[card].id);
    throw new InputError(`several cards are called ${quote(text)}. Use an id, such as ${series(ids, 'or')}.`);
  }

  ability(text: string): string {
    const ids = this.game.abilities.map(({ id }) => id);
    if (!ids.includes(text)) throw new InputError(unknown('ability', text, ids));
    return text;
  }

  /** `ogre 3/2 (taunt, no shield, damage 1) x2` */
  #copies(text: string): StagedCard[] {
    const parts = /^(.+?)(?: (\d+) ?\/ ?(\d+))?(?: ?\(([^()]*)\))?(?: [x×] ?(\d+))?$/.exec(text);
    const [, name = text, first, second, details = '', count = '1'] = (!this.isCard(text) && parts) || [];
    const { stage } = this;
    const card = this.card(this.isCard(name) ? name : name.replace(/^"(.*)"$/, '$1'));
    const numbers: Record<string, number> = {};
    const marks: Record<string, boolean> = {};
    if (first !== undefined && !this.#fight)
      throw new InputError(`name each number, as in "${name} (${stage.numbers[0]} ${first})".`);
    if (first !== undefined)
      [numbers[stage.numbers[0]], numbers[stage.numbers[1]]] = [wholeNumber(first), wholeNumber(second)];
    for (const detail of itemsOf(details)) {
      const amount = /(?:^| )(-?\d+)(?: |$)/.exec(detail);
      const word = detail.replace(amount?.[0] ?? /^not? /, '');
      const known = amount === null ? stage.marks : [...stage.numbers, ...(this.#fight ? [] : ['all'])];
      if (amount === null && stage.numbers.includes(word))
        throw new InputError(`${quote(word)} needs a number, as in "${word} 1".`);
      if (!known.includes(word)) throw new InputError(unknown('word', word, known));
      if (amount === null) marks[word] = word === detail;
      else
        for (const one of stage.numbers.includes(word) ? [word] : stage.numbers) numbers[one] = wholeNumber(amount[1]);
    }
    return Array(Math.min(wholeNumber(count), MOST_CARDS_IN_DECK + 1)).fill({ card, numbers, marks });
  }

  cards(text: string): StagedCard[] {
    const cards: StagedCard[] = [];
    for (const item of this.isCard(text) ? [text] : itemsOf(text)) {
      cards.push(...this.#copies(item));
      if (cards.length > MOST_CARDS_IN_DECK) throw new InputError(`a list holds at most ${MOST_CARDS_IN_DECK} cards.`);
    }
    return cards;
  }

  /** A card of a position, with just the details that it is given. */
  write({ card, numbers, marks }: StagedCard): string {
    const { id } = this.game.cards[card];
    const details = [
      ...Object.entries(numbers).map(([name, value]) => `${name} ${value}`),
      ...Object.entries(marks).map(([mark, holds]) => (holds ? mark : `not ${mark}`)),
    ];
    return `${/[,;|()]/.test(id) || isNone(id) ? `"${id}"` : id}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  }

  /** A card as a scenario would write it, with any attack and defense, what is true of it, and all that `asked` gives. */
  say({ card, numbers, marks }: StagedCard, asked?: StagedCard): string {
    const pair = this.#fight && 'attack' in numbers ? ` ${numbers.attack}/${numbers.defense}` : '';
    const others = this.stage.numbers.slice(this.#fight ? 2 : 0);
    const details = [
      ...others.filter((name) => asked?.numbers[name] !== undefined).map((name) => `${name} ${numbers[name]}`),
      ...this.stage.marks.filter((mark) => marks[mark]),
    ];
    const brackets = details.length > 0 ? ` (${details.join(', ')})` : '';
    return `${this.game.cards[card].id}${pair}${brackets}`;
  }
}
