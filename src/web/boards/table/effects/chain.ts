/** A chain is a play, an attack or the start of a turn, with all that it has set off so far. */

import { useRef } from 'react';
import type { TableEvent } from '../../../../abilities/perspective/events.ts';
import type { UnitView } from '../../../../abilities/perspective/view.ts';
import type { CardIndex, GameEvent } from '../../../../core/ruleset.ts';
import type { Frame } from '../../../../match/match.ts';
import type { Activity } from '../../board.ts';

/** Tells what abilities and combat did from a ruleset's own events, which have no `cause`. */
export const isTableEvent = (event: GameEvent): event is TableEvent => 'unit' in event && 'cause' in event;

const OPENERS: readonly string[] = ['played', 'attacks', 'turn'];
const MOST_EVENTS = 120;
const MOST_TRIGGERS = 14;
const MOST_REPEATS = 4;

/** A very long chain loses its start. */
export function chainOf<Shown extends Frame>(frames: readonly Shown[], openers: readonly string[] = OPENERS): Shown[] {
  const recent = frames.slice(-MOST_EVENTS);
  const opener = recent.findLastIndex(({ event }) => openers.includes(event.type));
  return recent.slice(Math.max(0, opener));
}

/** The chain that is being shown, if one is. What came before the player's latest decision has had its showing. */
export function useChain<Shown extends Frame>(frames: readonly Shown[], activity: Activity): Shown[] {
  const decided = useRef(0);
  if (activity === 'choosing') decided.current = frames.length;
  return activity === 'showing' || activity === 'watching' ? chainOf(frames.slice(decided.current)) : [];
}

/** Whether a chain has grown so long or so repetitive, as a loop does, that no one would want to watch the rest. */
export function isRunaway(chain: readonly Frame[]): boolean {
  const triggers = chain.flatMap(({ event }) =>
    isTableEvent(event) && event.type === 'triggered' ? `${event.unit.serial} ${event.text}` : [],
  );
  const repeats = triggers.filter((trigger) => trigger === triggers.at(-1));
  return chain.length >= MOST_EVENTS || triggers.length > MOST_TRIGGERS || repeats.length > MOST_REPEATS;
}

/** The card that was last played or last acted. */
export function actorOf(frames: readonly Frame[]): CardIndex | undefined {
  const event = frames.findLast(({ event: { type } }) => ['played', 'triggered', 'attacks'].includes(type))?.event;
  return event && isTableEvent(event) ? (event.unit.card ?? undefined) : undefined;
}

export interface Standing {
  readonly unit: UnitView;
  /** Its place on the board. A fallen monster has none. */
  readonly position?: number;
}

/** One side's monsters. Those that fell in this chain keep their places, so that what they set off can be traced. */
export function lineUp<View>(
  chain: readonly Frame<View>[],
  view: View,
  boardIn: (view: View) => readonly UnitView[],
): Standing[] {
  let line: Standing[] = [];
  const follow = (seen: View, deaths: boolean): void => {
    const next: Standing[] = boardIn(seen).map((unit, position) => ({ unit, position }));
    const living = new Set(next.map(({ unit }) => unit.serial));
    for (const [at, { unit, position }] of line.entries()) {
      if (!living.has(unit.serial) && (deaths || position === undefined)) next.splice(at, 0, { unit });
    }
    line = next;
  };
  for (const frame of chain) follow(frame.view, frame.event.type === 'died');
  follow(view, false);
  return line;
}

const USUAL_PAUSE = 520;
const TOGETHER_PAUSE = 70;

/**
 * A kit's `pause`, from the events that have one of their own. Of the others, the hits of one effect, and deaths at one
 * moment, follow each other closely enough to be seen as one.
 */
export function pausing<Event extends GameEvent>(
  pauses: Partial<Record<Event['type'], number>>,
  usual: number = USUAL_PAUSE,
): (event: Event, next?: Event) => number {
  return ({ type }, next) => pauses[type as Event['type']] ?? (next?.type === type ? TOGETHER_PAUSE : usual);
}
