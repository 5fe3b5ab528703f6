/** One page as an SVG in millimetres. The PDF and the Studio's preview are both made from it. */
import { CARD, DARK } from '../art/cards/frames.ts';
import { inset, line, path } from '../art/svg.ts';
import { textIn } from '../art/text.ts';
import { outlineOf } from './geometry.ts';
import { ART_CREDIT, type Job } from './job.ts';
import { CARD_MM, type Layout, type Matrix } from './layout.ts';

/** The small print is set in tenths of a millimetre, since lettering is fitted in whole units. */
const TENTHS = 10;

export interface Page {
  /** Which sheet of paper, from 0. */
  readonly sheet: number;
  readonly isBack: boolean;
  /** The place in `copiesOf` of its first card. */
  readonly first: number;
  readonly count: number;
}

export function pagesOf({ total }: Job, layout: Layout, backs: boolean = false): Page[] {
  const each = layout.fronts.length;
  return Array.from({ length: Math.ceil(total / each) }, (_, sheet) => {
    const front = { sheet, isBack: false, first: sheet * each, count: Math.min(each, total - sheet * each) };
    return backs ? [front, { ...front, isBack: true }] : [front];
  }).flat();
}

/** From a card drawing's units to the page's, for each card on the page. */
export function placesOn(layout: Layout, { isBack, count }: Page): Matrix[] {
  const scale = CARD_MM.width / CARD.width;
  return (isBack ? layout.backs : layout.fronts)
    .slice(0, count)
    .map(({ matrix }) => matrix.map((value, at) => (at < 4 ? value * scale : value)));
}

function smallPrint(job: Job, { note, fronts }: Layout, { sheet }: Page): string {
  const sheets = Math.ceil(job.total / fronts.length);
  const hasIcons = job.pieces.some(({ face }) => face.picture.kind === 'icon');
  const words = [
    `Sheet ${sheet + 1} of ${sheets}`,
    `Print at 100%: a card is ${CARD_MM.width} × ${CARD_MM.height} mm`,
    ...(hasIcons ? [ART_CREDIT] : []),
  ].join(' · ');
  const box = { x: 0, y: -20, width: note.length * TENTHS, height: 28 };
  const text = textIn(words, box, { font: 'plain', size: 22, fill: '#444444' });
  return `<g transform="matrix(${note.matrix.join(' ')}) scale(${1 / TENTHS})">${text}</g>`;
}

/** All but the cards, which `cards` may add. Their rounded corners and their bleed are filled with their edge's colour. */
export function pageSvg(job: Job, layout: Layout, page: Page, cards: string = ''): string {
  const grounds = (page.isBack ? layout.backs : layout.fronts).slice(0, page.count).map(({ cut }) => {
    // A back reaches past its cut even with no bleed, because no printer lines up the two sides exactly.
    return outlineOf(inset(cut, -(layout.bleed || (page.isBack ? 1 : 0))));
  });
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${layout.width} ${layout.height}">` +
    path(grounds.join(''), DARK) +
    line(layout.cropMarks, '#000000', 0.2) +
    `${page.isBack ? '' : smallPrint(job, layout, page)}${cards}</svg>`
  );
}
