import './reading.css';
import type { ReactNode } from 'react';
import type { UnitView } from '../../../abilities/perspective/view.ts';
import type { CardFace } from '../../../art/face.ts';
import { Card } from '../../ui/Card.tsx';
import type { Lighting } from './pieces/Piece.tsx';
import { Glossary, type Trait, termsIn } from './pieces/traits.tsx';

interface ReaderProps {
  readonly face?: CardFace;
  readonly unit?: UnitView;
  readonly traits?: readonly Trait[];
  /** The words in its text, where they do not mean what they do in other games. */
  readonly terms?: readonly Trait[];
  /** The first of the notes. */
  readonly children?: ReactNode;
  readonly lighting?: Lighting;
  /** The half of a small table that it covers: `them` is the top. With neither, it shows only in a column of its own. */
  readonly over?: 'you' | 'them';
}

/** A card at full size, with its words explained, in the grid area `inspector`. A screen reader has the card's label. */
export function Reader({ face, unit, traits = [], terms, lighting, over, children }: ReaderProps): ReactNode {
  if (face === undefined) {
    return (
      <div className="inspector" aria-hidden="true">
        <span className="inspector-hint plate">Point at any card to read it here.</span>
      </div>
    );
  }
  const others = (terms ?? termsIn(face)).filter((term) => !traits.some(({ word }) => word === term.word));
  return (
    <div className="inspector" data-over={over} aria-hidden="true">
      <Card face={face} unhurried />
      <div className="notes plate">
        {children}
        {lighting && <strong data-lit={lighting.light !== undefined}>{lighting.note}</strong>}
        {unit !== undefined && unit.damage > 0 && (
          <span>{`Damaged: ${unit.stats[1]} of ${unit.stats[1] + unit.damage} defense left.`}</span>
        )}
        <Glossary traits={[...traits, ...others]} />
      </div>
    </div>
  );
}
