import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type Round, verdictFor } from './rounds.ts';

const MOST_PIPS = 15;
const PIP_ICONS = { won: 'check', lost: 'cross', tied: 'equal' } as const;

interface ScoreboardProps {
  readonly view: DuelView;
  readonly seat: Seat;
  readonly names: readonly string[];
  readonly rounds: readonly Round[];
}

export function Scoreboard({ view, seat, names, rounds }: ScoreboardProps): ReactNode {
  const current = view.over ? view.round : view.round + 1;
  // A long match shows only the rounds that lead up to this one.
  const first = Math.max(0, current - MOST_PIPS);
  const pips = Array.from({ length: Math.min(view.rounds, MOST_PIPS) }, (_, at) => first + at + 1);
  const side = (of: Seat, className: string): ReactNode => (
    <p className={`score ${className}`}>
      <span>{names[of]}</span> <strong key={view.points[of]}>{view.points[of]}</strong>
    </p>
  );
  return (
    <section className="scoreboard plate" aria-label="Score">
      {side(seat, 'you')}
      <p className="round">
        Round {current} of {view.rounds}
      </p>
      {side(1 - seat, 'them')}
      <ol className="pips">
        {pips.map((number) => {
          const verdict = verdictFor(
            seat,
            rounds.find((round) => round.number === number),
          );
          return (
            <li key={number} data-verdict={verdict} aria-current={number === current} aria-hidden={!verdict}>
              {verdict && <Icon name={PIP_ICONS[verdict]} />}
              <span className="unseen">{`Round ${number} ${verdict ?? 'to come'}`}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
