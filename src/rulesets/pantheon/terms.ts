import type { Book } from '../../core/reading/book.ts';
import { type Cell, parseNumber } from '../../core/reading/sheet.ts';
import { quote } from '../../core/words.ts';
import { ARMY_SIZE } from './dialect.ts';

/** The settings of one game. */
export interface PantheonTerms {
  readonly fights: number;
  readonly bossEvery: number;
  readonly routeWidth: number;
  /** In percent. */
  readonly eliteChance: number;
  readonly mythologies: number;
  readonly lives: number;
  readonly startingGold: number;
  readonly goldPerTurn: number;
  readonly maxGold: number;
  readonly cardPrice: number;
  readonly salePrice: number;
  readonly rerollPrice: number;
  /** From the second tier to the top one. */
  readonly tierPrices: readonly number[];
  readonly tierDiscount: number;
  /** From the first tier. */
  readonly shopSizes: readonly number[];
  readonly armyLimit: number;
  readonly handLimit: number;
  readonly offerSize: number;
}

const MOST_GOLD = 1_000_000;
const MOST_TIERS = 20;
/** The most cards in an army, a hand or a shop. */
const LONGEST_ROW = 30;
export const MOST_LIVES = 100;

function numbers(cell: Cell, fallback: readonly number[], min: number, max: number): readonly number[] {
  const items = cell.list();
  if (items.length === 0) return fallback;
  const values = items.map((item) => parseNumber(item) ?? Number.NaN);
  const wrong = values.findIndex((value) => !Number.isInteger(value) || value < min || value > max);
  if (wrong >= 0)
    cell.error(
      `${quote(items[wrong])} must be a whole number from ${min} to ${max}. Write a list like ${fallback.join(' | ')}.`,
    );
  else if (values.length >= MOST_TIERS) cell.error(`this list is too long. The most is ${MOST_TIERS - 1} numbers.`);
  else return values;
  return fallback;
}

/** A percentage within bounds. 1 is what a spreadsheet stores for 100%, where that is the most. */
export function percentIn(cell: Cell, fallback: number, min: number, max: number): number {
  if (cell.text === '') return fallback;
  const value = cell.text === '1' && max === 100 ? 100 : cell.percent();
  if (value >= min && value <= max) return value;
  cell.error(`${quote(cell.text)} must be from ${min}% to ${max}%.`);
  return fallback;
}

export function readTerms(book: Book): PantheonTerms {
  return {
    fights: book.count('fights', 15, 1, 40),
    bossEvery: book.count('boss every', 5, 1, 100),
    routeWidth: book.count('route width', 3, 1, 5),
    eliteChance: percentIn(book.setting('elite chance'), 60, 0, 100),
    mythologies: book.count('mythologies', 4, 1, 100),
    lives: book.count('lives', 4, 1, MOST_LIVES),
    startingGold: book.count('starting gold', 3, 0, MOST_GOLD),
    goldPerTurn: book.count('gold per turn', 1, 0, MOST_GOLD),
    maxGold: book.count('max gold', 10, 0, MOST_GOLD),
    cardPrice: book.count('card price', 3, 0, MOST_GOLD),
    salePrice: book.count('sale price', 1, 0, MOST_GOLD),
    rerollPrice: book.count('reroll price', 1, 0, MOST_GOLD),
    tierPrices: numbers(book.setting('tier prices'), [5, 7, 8, 9, 10], 0, MOST_GOLD),
    tierDiscount: book.count('tier discount', 1, 0, MOST_GOLD),
    shopSizes: numbers(book.setting('shop sizes'), [3, 4, 4, 5, 5, 6], 1, LONGEST_ROW),
    armyLimit: book.count('army limit', ARMY_SIZE, 1, LONGEST_ROW),
    handLimit: book.count('hand limit', 10, 1, LONGEST_ROW),
    offerSize: book.count('offer size', 3, 1, 10),
  };
}

export const topTier = ({ tierPrices }: PantheonTerms): number => tierPrices.length + 1;

export const isBossDepth = ({ fights, bossEvery }: PantheonTerms, depth: number): boolean =>
  depth === fights || depth % bossEvery === 0;

/** Turns count from 1. */
export const incomeOn = ({ startingGold, goldPerTurn, maxGold }: PantheonTerms, turn: number): number =>
  turn < 1 ? 0 : Math.min(maxGold, startingGold + goldPerTurn * (turn - 1));

export const shopSizeAt = ({ shopSizes }: PantheonTerms, tier: number): number =>
  shopSizes[Math.min(tier, shopSizes.length) - 1];
