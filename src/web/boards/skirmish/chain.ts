/** A chain is a play, an attack or the start of a turn, with all that it has set off so far. */
import type { UnitView } from '../../../abilities/table-view.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import type { SkirmishFrame } from './spots.ts';

const OPENERS: readonly string[] = ['played', 'attacks', 'turn'];
const MOST_EVENTS = 120;
const MOST_TRIGGERS = 14;
const MOST_REPEATS = 4;

/** A very long chain loses its start. */
export function chainOf(frames: readonly SkirmishFrame[]): readonly SkirmishFrame[] {
  const recent = frames.slice(-MOST_EVENTS);
  const opener = recent.findLastIndex(({ event }) => OPENERS.includes(event.type));
  return recent.slice(Math.max(0, opener));
}

/** Whether a chain has grown so long or so repetitive, as a loop does, that no one would want to watch the rest. */
export function isRunaway(chain: readonly SkirmishFrame[]): boolean {
  const triggers = chain.flatMap(({ event }) =>
    event.type === 'triggered' ? `${event.unit.serial} ${event.text}` : [],
  );
  const repeats = triggers.filter((trigger) => trigger === triggers.at(-1));
  return chain.length >= MOST_EVENTS || triggers.length > MOST_TRIGGERS || repeats.length > MOST_REPEATS;
}

/** The card that was last played or last acted. */
export function actorOf(frames: readonly SkirmishFrame[]): CardIndex | undefined {
  const event = frames.findLast(({ event: { type } }) => ['played', 'triggered', 'attacks'].includes(type))?.event;
  return event && 'unit' in event ? (event.unit.card ?? undefined) : undefined;
}

export interface Standing {
  readonly unit: UnitView;
  /** Its place on the board. A fallen monster has none. */
  readonly position?: number;
}

/** One side's monsters. Those that fell in this chain keep their places, so that what they set off can be traced. */
export function lineUp(chain: readonly SkirmishFrame[], view: SkirmishView, seat: Seat): Standing[] {
  let line: Standing[] = [];
  const follow = ({ sides }: SkirmishView, deaths: boolean): void => {
    const next: Standing[] = sides[seat].board.map((unit, position) => ({ unit, position }));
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

const PAUSES: Partial<Record<SkirmishEvent['type'], number>> = {
  drafted: 0,
  turn: 550,
  drawn: 300,
  played: 650,
  triggered: 850,
  attacks: 320,
  ended: 1300,
};
const USUAL_PAUSE = 520;
const TOGETHER_PAUSE = 70;

/** The hits of one effect, and deaths at one moment, follow each other closely enough to be seen as one. */
export function pause(event: SkirmishEvent, next?: SkirmishEvent): number {
  const alike = next?.type === event.type && !(event.type in PAUSES);
  return alike ? TOGETHER_PAUSE : (PAUSES[event.type] ?? USUAL_PAUSE);
}
