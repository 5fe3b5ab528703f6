import type { ReactNode } from 'react';
import { Card, describeFace } from '../../ui/Card.tsx';
import type { Preview } from '../project/preview.ts';

export function CardPreview({ preview: { face, score } }: { readonly preview: Preview }): ReactNode {
  return (
    <div className="card-preview">
      <div role="img" aria-label={describeFace(face)}>
        <Card face={face} />
      </div>
      <p title="A rough measure of strength, worked out from the card's numbers and abilities">
        Score <b>{Number(score.toFixed(1)).toLocaleString('en-US')}</b>
      </p>
    </div>
  );
}
