import type { BotName } from '../../bots/bots.ts';
import type { Game } from '../../core/game.ts';
import type { Interval } from '../intervals.ts';
import type { PoolOptions } from '../pool/pool.ts';

export type Verdict = 'strong' | 'weak' | 'ok';

/** A change in a seat's score and its 95% interval, as fractions: 0.03 is 3 points. */
export interface Estimate extends Interval {
  readonly impact: number;
}

export interface CardImpact extends Estimate {
  readonly id: string;
  /** What its face says. */
  readonly name: string;
  /** On paper, from its numbers and rules alone. */
  readonly score: number;
  /** `ok` means "not surely beyond the margin". */
  readonly verdict: Verdict;
  /** The matches behind its impact. */
  readonly games: number;
  /** With the next stronger bot, if it played. `differs` only when noise cannot explain the other verdict. */
  readonly stronger?: Estimate & { readonly verdict: Verdict; readonly differs: boolean };
}

export interface StrongerCheck {
  readonly bot: BotName;
  /** 0 when it was skipped, because the bot is too slow or the matches too few. */
  readonly games: number;
  /** The reach of its widest interval; null when it was skipped. */
  readonly precision: number | null;
}

/** A card of both versions. `change` is its impact now less `before`. */
export interface CardChange extends Interval {
  readonly id: string;
  readonly name: string;
  readonly before: number;
  readonly change: number;
  /** Whether the change is surely not nil, after correcting for the number of cards. */
  readonly sure: boolean;
}

export interface CardEdit {
  readonly id: string;
  /** A stat's id, `copies`, or `text` for its rules. */
  readonly column: string;
  readonly from: string | number | null;
  readonly to: string | number | null;
}

export interface Comparison {
  /** The old game's. */
  readonly title: string;
  /** Largest rise first. */
  readonly cards: readonly CardChange[];
  /** Ids of cards that only the new game deals in this mode, and that only the old one does. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly edited: readonly CardEdit[];
}

/** The correlation between score and impact among cards of equal cost, from -1 to 1, and its 95% interval. */
export interface ScoreFit extends Interval {
  readonly correlation: number;
  /** How many cards share their cost with another. */
  readonly cards: number;
  /** False in a game whose cards all cost the same, or nothing. */
  readonly byCost: boolean;
}

export interface Balance {
  /** Every match played, the stronger bot's and the old game's among them. */
  readonly games: number;
  /** The cards that the mode deals, strongest first. */
  readonly cards: readonly CardImpact[];
  /** Null when too few cards share a cost. */
  readonly scoreFit: ScoreFit | null;
  readonly mode: string;
  /** Who played every seat. */
  readonly bot: BotName;
  readonly seed: string;
  readonly margin: number;
  /** The reach of the widest interval. */
  readonly precision: number;
  /** Whether the limit on matches ended the run before every interval was as narrow as asked. */
  readonly capped: boolean;
  /** Absent when there is no stronger bot. */
  readonly stronger?: StrongerCheck;
  readonly against?: Comparison;
  /** Time spent playing, without start-up. */
  readonly seconds: number;
}

export interface BalanceOptions extends PoolOptions {
  /** Matches in all. They come in pairs, so an odd number is rounded down. Default: as many as `precision` takes. */
  readonly games?: number;
  /** Without `games`: how far an interval may reach on each side. Default 0.01. */
  readonly precision?: number;
  /** Default 0.03. */
  readonly margin?: number;
  /** Plays every seat. Default `medium`. */
  readonly bot?: string;
  /** Matches for the check with the next stronger bot; 0 skips it. Default: a share that suits the bot's speed. */
  readonly strongerGames?: number;
  readonly mode?: string;
  /** The ids of the only cards to measure. Default: all that the mode deals. */
  readonly cards?: readonly string[];
  /** Default: a new one, given in the result. */
  readonly seed?: string | number;
  /** An earlier version of the game, to compare with. */
  readonly against?: Game;
  /** `total` is a forecast. `soFar` comes after each round of play; its verdicts are provisional. */
  readonly onProgress?: (done: number, total: number, soFar?: Balance) => void;
}
