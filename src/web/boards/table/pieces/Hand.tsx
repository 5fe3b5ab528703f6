import type { ReactNode } from 'react';
import type { CardFace } from '../../../../art/face.ts';
import { Card } from '../../../ui/Card.tsx';
import { heldSpot } from '../spots.ts';
import { Piece, type PieceControls } from './Piece.tsx';

interface HeldCardsProps {
  readonly faces: readonly CardFace[];
  readonly controls: PieceControls;
  /** For a screen reader. */
  describe(face: CardFace): string;
}

/** The viewer's hand, as the list in a `fitted` place. */
export function HeldCards({ faces, controls, describe }: HeldCardsProps): ReactNode {
  const copies = new Map<string, number>();
  return (
    <ul aria-label="Your hand">
      {faces.map((face, at) => {
        // A card keeps its key as the hand closes up, so that it is not drawn again.
        const copy = (copies.get(face.id) ?? 0) + 1;
        copies.set(face.id, copy);
        return (
          <li key={`${face.id} ${copy}`} data-spot={heldSpot(at)}>
            <Piece spot={heldSpot(at)} className="card-button" label={describe(face)} controls={controls}>
              <Card face={face} />
            </Piece>
          </li>
        );
      })}
    </ul>
  );
}
