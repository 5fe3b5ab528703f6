import type { ReactNode } from 'react';
import type { CardFace } from '../../../art/face.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { Reader } from '../table/Reader.tsx';
import type { Spot } from '../table/spots.ts';
import { FLAGSHIP } from '../table/spots.ts';
import { faceAt, flagshipFace, pieceFace } from './faces.ts';
import { type ArmadaProps, homeOf, type Placed, piecesIn } from './spots.ts';
import { glossaryOf, traitsOf } from './traits.ts';
import type { Hands } from './use-controls.ts';

/** The card at a spot, if one is there. */
export function cardOn(table: ArmadaProps, spot: Spot | undefined): { face?: CardFace; placed?: Placed } {
  const { flagship } = table.view.bases[homeOf(table)];
  if (spot === FLAGSHIP && flagship !== null) return { face: flagshipFace(table, flagship) };
  const placed = piecesIn(table.view).find((one) => one.spot === spot);
  return { placed, face: placed && pieceFace(table, placed.piece) };
}

/** `actor` is shown while nothing is being read, where the inspector has a column of its own. */
export function Inspector({ table, controls, actor }: Hands & { readonly actor?: CardIndex }): ReactNode {
  const { inspected, lifted, offers, pair } = controls;
  const { face: read, placed } = cardOn(table, inspected);
  const face = read ?? (actor === undefined ? undefined : faceAt(table, actor));
  const inPlay = placed !== undefined && placed.where !== 'hand';
  const distant = inPlay && placed.where !== 'environment' && placed.seat === pair.far;
  return (
    <Reader
      face={face}
      unit={placed?.piece}
      traits={inPlay ? traitsOf(table, placed.piece) : []}
      terms={face && glossaryOf(face)}
      lighting={read && inspected !== lifted ? offers.get(inspected ?? '') : undefined}
      over={read && (distant ? 'you' : 'them')}
    >
      <span className="read-aloud">
        <strong>{face?.title}</strong> {face?.text}
      </span>
    </Reader>
  );
}
