/** Where cards lie on a page. Everything is in millimetres from the top left corner. */
import type { Box } from '../art/svg.ts';
import { InputError } from '../core/errors.ts';
import { capitalise, fold, unknown } from '../core/words.ts';
import type { PageOptions } from './options.ts';

export const CARD_MM = { width: 63, height: 88 };
const PAPERS = new Map([
  ['a4', [210, 297]],
  ['letter', [215.9, 279.4]],
]);
const BLEED = 3;
/** Home printers cannot reach much nearer the edge. */
const LEAST_MARGIN = 7;
/** A crop mark runs between these distances from the cards. */
const MARK = [1, 4];
const NOTE_GAP = 6.5;

/** `a b c d e f`, as in SVG and PDF. */
export type Matrix = readonly number[];

export interface Slot {
  /** The card as it is cut. */
  readonly cut: Box;
  /** From the card's own millimetres to the page's. */
  readonly matrix: Matrix;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  readonly fronts: readonly Slot[];
  /** Each lies behind the front at the same place, the same way up, once the page is flipped on its long edge. */
  readonly backs: readonly Slot[];
  /** An SVG path. */
  readonly cropMarks: string;
  /** Where the line of small print starts, and how long it may be. */
  readonly note: { readonly matrix: Matrix; readonly length: number };
}

/** Pages are always upright, so that one duplex setting suits them all; the cards turn if more then fit. */
export function layoutOf({ paper = 'a4', bleed: hasBleed }: PageOptions): Layout {
  const size = PAPERS.get(fold(paper));
  if (size === undefined) throw new InputError(capitalise(unknown('paper', paper, [...PAPERS.keys()])));
  const [width, height] = size;
  const bleed = hasBleed ? BLEED : 0;
  const fit = (room: number, side: number): number => Math.floor((room - 2 * LEAST_MARGIN) / (side + 2 * bleed));
  const sides = [CARD_MM.width, CARD_MM.height];
  const turned = fit(width, sides[1]) * fit(height, sides[0]) > fit(width, sides[0]) * fit(height, sides[1]);
  const [across, down] = turned ? sides.toReversed() : sides;

  const starts = (room: number, side: number): { margin: number; at: number[] } => {
    const margin = (room - fit(room, side) * (side + 2 * bleed)) / 2;
    return { margin, at: Array.from({ length: fit(room, side) }, (_, at) => margin + bleed + at * (side + 2 * bleed)) };
  };
  const { margin: left, at: xs } = starts(width, across);
  const { margin: top, at: ys } = starts(height, down);
  const slots = (isBack: boolean): Slot[] =>
    ys.flatMap((y) =>
      (isBack ? xs.toReversed() : xs).map((x) => ({
        cut: { x, y, width: across, height: down },
        matrix: !turned ? [1, 0, 0, 1, x, y] : isBack ? [0, 1, -1, 0, x + across, y] : [0, -1, 1, 0, x, y + down],
      })),
    );

  const cuts = (at: number[], side: number): number[] => at.flatMap((start) => [start, start + side]);
  const [near, far] = MARK;
  const cropMarks = [
    ...cuts(xs, across).map((x) => `M${x} ${top - far}V${top - near}M${x} ${height - top + near}v${far - near}`),
    ...cuts(ys, down).map((y) => `M${left - far} ${y}H${left - near}M${width - left + near} ${y}h${far - near}`),
  ].join('');
  const note =
    top >= left
      ? { matrix: [1, 0, 0, 1, left, height - top + NOTE_GAP], length: width - 2 * left }
      : { matrix: [0, -1, 1, 0, width - left + NOTE_GAP, height - top], length: height - 2 * top };
  return { width, height, bleed, fronts: slots(false), backs: slots(true), cropMarks, note };
}
