import type { ReactNode } from 'react';
import { Card } from '../../ui/Card.tsx';
import { Piece } from '../table/pieces/Piece.tsx';
import { fitted, heldSpot } from '../table/spots.ts';
import { flagshipFace, pieceFace } from './faces.ts';
import { describeCard } from './field/Craft.tsx';
import { sayFlagship } from './players/Players.tsx';
import { FLAGSHIP, homeOf } from './spots.ts';
import type { Hands } from './use-controls.ts';

export function Hand({ table, controls }: Hands): ReactNode {
  const hand = table.view.bases[homeOf(table)].hand ?? [];
  // A card keeps its key as the hand closes up, so that it is not drawn again.
  const keyOf = (at: number): string =>
    `${hand[at].card} ${hand.slice(0, at).filter(({ card }) => card === hand[at].card).length}`;
  return (
    <div className="hold fitted" data-draggable="true" style={fitted(hand.length)}>
      <ul aria-label="Your hand">
        {hand.map((piece, at) => {
          const face = pieceFace(table, piece);
          return (
            <li key={keyOf(at)} data-spot={heldSpot(at)}>
              <Piece spot={heldSpot(at)} className="card-button" label={describeCard(face, true)} controls={controls}>
                <Card face={face} />
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The flagship's own place, where it is seen in hand, in play or destroyed. */
export function Slipway({ table, controls }: Hands): ReactNode {
  const { flagship } = table.view.bases[homeOf(table)];
  if (flagship === null) return null;
  const face = flagshipFace(table, flagship);
  const label = `Your flagship: ${describeCard(face, true)}. ${sayFlagship(flagship)}`;
  return (
    <div className="slipway" data-draggable="true" data-state={flagship.state}>
      <span aria-hidden="true">Flagship</span>
      <div data-spot={FLAGSHIP}>
        <Piece spot={FLAGSHIP} className="card-button" label={label} controls={controls} shortcut="f">
          <Card face={face} />
        </Piece>
      </div>
      <strong aria-hidden="true">{sayFlagship(flagship)}</strong>
    </div>
  );
}
