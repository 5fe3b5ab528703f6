import type { PantheonEvent } from '../../../rulesets/pantheon/view.ts';
import type { Cue } from '../../sound/cues.ts';
import { tableCue } from '../../sound/event-cues.ts';
import { isTableEvent, pausing } from '../table/effects/chain.ts';
import type { RunFrame } from './spots.ts';

/** The player's own moves pass at once, and their animations run on behind the next. */
const AT_ONCE = 20;

const usualPause = pausing<PantheonEvent>(
  {
    travelled: 0,
    passed: 0,
    offered: 0,
    turn: AT_ONCE,
    bought: AT_ONCE,
    sold: AT_ONCE,
    played: AT_ONCE,
    moved: AT_ONCE,
    rerolled: AT_ONCE,
    frozen: AT_ONCE,
    raised: AT_ONCE,
    taken: AT_ONCE,
    merged: 1700,
    fight: 900,
    attacks: 340,
    triggered: 700,
    fought: 1500,
    ended: 1600,
  },
  400,
);

/** By how often the ability has acted before in this turn. The last holds from then on. */
const FAMILIAR = [1, 0.5, 0.3];

/** A fight keeps its pace for so many events, doubles it over the next so many, and so on up to a limit. */
const HASTE = { from: 25, over: 60, most: 4 };

/** What every pause and animation is multiplied by, once a fight has shown so many events. */
export const hasteAfter = (events: number): number =>
  1 / Math.min(HASTE.most, 1 + Math.max(0, events - HASTE.from) / HASTE.over);

/** An ability that is new to the turn is hurried no further than this. */
const LEGIBLE = 0.7;

/** An ability is given time to be read when it first acts in a turn, and less when it comes again. */
export function pause(event: PantheonEvent, next?: PantheonEvent, shown: readonly RunFrame[] = []): number {
  if (!isTableEvent(event)) return usualPause(event, next);
  const fighting = shown.at(-1)?.view.phase === 'fight';
  const haste = fighting ? hasteAfter(shown.length - shown.findLastIndex((frame) => frame.event.type === 'fight')) : 1;
  const ability = event.cause?.ability;
  if (!ability) return usualPause(event, next) * haste;
  const turn = shown.slice(shown.findLastIndex((frame) => frame.event.type === 'turn') + 1);
  const uses = turn.filter(({ event: past }) => past.type === 'triggered' && past.cause?.ability === ability).length;
  if (uses <= 1 && event.type === 'triggered') return usualPause(event, next) * Math.max(LEGIBLE, haste);
  return usualPause(event, next) * haste * FAMILIAR[Math.min(Math.max(uses, 1), FAMILIAR.length) - 1];
}

const CUES: Partial<Record<PantheonEvent['type'], Cue>> = {
  bought: 'coin',
  sold: 'coin',
  rerolled: 'reveal',
  frozen: 'frost',
  raised: 'pointWon',
  merged: 'merge',
  taken: 'card',
  fight: 'battle',
  shielded: 'frost',
};

export function cue(event: PantheonEvent): Cue | undefined {
  if (event.type === 'fought') return ({ won: 'pointWon', drawn: 'tie', lost: 'pointLost' } as const)[event.result];
  return CUES[event.type] ?? tableCue(event);
}
