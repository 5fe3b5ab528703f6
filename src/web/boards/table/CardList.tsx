import './card-list.css';
import type { ReactNode } from 'react';
import type { CardFace } from '../../../art/face.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Glossary, type Trait } from './pieces/traits.tsx';
import { copiesIn } from './spots.ts';

export interface Listed {
  readonly face: CardFace;
  readonly caption: string;
  /** For how many rounds it cannot be played. */
  readonly away?: number;
}

/** Each different card of a pile, the latest first. */
export function pileOf(pile: readonly CardIndex[], faceAt: (card: CardIndex) => CardFace): Listed[] {
  return copiesIn(pile).map(([card, copies]) => ({ face: faceAt(card), caption: counted(copies, 'copy', 'copies') }));
}

interface CardListProps {
  readonly cards: readonly Listed[];
  /** Explains a card's words. */
  glossary?(face: CardFace): readonly Trait[];
  /** For a screen reader. */
  describe?(face: CardFace): string;
}

/** Cards at full size, with their rules in text that is large enough on any screen. */
export function CardList({ cards, glossary, describe = describeFace }: CardListProps): ReactNode {
  return (
    <ol className="card-grid card-list">
      {cards.map(({ face, caption, away }, at) => (
        <li key={at} data-away={away}>
          <Card face={face} unhurried />
          <span className="unseen">{describe(face)}.</span> <strong>{caption}</strong>
          {face.text !== '' && <p aria-hidden="true">{face.text}</p>}
          {glossary && <Glossary traits={glossary(face)} />}
        </li>
      ))}
    </ol>
  );
}
