import type { CardFace } from '../../../art/face.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { Frame } from '../../../match/match.ts';
import type { Contest, DuelEvent, DuelView, HeldCard, Play } from '../../../rulesets/fantasy/duel/view.ts';
import type { GameProps } from '../board.ts';
import { unitFace } from '../table/spots.ts';

/** A round as far as it has been shown. */
export interface Round {
  readonly number: number;
  /** By seat, as abilities have left them so far. */
  plays: readonly (Play & HeldCard)[];
  contest?: Contest;
  /** What has been said of it, in order. */
  readonly frames: Frame<DuelView, DuelEvent>[];
}

export type Verdict = 'won' | 'lost' | 'tied';

export function roundsShown(frames: readonly Frame<DuelView, DuelEvent>[]): Round[] {
  const rounds: Round[] = [];
  for (const frame of frames) {
    const { event, text, view } = frame;
    if (event.type === 'revealed') rounds.push({ number: event.round, plays: event.plays, frames: [] });
    const round = rounds.at(-1);
    if (round === undefined || text === '' || event.type === 'ended') continue;
    round.frames.push(frame);
    round.plays = view.faceUp ?? round.plays;
    if (event.type === 'contest') round.contest = event;
  }
  return rounds;
}

export function verdictFor(seat: Seat, round: Round | undefined): Verdict | undefined {
  const winner = round?.contest?.winner;
  if (winner === undefined) return undefined;
  return winner === null ? 'tied' : winner === seat ? 'won' : 'lost';
}

/** The card with its numbers as they stand in this match. */
export const heldFace = (art: GameProps, { card, values }: HeldCard): CardFace =>
  unitFace(art, { card, stats: values });
