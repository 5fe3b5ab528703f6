import { EMPTY_DECK_RULES, type EmptyDeckRule } from '../../abilities/play/overdraw.ts';
import { MOST_CARDS_IN_DECK } from '../../core/cards.ts';
import type { Book } from '../../core/reading/book.ts';

const MOST_SLOTS = 12;
const MOST_ENERGY = 1000;
const MOST_HEALTH = 1_000_000;

/** The settings of one game. */
export interface ArmadaTerms {
  readonly startingHealth: number;
  readonly baseRetaliation: number;
  readonly baseRepair: number;
  readonly baseResist: number;
  readonly baseMitigation: number;
  readonly startingHand: number;
  readonly handLimit: number;
  readonly startingEnergy: number;
  readonly baseEnergy: number;
  /** Of each colour. */
  readonly energyLimit: number;
  /** For each player who is not on the first seat's team. */
  readonly laterPlayerEnergy: number;
  readonly laterPlayerCards: number;
  /** For each player that a team has fewer than the largest. */
  readonly outnumberedHealth: number;
  readonly outnumberedEnergy: number;
  readonly shipSlots: number;
  readonly structureSlots: number;
  readonly smallestDeck: number;
  readonly largestDeck: number;
  readonly mostCopies: number;
  readonly wildCards: number;
  readonly emptyDeck: EmptyDeckRule;
}

export function readTerms(book: Book): ArmadaTerms {
  const smallestDeck = book.count('smallest deck', 30, 1, MOST_CARDS_IN_DECK);
  const largestDeck = book.count('largest deck', Math.max(60, smallestDeck), smallestDeck, MOST_CARDS_IN_DECK);
  const handLimit = book.count('hand limit', 10, 1, 100);
  return {
    startingHealth: book.count('starting health', 30, 1, MOST_HEALTH),
    baseRetaliation: book.count('base retaliation', 0, 0, MOST_HEALTH),
    baseRepair: book.count('base repair', 0, 0, MOST_HEALTH),
    baseResist: book.count('base resist', 0, 0, MOST_HEALTH),
    baseMitigation: book.count('base mitigation', 0, 0, MOST_HEALTH),
    startingHand: book.count('starting hand', Math.min(5, handLimit), 0, handLimit),
    handLimit,
    startingEnergy: book.count('starting energy', 2, 0, MOST_ENERGY),
    baseEnergy: book.count('base energy', 1, 0, MOST_ENERGY),
    energyLimit: book.count('energy limit', 30, 1, MOST_ENERGY),
    laterPlayerEnergy: book.count('later player energy', 1, 0, MOST_ENERGY),
    laterPlayerCards: book.count('later player cards', 0, 0, 100),
    outnumberedHealth: book.count('outnumbered health', 0, 0, MOST_HEALTH),
    outnumberedEnergy: book.count('outnumbered energy', 0, 0, MOST_ENERGY),
    shipSlots: book.count('ship slots', 7, 1, MOST_SLOTS),
    structureSlots: book.count('structure slots', 5, 1, MOST_SLOTS),
    smallestDeck,
    largestDeck,
    mostCopies: book.count('most copies', largestDeck, 1, MOST_CARDS_IN_DECK),
    wildCards: book.count('wild cards', 3, 0, 100),
    emptyDeck: book.setting('empty deck').word(EMPTY_DECK_RULES, 'loss'),
  };
}
