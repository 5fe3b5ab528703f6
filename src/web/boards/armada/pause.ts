/** How long each event stays, and how it sounds. */

import type { Seat } from '../../../core/ruleset.ts';
import type { Frame } from '../../../match/match.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';
import type { Cue } from '../../sound/cues.ts';
import { tableCue } from '../../sound/event-cues.ts';
import { pausing } from '../table/effects/chain.ts';

/** What the table stops for, however the player hurries it. */
export const isFinale = (event: ArmadaEvent | undefined): boolean =>
  event?.type === 'defeated' || event?.type === 'ended';

/** An ability that only makes energy. A fleet has many, and each acts every turn. */
export const isIncome = (event: ArmadaEvent): boolean =>
  event.type === 'triggered' && /^gain \d+ (\w+ )?energy$/i.test(event.text);

/** What happens in every upkeep, and is seldom news. */
export function isRoutine(event: ArmadaEvent): boolean {
  if (event.type === 'drawn' || event.type === 'assembled') return event.cause === null;
  return event.type === 'turn' || (event.type === 'gained' && event.amount > 0) || isIncome(event);
}

const usual = pausing<ArmadaEvent>(
  {
    turn: 420,
    gained: 80,
    assembled: 100,
    drawn: 160,
    played: 560,
    triggered: 700,
    passed: 0,
    faced: 280,
    attacks: 180,
    absorbed: 140,
    retaliated: 220,
    defeated: 2600,
    ended: 1500,
  },
  320,
);

/** With several others to wait for, a turn passes in this share of the time: one aimed at the viewer, and any other. */
const [TARGET_SHARE, ONLOOKER_SHARE] = [0.7, 0.35];

function shareOf({ active, bases }: ArmadaView, viewer: Seat): number {
  // A fallen viewer's table is hurried as a whole.
  if (active === viewer || bases[viewer].defeated || bases.filter(({ defeated }) => !defeated).length <= 2) return 1;
  return bases[active].facing === viewer ? TARGET_SHARE : ONLOOKER_SHARE;
}

export function pause(event: ArmadaEvent, next?: ArmadaEvent, shown?: readonly Frame<ArmadaView>[]): number {
  const view = shown?.at(-1)?.view;
  if (isIncome(event)) return 0;
  if (view === undefined || view.viewer === 'spectator' || isFinale(event)) return usual(event, next);
  return usual(event, next) * shareOf(view, view.viewer);
}

const CUES: Partial<Record<ArmadaEvent['type'], Cue>> = {
  attacks: 'beam',
  retaliated: 'beam',
  absorbed: 'frost',
  defeated: 'explosion',
  mercenary: 'battle',
};

export function cue(event: ArmadaEvent, viewer: Seat): Cue | undefined {
  if (event.type === 'turn') return event.seat === viewer ? 'yourTurn' : undefined;
  if (event.type === 'assembled') return event.left === 0 && event.unit.seat === viewer ? 'merge' : undefined;
  return isIncome(event) ? undefined : (CUES[event.type] ?? tableCue(event));
}
