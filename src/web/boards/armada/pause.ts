/** How long each event stays, and how it sounds. */
import type { Seat } from '../../../core/ruleset.ts';
import type { ArmadaEvent } from '../../../rulesets/armada/view.ts';
import type { Cue } from '../../sound/cues.ts';
import { tableCue } from '../../sound/event-cues.ts';
import { pausing } from '../table/chain.ts';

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
    turn: 480,
    gained: 110,
    assembled: 150,
    drawn: 220,
    played: 620,
    triggered: 800,
    passed: 0,
    faced: 300,
    attacks: 230,
    absorbed: 260,
    retaliated: 260,
    defeated: 2600,
    ended: 1500,
  },
  380,
);

export const pause = (event: ArmadaEvent, next?: ArmadaEvent): number => (isIncome(event) ? 0 : usual(event, next));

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
