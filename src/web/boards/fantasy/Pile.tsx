import { type ReactNode, useState } from 'react';
import type { CardFace } from '../../../art/face.ts';
import { counted } from '../../../core/words.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

const MOST_SHOWN = 6;

interface PileProps {
  readonly title: string;
  readonly className: string;
  /** What the order means. */
  readonly note: string;
  readonly cards: readonly { readonly face: CardFace; readonly caption: string }[];
}

/** A row of small cards, which opens to show them all at full size. */
export function Pile({ title, className, note, cards }: PileProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`pile plate ${className}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="pile-words">
          <strong>{title}</strong> {cards.length === 0 ? 'None' : `See ${counted(cards.length, 'card')}`}
        </span>
        <span className="minis">
          {cards.slice(0, MOST_SHOWN).map(({ face }) => (
            <span key={face.id}>
              <Card face={face} />
            </span>
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{note}</p>
          <ol className="card-grid">
            {cards.map(({ face, caption }) => (
              <li key={face.id}>
                <Card face={face} />
                <span className="unseen">{describeFace(face)}.</span> {caption}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
