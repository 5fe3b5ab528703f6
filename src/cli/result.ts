import { hasSeat } from '../core/ruleset.ts';
import type { Match } from '../match/match.ts';

export interface MatchResult {
  readonly game: string;
  readonly mode: string;
  readonly players: readonly string[];
  readonly finished: boolean;
  /** Seats, counted from 1. */
  readonly winners: readonly number[];
  readonly drawn: boolean;
  readonly moves: number;
}

/** What `play` and `replay` both say of a match in JSON. */
export function resultOf({ game, mode, players, outcome, movesPlayed }: Match): MatchResult {
  return {
    game: game.title,
    mode: mode.id,
    players,
    finished: outcome !== undefined,
    winners: [...players.keys()].filter((seat) => hasSeat(outcome?.winners ?? 0, seat)).map((seat) => seat + 1),
    drawn: outcome?.drawn ?? false,
    moves: movesPlayed,
  };
}
