import type { ReactNode } from 'react';
import { faceOf } from '../../../../art/face.ts';
import { sayMerged } from '../../../../rulesets/pantheon/words.ts';
import { Card } from '../../../ui/Card.tsx';
import { frameOnShow, pieceFace, type RunProps, rulesOf } from '../spots.ts';

/** Three copies fly together, and the merged card bursts from them. */
export function Merge({ table }: { readonly table: RunProps }): ReactNode {
  const { game, pictures, view } = table;
  const merged = view.hand.at(-1);
  if (frameOnShow(table)?.event.type !== 'merged' || merged === undefined) return null;
  const card = rulesOf(table).content.catalogue.cards[merged.card];
  const copy = faceOf(game, pictures, merged.card);
  return (
    <div className="merging" aria-hidden="true">
      <strong>Three become one!</strong>
      <span className="merging-cards">
        <Card face={copy} />
        <Card face={copy} />
        <Card face={copy} />
        <Card face={pieceFace(table, merged)} />
      </span>
      <span>Twice the numbers. {card.bindings.length > 0 && sayMerged(card)}</span>
    </div>
  );
}
