/** What the Balance tab asks of the lab, and how long that will take. */
import type { BotName } from '../../../bots/bots.ts';
import type { Card } from '../../../core/cards.ts';
import { type Game, modeOf } from '../../../core/game.ts';
import { withTeams } from '../../../core/setup.ts';
import { counted } from '../../../core/words.ts';
import { mostGames } from '../../../lab/balance/budget.ts';
import { type Pace, secondsFor } from '../../../lab/balance/forecast.ts';
import type { BalanceOptions } from '../../../lab/balance/types.ts';
import { marginOf } from '../../../lab/limits.ts';
import { allowanceFor } from '../../../lab/tune/allowance.ts';
import { commandLine } from '../../../report/command.ts';
import { teamsOf, type Way } from '../ui/Seating.tsx';

/** Who plays, and how. Measurements on the same terms go at the same pace. */
export interface Terms extends Required<Way> {
  readonly bot: BotName;
}

export interface Request extends Terms {
  /** Ids. With none given, every card. */
  readonly cards?: readonly string[];
  readonly precision: number;
  /** With none given, a new one. */
  readonly seed?: string;
}

/** The command's default. */
const FINEST = 0.01;
/** Coarsest first. */
export const PRECISIONS = [
  { precision: 0.1, name: 'A glance', finds: 'only broken cards' },
  { precision: 0.05, name: 'Rough', finds: 'the worst cards' },
  { precision: 0.03, name: 'Quick', finds: 'those far out' },
  { precision: 0.02, name: 'Careful', finds: 'most faults' },
  { precision: FINEST, name: 'Thorough', finds: 'mild faults' },
];

/** The default is the finest precision that takes no longer than this. */
const PATIENCE_SECONDS = 40;
/** The stronger bot's check adds about this share. */
const STRONGER_CHECK = 0.25;
/** Mending a card takes about as long as this many of the finest measurements of it. */
const MEASUREMENTS_TO_MEND = 3;

export const seatedFor = (game: Game, way: Way): Game => withTeams(game, teamsOf(way));

export function dealtIn(game: Game, { mode }: Way): Card[] {
  return modeOf(game, mode).ruleset.pool.map((card) => game.cards[card]);
}

/** Below the finest precision, a stronger bot's few matches could overturn no verdict. */
export function optionsOf({ mode, bot, cards, precision, seed }: Request): BalanceOptions {
  return { mode, bot, cards, precision, seed, strongerGames: precision > FINEST ? 0 : undefined };
}

export function secondsToMeasure(pace: Pace, cards: number, precision: number): number {
  return secondsFor(pace, cards, precision) * (precision > FINEST ? 1 : 1 + STRONGER_CHECK);
}

export function secondsToMend(pace: Pace, cards: number, game: Game, { mode, bot }: Terms): number {
  const { inAll } = allowanceFor(cards, marginOf(), mostGames(bot, modeOf(game, mode).ruleset.slowness));
  return Math.min(MEASUREMENTS_TO_MEND * secondsFor(pace, cards, FINEST), inAll / pace.gamesASecond);
}

export function usualPrecision(pace: Pace, cards: number): number {
  const quickEnough = PRECISIONS.findLast(
    ({ precision }) => secondsToMeasure(pace, cards, precision) <= PATIENCE_SECONDS,
  );
  return (quickEnough ?? PRECISIONS[0]).precision;
}

/** As in `takes about 20 seconds`. */
export function sayTime(seconds: number): string {
  if (seconds < 7.5) return 'a few seconds';
  if (seconds < 55) return `about ${5 * Math.round(seconds / 5)} seconds`;
  if (seconds < 5400) return `about ${counted(Math.round(seconds / 60), 'minute')}`;
  return `about ${Math.round(seconds / 3600)} hours`;
}

/** The command that gives the same figures for the exported game. */
export function commandFor({ mode, teams, bot, cards, precision }: Request, seed: string): string {
  const flags = { mode, teams, bots: bot, cards: cards?.join(), precision: 100 * precision, seed };
  const given = Object.entries({ ...flags, 'stronger-games': precision > FINEST ? '0' : '' }).filter(
    ([, value]) => value,
  );
  return commandLine(['balance', 'my-game', ...given.flatMap(([flag, value]) => [`--${flag}`, String(value)])]);
}

/** The ids of the cards that are new since `before`, or that play differently. */
export function changedSince(before: Game, cards: readonly Card[]): string[] {
  const essence = ({ stats, text, copies, tribe }: Card): string => JSON.stringify([stats, text, copies, tribe]);
  const old = new Map(before.cards.map((card) => [card.id, essence(card)]));
  return cards.flatMap((card) => (old.get(card.id) === essence(card) ? [] : card.id));
}
