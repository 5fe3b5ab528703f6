import { LARGEST_BOARD } from '../../abilities/play/movement.ts';
import { EMPTY_DECK_RULES, type EmptyDeckRule } from '../../abilities/play/overdraw.ts';
import { LARGEST } from '../../abilities/play/unit.ts';
import { MOST_CARDS_IN_DECK } from '../../core/cards.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Cell } from '../../core/reading/sheet.ts';
import { fold } from '../../core/words.ts';

/** Stands for "no limit". */
export const UNLIMITED = LARGEST;

/** The settings of one game. */
export interface SkirmishTerms {
  readonly startingHealth: number;
  readonly startingHand: number;
  /** The second player's bonus: cards in the opening hand, and mana on their first turn. */
  readonly secondPlayerCards: number;
  readonly secondPlayerMana: number;
  readonly handLimit: number;
  readonly boardLimit: number;
  readonly drawsPerTurn: number;
  readonly playsPerTurn: number;
  /** 0 in a game without mana. */
  readonly maxMana: number;
  readonly startingMana: number;
  readonly manaPerTurn: number;
  readonly strikeBack: boolean;
  readonly damageStays: boolean;
  readonly attackPastMonsters: boolean;
  readonly optionalPlays: boolean;
  readonly optionalAttacks: boolean;
  readonly emptyDeck: EmptyDeckRule;
  readonly decks: 'list' | 'sheet' | 'random' | 'draft';
  /** For random and drafted decks. */
  readonly deckSize: number;
}

/** Those that say which moves there are, and what they are worth. */
export type TableTerms = Pick<
  SkirmishTerms,
  'boardLimit' | 'maxMana' | 'strikeBack' | 'attackPastMonsters' | 'optionalPlays' | 'optionalAttacks'
>;

function limit(cell: Cell, fallback: number, none: number, max: number): number {
  return ['none', 'unlimited', 'no limit'].includes(fold(cell.text))
    ? none
    : cell.number(fallback, { min: Math.min(1, none), max });
}

/** `hasCosts` and `hasDecks` say what the other sheets hold, which two of the defaults follow. */
export function readTerms(book: Book, hasCosts: boolean, hasDecks: boolean): SkirmishTerms {
  const decks = book
    .setting('decks')
    .word(['list', 'whole list', 'sheet', 'random', 'draft'], hasDecks ? 'sheet' : 'list');
  return {
    startingHealth: book.count('starting health', 20, 1, LARGEST),
    startingHand: book.count('starting hand', 2, 0, 100),
    secondPlayerCards: book.count('second player cards', 0, 0, 100),
    secondPlayerMana: book.count('second player mana', 0, 0, 1000),
    handLimit: limit(book.setting('hand limit'), UNLIMITED, UNLIMITED, MOST_CARDS_IN_DECK),
    boardLimit: limit(book.setting('board limit'), UNLIMITED, UNLIMITED, LARGEST_BOARD),
    drawsPerTurn: book.count('draws per turn', 1, 0, 100),
    playsPerTurn: limit(book.setting('plays per turn'), 1, UNLIMITED, 100),
    maxMana: limit(book.setting('max mana'), hasCosts ? 10 : 0, 0, 1_000_000),
    startingMana: book.count('starting mana', 1, 0, 1_000_000),
    manaPerTurn: book.count('mana per turn', 1, 0, 1_000_000),
    strikeBack: book.setting('strike back').flag(false),
    damageStays: book.setting('damage stays').flag(true),
    attackPastMonsters: book.setting('attack past monsters').flag(false),
    optionalPlays: book.setting('optional plays').flag(false),
    optionalAttacks: book.setting('optional attacks').flag(false),
    emptyDeck: book.setting('empty deck').word(EMPTY_DECK_RULES, 'nothing'),
    decks: decks === 'whole list' ? 'list' : decks,
    deckSize: book.count('deck size', 30, 1, MOST_CARDS_IN_DECK),
  };
}

/** The mana that the active player starts a turn with. Turns count from 1, and each player's is one. */
export function manaOnTurn(
  { maxMana, startingMana, manaPerTurn, secondPlayerMana }: SkirmishTerms,
  turn: number,
): number {
  if (maxMana === 0 || turn < 1) return 0;
  return Math.min(maxMana, startingMana + manaPerTurn * ((turn - 1) >> 1)) + (turn === 2 ? secondPlayerMana : 0);
}
