/** What is painted on the flat tops of solids, in the model's own coordinates. */
import type { Craft } from '../../core/looks/craft.ts';
import { mix } from '../color.ts';
import { type Box, line, oval, path, svg, times } from '../svg.ts';
import type { Solid } from './solids.ts';
import type { Colors, Style } from './styles.ts';

export interface Livery {
  readonly style: Style;
  readonly colors: Colors;
  readonly markings: Craft['markings'];
}

/** For a right wing that fills the box. */
const MARKINGS: Readonly<Record<Craft['markings'], (box: Box, middle: number) => string>> = {
  stripes: ({ x, y, width, height }) =>
    times(2, (at) => svg`M${x + width * 0.5 + at * 27} ${y}h${17 - at * 8}v${height}h${at * 8 - 17}z`),
  chevrons: ({ x, width }, middle) =>
    times(3, (at) => svg`M${x + width * 0.3 + at * 32} ${middle}l-90-130h15l90 130-90 130h-15z`),
  roundels: ({ x, width }, middle) => oval(x + width * 0.55, middle, 21),
  tips: ({ x, y, width, height }) => svg`M${x + width * 0.7} ${y}h${width}v${height}h${-width}z`,
  checks: ({ x, y, width, height }) =>
    times(Math.ceil(height / 15), (at) => svg`M${x + width * 0.5 + (at % 2) * 15} ${y + at * 15}h15v15h-15z`),
  spots: ({ x, y, width, height }) =>
    times(16, (at) => oval(x + width * (0.2 + ((at * 0.618) % 0.8)), y + (height * (at + 0.5)) / 16, 5 + (at % 3) * 3)),
};

function seams({ style, colors }: Livery, outline: string): string {
  if (style.seams === 'glowing') return line(outline, `${colors.glow}c0`, 2.5);
  return style.seams === 'bright' ? line(outline, '#ffffff70', 1.5) : line(outline, '#00000048', 1.8);
}

/** `box` bounds the lid, and `middle` is the y of its outer part. A left wing is given as its reflection. */
export function lidDrawing(lid: NonNullable<Solid['lid']>, livery: Livery, box: Box, middle: number): string {
  const { x, y, width, height } = box;
  const { colors, markings } = livery;
  const rungs = (gap: number): string =>
    times(Math.ceil(height / gap), (at) => svg`M${x} ${y + (at + 0.6) * gap}h${width}`);
  if (lid === 'cells') {
    const grid = rungs(22) + times(Math.ceil(width / 22), (at) => svg`M${x + at * 22} ${y}v${height}`);
    return (
      path(svg`M${x} ${y}h${width}v${height}H${x}z`, mix(colors.glass, '#0a1440', 0.62)) +
      line(grid, `${colors.glow}b0`, 2)
    );
  }
  if (lid === 'deck') {
    const spine = svg`M${x + width / 2} ${y}v${height}`;
    const lamps = times(Math.floor(height / 46), (at) => svg`M${x + width / 2} ${y + 34 + at * 46}v12`);
    return (
      line(spine, colors.paint, Math.min(26, width * 0.55)) + seams(livery, rungs(46)) + line(lamps, colors.glow, 4)
    );
  }
  const ribs = times(4, (at) => svg`M${x} ${middle}L${x + width} ${y + (height * (at * 2 - 1.5)) / 3}`);
  const panels = times(3, (at) => svg`M${x + (width * (at + 0.8)) / 3.6} ${y}v${height}`);
  const mark = MARKINGS[markings](box, middle);
  const pale = livery.style.seams === 'dark' ? '#1b1820' : mix(colors.hull, '#ffffff', 0.45);
  return (
    path(mark, markings === 'spots' ? colors.glow : pale) +
    (markings === 'roundels' ? path(oval(x + width * 0.55, middle, 10), colors.glow) : '') +
    seams(livery, livery.style.seams === 'dark' ? panels + svg`M${x} ${middle}h${width}` : ribs)
  );
}
