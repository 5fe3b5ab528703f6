import './rules.css';
import type { CSSProperties, ReactNode } from 'react';
import { type CardPart, landmarksOf } from '../../art/card.ts';
import { faceOf } from '../../art/face.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { GameProps } from '../boards/board.ts';
import { Card, describeFace } from '../ui/Card.tsx';

interface LabelledCardProps extends GameProps {
  /** The cards to take an example from. */
  readonly pool: readonly CardIndex[];
  /** What each part means. One that the example lacks is left out. */
  readonly labels: Readonly<Partial<Record<CardPart, readonly [heading: string, meaning: string]>>>;
}

const LETTERS = 'ABCDEF';

/** One of the game's own cards, with a lettered note on each of its parts. */
export function LabelledCard({ game, pictures, pool, labels }: LabelledCardProps): ReactNode {
  const complete = (card: CardIndex): boolean => Object.keys(game.cards[card].stats).length === game.stats.length;
  const telling = pool.filter(complete).find((card) => game.cards[card].text !== '');
  const face = faceOf(game, pictures, telling ?? pool[0]);
  const notes = landmarksOf(face).flatMap((mark) => {
    const label = labels[mark.part];
    return label === undefined ? [] : { ...mark, label };
  });
  return (
    <figure className="labelled-card">
      <div role="img" aria-label={`An example card. ${describeFace(face)}`}>
        <Card face={face} />
        {notes.map(({ part, side, down }, at) => (
          <b key={part} className="letter" data-side={side} style={{ '--down': down } as CSSProperties}>
            {LETTERS[at]}
          </b>
        ))}
      </div>
      <figcaption>
        {notes.map(({ part, label: [heading, meaning] }, at) => (
          <p key={part}>
            <b className="letter">{LETTERS[at]}</b>{' '}
            <span>
              <strong>{heading}.</strong> {meaning}
            </span>
          </p>
        ))}
      </figcaption>
    </figure>
  );
}
