import type { Book } from '../../../core/reading/book.ts';
import { withoutNoise } from '../../../core/reading/numbers.ts';

export interface FleetTerms {
  /** At level 1, and for each level after it. */
  readonly budget: number;
  readonly budgetPerLevel: number;
  readonly assemblePerAttack: number;
  readonly assemblePerDefense: number;
  /** The cap on a deck's gems at level 1, and how many levels it takes to rise by one. */
  readonly complexity: number;
  readonly levelsPerComplexity: number;
}

const MOST = 1_000_000;

export function readFleetTerms(book: Book): FleetTerms {
  const rate = (name: string, fallback: number): number =>
    book.setting(name).number(fallback, { min: 0, max: 100, decimal: true });
  return {
    budget: book.count('flagship budget', 300, 1, MOST),
    budgetPerLevel: book.count('budget per level', 20, 0, MOST),
    assemblePerAttack: rate('assemble per attack', 0.25),
    assemblePerDefense: rate('assemble per defense', 0.08),
    complexity: book.count('gem complexity', 2, 0, MOST),
    levelsPerComplexity: book.count('levels per complexity', 4, 1, MOST),
  };
}

export function budgetAt({ budget, budgetPerLevel }: FleetTerms, level: number): number {
  return budget + budgetPerLevel * (level - 1);
}

export function complexityCapAt({ complexity, levelsPerComplexity }: FleetTerms, level: number): number {
  return complexity + Math.floor(level / levelsPerComplexity);
}

/** A flagship's assemble count. */
export function assembleOf(terms: FleetTerms, attack: number, defense: number): number {
  return Math.ceil(withoutNoise(attack * terms.assemblePerAttack + defense * terms.assemblePerDefense));
}
