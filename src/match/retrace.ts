import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import type { Seat } from '../core/ruleset.ts';
import { capitalise } from '../core/words.ts';
import { type Frame, Match } from './match.ts';

export const PERSON = 'person';

export interface Retraced {
  readonly match: Match;
  /** The person's; the first, in a match between bots. */
  readonly seat: Seat;
  /** By seat, as the screen calls them. */
  readonly names: readonly string[];
  /** All that the seat has seen. Later moves add to it. */
  readonly frames: Frame[];
}

/** Plays a replay's moves again, collecting what its person saw. */
export function retrace(game: Game, replay: Replay): Retraced {
  const match = new Match(game, replay);
  const seat = Math.max(0, replay.players.indexOf(PERSON));
  const frames: Frame[] = [];
  match.watch(seat, (frame) => frames.push(frame));
  for (const [mover, move] of replay.moves) match.play(mover, move);
  const names = replay.players.map((player) => (player === PERSON ? 'You' : `${capitalise(player)} bot`));
  return { match, seat, names, frames };
}
