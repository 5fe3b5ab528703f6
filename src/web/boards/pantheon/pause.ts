import type { PantheonEvent } from '../../../rulesets/pantheon/view.ts';
import { isTableEvent, pausing } from '../table/chain.ts';
import type { RunFrame } from './run.ts';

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

/** An ability is given time to be read when it first acts in a turn, and less when it comes again. */
export function pause(event: PantheonEvent, next?: PantheonEvent, shown: readonly RunFrame[] = []): number {
  const ability = isTableEvent(event) ? event.cause?.ability : undefined;
  if (!ability) return usualPause(event, next);
  const turn = shown.slice(shown.findLastIndex((frame) => frame.event.type === 'turn') + 1);
  const uses = turn.filter(({ event: past }) => past.type === 'triggered' && past.cause?.ability === ability).length;
  return usualPause(event, next) * FAMILIAR[Math.min(Math.max(uses, 1), FAMILIAR.length) - 1];
}
