import { type ReactNode, useMemo, useState } from 'react';
import { cardBackSvg } from '../../../art/card.ts';
import { CARD } from '../../../art/cards/frames.ts';
import { counted } from '../../../core/words.ts';
import { copiesOf, type Job, pieceSvg, withImages } from '../../../print/job.ts';
import { type Layout, layoutOf } from '../../../print/layout.ts';
import type { PageOptions } from '../../../print/options.ts';
import { type Page, pageSvg, pagesOf, placesOn } from '../../../print/page.ts';
import { Button } from '../../ui/Button.tsx';

function drawn(job: Job, layout: Layout, page: Page): string {
  const copies = copiesOf(job);
  const cards = placesOn(layout, page).map((matrix, at) => {
    const scope = `preview${at}x`;
    const card = page.isBack ? cardBackSvg(job.ruleset, scope) : pieceSvg(copies[page.first + at], scope);
    const sized = card.replace('<svg ', `<svg width="${CARD.width}" height="${CARD.height}" `);
    return `<g transform="matrix(${matrix.join(' ')})">${sized}</g>`;
  });
  return pageSvg(job, layout, page, withImages(cards.join(''), job.images));
}

/** One page at a time, as the PDF will have it. */
export function Preview({ job, paper, bleed, backs }: PageOptions & { readonly job: Job }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const layout = useMemo(() => layoutOf({ paper, bleed }), [paper, bleed]);
  const pages = useMemo(() => pagesOf(job, layout, backs), [job, layout, backs]);
  const at = Math.min(wanted, pages.length - 1);
  const page = pages[at];
  const markup = useMemo(() => ({ __html: drawn(job, layout, page) }), [job, layout, page]);
  const turn = (by: number): void => setWanted((at + by + pages.length) % pages.length);
  return (
    <section className="print-preview" aria-label="Preview">
      {/* Safe as markup: every text in it has been escaped. */}
      <div
        className="print-page"
        role="img"
        aria-label={`A page with ${counted(page.count, page.isBack ? 'card back' : 'card')}`}
        style={{ aspectRatio: layout.width / layout.height }}
        dangerouslySetInnerHTML={markup}
      />
      <div className="actions">
        <Button icon="back" onClick={() => turn(-1)}>
          Previous
        </Button>
        <span aria-live="polite">
          Page {at + 1} of {pages.length}
        </span>
        <Button icon="next" onClick={() => turn(1)}>
          Next
        </Button>
      </div>
    </section>
  );
}
