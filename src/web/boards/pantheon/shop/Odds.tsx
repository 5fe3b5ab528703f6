import type { ReactNode } from 'react';
import { percents } from '../../../../rulesets/pantheon/combat/percents.ts';
import { SHOPPING } from '../../../../rulesets/pantheon/state.ts';
import type { RunProps } from '../spots.ts';
import { type Seer, useOdds } from './use-odds.ts';

const OUTCOMES = ['Win', 'Tie', 'Lose'];

/** The chances in the coming fight. A number is never shown for any army but the one on the table. */
export function Odds({
  table: { view, frames },
  seer,
}: {
  readonly table: RunProps;
  readonly seer: Seer | undefined;
}): ReactNode {
  // Once the turn is ending, the odds with which it ended still hold.
  const shopping =
    view.record.step === SHOPPING ? view : frames.findLast((frame) => frame.view.record.step === SHOPPING)?.view;
  const { tally, state } = useOdds(seer, shopping ?? view);
  const shares = tally ? percents([tally.wins, tally.ties, tally.losses]) : [0, 100, 0];
  if (state === 'failed') return <p className="odds">The odds could not be worked out. Reload to try again.</p>;
  return (
    <div className="odds" role="status" aria-label="Odds" aria-busy={state !== 'settled'} data-state={state}>
      <span className="odds-words">
        {OUTCOMES.map((outcome, at) => (
          <span key={outcome}>
            {outcome} <strong>
              {state === 'pending' ? '…' : `${state === 'rough' ? '~' : ''}${shares[at]}%`}
            </strong>{' '}
          </span>
        ))}
      </span>
      <span className="odds-bar" aria-hidden="true">
        {OUTCOMES.map((outcome, at) => (
          <span key={outcome} style={{ flexGrow: shares[at] }} />
        ))}
      </span>
    </div>
  );
}
