import { toBytes } from 'pdfkit/output';
import { cardBackSvg } from '../../art/card.ts';
import { CARD } from '../../art/cards/frames.ts';
import { inBatches } from '../batches.ts';
import { type Drawing, readDrawing } from '../drawing.ts';
import { IDENTITY } from '../geometry.ts';
import { copiesOf, type Job, type Piece } from '../job.ts';
import { layoutOf, type Matrix } from '../layout.ts';
import type { Machine } from '../machine.ts';
import type { PageOptions, Watching } from '../options.ts';
import { pageSvg, pagesOf, placesOn } from '../page.ts';
import { Press, type PrintedPdf } from '../press.ts';
import { numbers } from './outline.ts';
import { Painter } from './painter.ts';
import { type Reference, Store } from './store.ts';

const POINTS_PER_MM = 72 / 25.4;

/** Each different card is drawn once, so copies add almost nothing to the time or the size. */
export async function makePdf(job: Job, machine: Machine, options: PageOptions & Watching): Promise<PrintedPdf> {
  const layout = layoutOf(options);
  const press = await Press.start(job, machine);
  const store = new Store(job.title, press.lettering.files);
  const { document } = store;
  const written = toBytes(document);
  const formOf = ({ marks, gradients }: Drawing, { width, height }: { width: number; height: number }): Reference =>
    new Painter(store, press, gradients).form(marks, { BBox: [0, 0, width, height] });

  const forms = new Map<Piece, Reference>();
  await inBatches(job.pieces, options, async (piece) => {
    forms.set(piece, formOf((await press.draw(piece)).drawing, CARD));
    options.onProgress?.(forms.size, job.pieces.length);
  });
  const back = options.backs ? formOf(readDrawing(cardBackSvg(job.ruleset, 'p'), press.lettering), CARD) : undefined;

  const place = (form: Reference, matrix: Matrix): void => {
    document.page.xobjects[`R${form.id}`] = form;
    document.addContent(`q ${numbers(matrix)}cm /R${form.id} Do Q`);
  };
  const copies = copiesOf(job);
  const pages = pagesOf(job, layout, options.backs);
  for (const page of pages) {
    document.addPage({ size: [layout.width * POINTS_PER_MM, layout.height * POINTS_PER_MM] }).scale(POINTS_PER_MM);
    place(formOf(readDrawing(pageSvg(job, layout, page), press.lettering), layout), IDENTITY);
    for (const [at, matrix] of placesOn(layout, page).entries()) {
      place((page.isBack ? back : forms.get(copies[page.first + at])) as Reference, matrix);
    }
  }
  document.end();
  return { pdf: await written, pages: pages.length, cards: job.total, warnings: press.warnings };
}
