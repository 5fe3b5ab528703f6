/** Skillgems, and the components that they are crafted from. Each is a square drawing on a clear ground. */
import type { Color } from '../core/looks/look.ts';
import type { Picture } from '../core/looks/picture.ts';
import { makeRng, pick } from '../core/rng.ts';
import { DARK, METALS, polish } from './cards/frames.ts';
import { image } from './figure.ts';
import { paletteOf, tone } from './palette.ts';
import { toward } from './shapes.ts';
import { Canvas, line, oval, path, placed, times } from './svg.ts';

interface Stuff {
  readonly color: Color;
  readonly outline: string;
  readonly marks: string;
}

const STUFFS: ReadonlyMap<string, Stuff> = new Map([
  ['alloy', { color: 'orange', outline: 'M-22 6l7-13 24-9 8 3 5 15-29 14z', marks: 'M-15-7l7 4 25-10M-8-3l1 19' }],
  ['crystal', { color: 'teal', outline: 'M0-23l13 13-3 25L0 23l-10-8-3-25z', marks: 'M0-23V23M-13-10L0-4l13-6' }],
  [
    'circuit',
    {
      color: 'green',
      outline: 'M-15-15h5v-6h6v6h8v-6h6v6h5v5h6v6h-6v8h6v6h-6v5h-5v6H4v-6h-8v6h-6v-6h-5v-5h-6V4h6v-8h-6v-6h6z',
      marks: 'M-6-6H6V6H-6z',
    },
  ],
  ['plasma', { color: 'pink', outline: oval(0, 0, 19), marks: 'M4-12L-6 2H5L-4 13' }],
]);

/** A component that a designer has named looks like one of the usual four. */
function stuffOf(component: string): Stuff {
  return STUFFS.get(component) ?? pick(makeRng(component), [...STUFFS.values()]);
}

export function componentColor(component: string): Color {
  return stuffOf(component).color;
}

export function componentSvg(component: string): string {
  const c = new Canvas('');
  const { color, outline, marks } = stuffOf(component);
  const palette = paletteOf(color);
  const paint = c.linear([tone(palette, 78), tone(palette), tone(palette, 26)], 0.4);
  return c.finish('viewBox="-25 -25 50 50"', path(outline, paint, DARK, 2) + line(marks, tone(palette, 90), 2.2));
}

const SIDES = 8;
const corner = (radius: number, at: number): string => toward(0, 0, radius, ((at + 0.5) * 360) / SIDES);
const octagon = (radius: number): string => `M${times(SIDES, (at) => `${corner(radius, at)} `)}z`;

/** A cut stone in a setting, with its picture on the table. */
export function gemSvg(picture: Picture | undefined, color: Color): string {
  const c = new Canvas('');
  const palette = paletteOf(color);
  const lights = [34, 26, 34, 48, 66, 80, 66, 48];
  const facet = (at: number): string =>
    path(
      `M${corner(46, at)} ${corner(46, at + 1)} ${corner(35, at + 1)} ${corner(35, at)}z`,
      tone(palette, lights[at]),
    );
  let inlay = '';
  if (picture?.kind === 'icon') inlay = placed(-24, -24, 48 / 512, `<g color="#ffffff">${picture.body}</g>`);
  else if (picture?.kind === 'image')
    inlay = c.clipped(octagon(35), image(picture.url, { x: -33, y: -33, width: 66, height: 66 }));
  return c.finish(
    'viewBox="-50 -50 100 100"',
    path(octagon(52), polish(c, METALS.uncommon), DARK, 2) +
      times(SIDES, facet) +
      path(octagon(35), c.radial(tone(palette, 50), tone(palette, 22)), tone(palette, 82), 1) +
      inlay,
  );
}
