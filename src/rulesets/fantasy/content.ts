import type { Card } from '../../core/cards.ts';
import type { Game, GameContent, Stat } from '../../core/game.ts';

export interface Environment {
  readonly id: string;
  readonly name: string;
  /** The name of a scene, or an image beside the sheet; may be empty. */
  readonly art: string;
  /** By stat, in percent: 25 for a quarter more. */
  readonly changes: readonly number[];
  /** `+25% Strength`; empty if it changes nothing. */
  readonly text: string;
  /** Its row in `environments`; null for the plain table of a game that lists none. */
  readonly row: number | null;
}

export interface FantasyStat extends Stat {
  /** The most decimal places that any card has; a scaled value is rounded to as many. */
  readonly decimals: number;
}

export interface FantasyContent extends GameContent {
  readonly stats: readonly FantasyStat[];
  readonly environments: readonly Environment[];
}

/** All that the rules need to know of the sheets. */
export type FantasyFacts = Pick<FantasyContent, 'stats' | 'cards' | 'environments'>;

export type FantasyGame = Game & FantasyContent;

/** A value after an environment's change, rounded half up. */
export function scaled(value: number, percent: number, decimals: number): number {
  if (percent === 0) return value;
  const unit = 10 ** decimals;
  // Multiplying whole numbers first keeps an exact half exact: 50 * 1.15 is 57.49999999999999.
  return Math.floor((Math.round(value * unit) * (100 + percent) + 50) / 100) / unit;
}

/** A card's printed stats, in the game's order, as an environment changes them. */
export function valuesIn(content: FantasyFacts, card: Card, environment?: Environment): number[] {
  return content.stats.map((stat, at) => scaled(card.stats[stat.id], environment?.changes[at] ?? 0, stat.decimals));
}
