import { type ReactNode, useState } from 'react';
import { counted } from '../../../core/words.ts';
import { Card } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { CardList, type Listed } from '../table/CardList.tsx';

const MOST_SHOWN = 6;

interface PileProps {
  readonly title: string;
  readonly className: string;
  /** What the order means. */
  readonly note: string;
  readonly cards: readonly Listed[];
}

/** A row of small cards, which opens to show them all at full size. */
export function Pile({ title, className, note, cards }: PileProps): ReactNode {
  const [open, setOpen] = useState(false);
  const size = cards.length === 0 ? 'None' : `See ${counted(cards.length, 'card')}`;
  const numbered = cards.some(({ away }) => away !== undefined);
  return (
    <>
      <button type="button" className={`pile plate ${className}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="pile-words">
          <strong>{title}</strong> {numbered ? 'Rounds away:' : size}
        </span>
        <span className="minis" aria-hidden="true">
          {cards.slice(0, MOST_SHOWN).map(({ face, away }) => (
            <span key={face.id} data-away={away}>
              <Card face={face} />
            </span>
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{note}</p>
          <CardList cards={cards} />
        </Dialog>
      )}
    </>
  );
}
