/** From the parts of a card's score to its cost. */

import type { Book } from '../../../core/reading/book.ts';
import { withoutNoise } from '../../../core/reading/numbers.ts';

export interface PriceTerms {
  readonly pointsPerCost: number;
  /** In percent of the score, for each point of cost above the ideal, and for each below it. */
  readonly dearer: number;
  readonly cheaper: number;
  /** How far a player may move a cost from the ideal. */
  readonly shift: number;
  /** In percent: what is paid in the first colour, by a card of one colour and by a card of two. */
  readonly oneColor: number;
  readonly twoColors: number;
}

/** One line of a score's explanation. */
export interface ScorePart {
  /** `Attack 5`, `Resist 3`, or an ability's rules text. */
  readonly label: string;
  /** The formula with its numbers put in: `3 × 5²`. */
  readonly working: string;
  /** Not rounded. */
  readonly points: number;
}

export interface Price {
  readonly parts: readonly ScorePart[];
  readonly score: number;
  readonly idealCost: number;
  readonly cost: number;
  readonly adjustment: number;
  readonly finalScore: number;
}

/** So much energy of one colour, or of `any`. */
export interface CostPart<Color extends string = string> {
  readonly color: Color | 'any';
  readonly amount: number;
}

export function readPriceTerms(book: Book): PriceTerms {
  function share(name: string, fallback: number): number {
    const cell = book.setting(name);
    const percent = cell.text === '' ? fallback : cell.percent();
    if (percent < 0 || percent > 100) cell.error('give a percentage from 0% to 100%.');
    return percent;
  }
  return {
    pointsPerCost: book.count('score per cost', 100, 1, 1_000_000),
    dearer: share('dearer cost discount', 4),
    cheaper: share('cheaper cost surcharge', 19.5),
    shift: book.count('cost shift', 3, 0, 20),
    oneColor: share('one color share', 80),
    twoColors: share('two color share', 65),
  };
}

const roundHalfUp = (value: number): number => Math.floor(withoutNoise(value) + 0.5);

/** Without a `cost`, the card is priced at its ideal one. */
export function priceOf(terms: PriceTerms, parts: readonly ScorePart[], cost?: number): Price {
  const score = Math.max(0, roundHalfUp(parts.reduce((sum, { points }) => sum + points, 0)));
  const idealCost = Math.ceil(score / terms.pointsPerCost);
  const above = (cost ?? idealCost) - idealCost;
  const size = roundHalfUp((score * Math.abs(above) * (above > 0 ? terms.dearer : terms.cheaper)) / 100);
  const adjustment = above > 0 ? 0 - Math.min(score, size) : size;
  return { parts, score, idealCost, cost: cost ?? idealCost, adjustment, finalScore: score + adjustment };
}

/** The costs that a player may choose between. */
export function costRange({ shift }: PriceTerms, idealCost: number): { readonly min: number; readonly max: number } {
  return { min: Math.max(0, idealCost - shift), max: idealCost + shift };
}

/** The parts add up to the cost, and none is 0. */
export function splitCost<Color extends string>(
  terms: PriceTerms,
  cost: number,
  colors: readonly Color[],
): CostPart<Color>[] {
  const first =
    colors.length === 0 ? 0 : roundHalfUp((cost * (colors.length > 1 ? terms.twoColors : terms.oneColor)) / 100);
  const parts: CostPart<Color>[] = [
    { color: colors[0], amount: first },
    { color: colors[1] ?? 'any', amount: cost - first },
  ];
  return parts.filter(({ amount }) => amount > 0);
}
