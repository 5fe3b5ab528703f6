import type { ReactNode } from 'react';
import { Card } from '../../ui/Card.tsx';
import { HeldCards } from '../table/pieces/Hand.tsx';
import { Piece } from '../table/pieces/Piece.tsx';
import { FLAGSHIP, fitted } from '../table/spots.ts';
import { flagshipFace, pieceFace } from './faces.ts';
import { describeCard } from './field/Craft.tsx';
import { sayFlagship } from './players/Players.tsx';
import { homeOf } from './spots.ts';
import type { Hands } from './use-controls.ts';

export function Hand({ table, controls }: Hands): ReactNode {
  const hand = table.view.bases[homeOf(table)].hand ?? [];
  return (
    <div className="hold fitted" data-draggable="true" style={fitted(hand.length)}>
      <HeldCards
        faces={hand.map((piece) => pieceFace(table, piece))}
        controls={controls}
        describe={(face) => describeCard(face, true)}
      />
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
