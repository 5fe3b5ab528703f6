import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { CardBack } from '../../ui/Card.tsx';

interface HeapProps {
  /** Where won cards fly to: a seat, or the pot. */
  readonly id: Seat | 'pot';
  readonly className: string;
  readonly name: string;
  readonly size: number;
}

function Heap({ id, className, name, size }: HeapProps): ReactNode {
  return (
    <p className={`heap ${className}`}>
      <span className="heap-cards" data-heap={id} data-depth={Math.min(3, Math.ceil(size / 4))}>
        {size > 0 && <CardBack frame="fantasy" />}
      </span>
      <span className="heap-words">
        <span>{name}</span> <strong key={size}>{size}</strong>
        <span className="unseen">{size === 1 ? ' card' : ' cards'}</span>
      </span>
    </p>
  );
}

interface PilesProps {
  readonly view: TrumpsView;
  readonly seat: Seat;
  readonly names: readonly string[];
}

/** How many cards each player and the pot hold, and the round. */
export function Piles({ view, seat, names }: PilesProps): ReactNode {
  const { piles, pot, round, roundLimit, over } = view;
  return (
    <section className="heaps plate" aria-label="Score">
      <Heap id={seat} className="you" name={names[seat]} size={piles[seat].size} />
      <Heap id="pot" className="pot" name="Pot" size={pot.length} />
      <Heap id={1 - seat} className="them" name={names[1 - seat]} size={piles[1 - seat].size} />
      <p className="heaps-round">
        <strong>
          Round {over ? round : round + 1} of {roundLimit}
        </strong>{' '}
        · most cards wins
      </p>
    </section>
  );
}
