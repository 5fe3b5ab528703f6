import type { ReactNode } from 'react';
import { faceOf } from '../../../art/face.ts';
import { actorOf, isTableEvent } from '../table/effects/chain.ts';
import { Reader } from '../table/Reader.tsx';
import { spotOf } from '../table/spots.ts';
import { pieceFace, pieceTraits, placeAt, type RunFrame } from './spots.ts';
import type { Hands } from './use-controls.ts';

/** The card being read, the one picked up, or the one that is acting in a fight. */
export function Inspector({
  table,
  controls,
  fight,
}: Hands & { readonly fight: readonly RunFrame[] | undefined }): ReactNode {
  const pointed = placeAt(table.view, controls.inspected);
  const deed = fight?.findLast(({ event }) => event.type === 'attacks' || event.type === 'triggered')?.event;
  const acting = deed && isTableEvent(deed) ? placeAt(table.view, spotOf(deed.unit)) : undefined;
  const { piece, spot = '' } = pointed ?? controls.held ?? acting ?? {};
  const actor = fight && actorOf(fight);
  if (piece === undefined)
    return <Reader face={actor === undefined ? undefined : faceOf(table.game, table.pictures, actor)} />;
  const high =
    pointed?.row === 'enemy' ? table.view.phase !== 'route' : pointed?.row === 'army' && table.view.phase === 'shop';
  return (
    <Reader
      face={pieceFace(table, piece)}
      unit={piece}
      traits={pieceTraits(table, piece)}
      lighting={controls.offers.get(spot)}
      over={pointed && (high ? 'you' : 'them')}
    />
  );
}
