import type { ReactNode } from 'react';
import type { CardFace } from '../../../../art/face.ts';
import type { Seat, Viewer } from '../../../../core/ruleset.ts';
import type { Frame } from '../../../../match/match.ts';
import { Card } from '../../../ui/Card.tsx';

interface HeraldProps {
  readonly frame: Frame<{ readonly active: Seat; readonly viewer: Viewer }>;
  /** Of the player whose turn it is. */
  readonly side: 'you' | 'them';
  /** A card that has just been played, and has no place on the table. */
  readonly cast?: CardFace;
  /** Whether the frame's words end the match, or someone's part in it. */
  readonly final: boolean;
}

/** What takes the middle of the table for a moment: a card, the viewer's new turn, or an ending. */
export function Herald({ frame: { event, view, text }, side, cast, final }: HeraldProps): ReactNode {
  if (cast !== undefined) {
    return (
      <div className={`cast ${side}`} aria-hidden="true">
        <Card face={cast} />
      </div>
    );
  }
  if (!final && !(event.type === 'turn' && view.active === view.viewer)) return null;
  return (
    <div className={`banner ${side}`} data-event={event.type} aria-hidden="true">
      {final ? text : 'Your turn'}
    </div>
  );
}
