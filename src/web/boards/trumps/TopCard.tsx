import type { ReactNode } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import type { TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { Card, CardBack } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import type { Moment } from './moment.ts';

interface TopCardProps extends GameProps {
  readonly view: TrumpsView;
  readonly moment: Moment;
  readonly seat: Seat;
  /** Whose card this is. */
  readonly of: Seat;
}

/** Tells a flying card how far away its heap is. */
function aim(flyer: HTMLElement | null): void {
  const heap = flyer?.closest('.trumps')?.querySelector(`[data-heap="${flyer.dataset.to}"]`);
  if (!flyer?.parentElement || !heap) return;
  const [from, to] = [flyer.parentElement, heap].map((element) => element.getBoundingClientRect());
  flyer.style.setProperty('--dx', `${to.x + to.width / 2 - from.x - from.width / 2}px`);
  flyer.style.setProperty('--dy', `${to.y + to.height / 2 - from.y - from.height / 2}px`);
  flyer.style.setProperty('--shrink', String(to.width / from.width));
}

/** A player's top card. Its numbers are on the buttons beside it, where there is room for every digit. */
export function TopCard({ game, pictures, view, moment: { shown, taken }, seat, of }: TopCardProps): ReactNode {
  const portrait = (card: CardIndex): ReactNode => <Card face={{ ...faceOf(game, pictures, card), stats: [] }} />;
  const card = shown?.cards[of] ?? (of === seat ? view.top : null);
  const verdict = shown && (shown.winner === null ? 'Tie' : shown.winner === of ? 'Wins' : 'Loses');
  return (
    <div className={`top-card ${of === seat ? 'you' : 'them'}`} data-verdict={verdict} aria-hidden="true">
      <div className="top-place">
        {view.piles[of].size > 0 && (
          <div key={view.round} className="top-turner" data-turning={of !== seat && shown !== undefined}>
            {card !== null && portrait(card)}
            {(of !== seat || card === null) && <CardBack frame={game.ruleset} />}
          </div>
        )}
        {taken && (
          <div key={`taken ${taken.round}`} ref={aim} className="top-flyer" data-to={taken.winner ?? 'pot'}>
            {portrait(taken.cards[of])}
          </div>
        )}
        {verdict && verdict !== 'Loses' && <span className="top-verdict">{verdict}</span>}
      </div>
    </div>
  );
}
