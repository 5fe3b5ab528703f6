import { type Game, modeOf } from '../../../core/game.ts';
import type { Frame } from '../../../match/match.ts';
import type { Trumps } from '../../../rulesets/fantasy/trumps/trumps.ts';
import type { Showdown, TrumpsEvent, TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';

export const trumpsOf = (game: Game): Trumps => modeOf(game, 'trumps').ruleset as Trumps;

/** What the table shows for the latest frame. */
export interface Moment {
  /** The stat that has been called, until the cards are taken. */
  readonly called?: number;
  /** The cards that lie face up. */
  readonly shown?: Showdown;
  /** The cards on their way to the winner or the pot. */
  readonly taken?: Showdown;
  /** Why the table is as it is. */
  readonly words: string;
}

export function momentOf(frames: readonly Frame<TrumpsView, TrumpsEvent>[]): Moment {
  const latest = frames.at(-1);
  if (latest === undefined) return { words: '' };
  const { event, text } = latest;
  if (event.type === 'called') return { called: event.stat, words: text };
  if (event.type === 'revealed') return { called: event.stat, shown: event, words: text };
  if (event.type === 'taken') return { taken: event, words: `${frames.at(-2)?.text} ${text}` };
  return { words: text };
}
