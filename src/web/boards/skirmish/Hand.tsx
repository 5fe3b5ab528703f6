import type { ReactNode } from 'react';
import { CardBack, describeFace } from '../../ui/Card.tsx';
import { HeldCards } from '../table/pieces/Hand.tsx';
import { fitted, heldSpot, unitFace, zoneSpot } from '../table/spots.ts';
import type { SideProps } from './Lane.tsx';

/** Face down, to a spectator. A card with an ability leaves out its flavour, to give the words room. */
export function Hand({ view, seat, controls, ...art }: SideProps): ReactNode {
  const { hand, handCount } = view.sides[seat];
  const faces = hand?.map((unit) => unitFace(art, unit)).map((face) => (face.text ? { ...face, flavor: '' } : face));
  return (
    <div className="held fitted" data-spot={zoneSpot('hand', seat)} style={fitted(handCount)}>
      {faces ? (
        <HeldCards faces={faces} controls={controls} describe={describeFace} />
      ) : (
        <ul aria-hidden="true">
          {[...Array(handCount).keys()].map((slot) => (
            <li key={slot} data-spot={heldSpot(slot)}>
              <CardBack frame={art.game.ruleset} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
