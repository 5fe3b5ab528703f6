import { type ReactNode, useState } from 'react';
import type { CardFace } from '../../../art/face.ts';
import { capitalise } from '../../../core/words.ts';
import type { Price } from '../../../rulesets/armada/score/price.ts';
import { glossaryOf } from '../../boards/armada/traits.ts';
import { Glossary } from '../../boards/table/pieces/traits.tsx';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Score } from '../parts/Score.tsx';

interface CardTileProps {
  readonly face: CardFace;
  readonly price?: Price;
  /** Not collected. */
  readonly lacking?: boolean;
  /** What stands under the card. */
  readonly children?: ReactNode;
}

/** An item of a list of cards. Pressing the card shows it large, with its words and its score explained. */
export function CardTile({ face, price, lacking = false, children }: CardTileProps): ReactNode {
  const [reading, setReading] = useState(false);
  const { title, rarity, look, text } = face;
  return (
    <li className="bay-tile" data-lacking={lacking}>
      <button type="button" className="card-button" aria-label={describeFace(face)} onClick={() => setReading(true)}>
        <Card face={face} unhurried />
      </button>
      {children}
      {reading && (
        <Dialog title={title} onClose={() => setReading(false)}>
          <div className="bay-reading">
            <Card face={face} />
            <div className="bay-stack">
              <p className="bay-hint">{capitalise([rarity, look?.family || 'artifact', look?.kind].join(' '))}</p>
              {text !== '' && <p>{text}</p>}
              <Glossary traits={glossaryOf(face)} />
              {price && <Score price={price} />}
            </div>
          </div>
        </Dialog>
      )}
    </li>
  );
}
