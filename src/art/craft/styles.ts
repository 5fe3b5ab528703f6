/** The design languages: how each cuts its outlines, and what it is made of. */
import type { CraftStyle } from '../../core/looks/craft.ts';
import { hsl, mix } from '../color.ts';
import { type Palette, tone } from '../palette.ts';
import { between, type Cut, chamfered, type Flat, type Material, points } from './solids.ts';

export interface Style extends Cut {
  /** The colour of bare hull. */
  readonly hull: (palette: Palette) => string;
  /** The sides of a round thing. */
  readonly sides: number;
  /** How the lines between panels are drawn. */
  readonly seams: 'dark' | 'bright' | 'glowing' | 'none';
}

const unchanged = (outline: readonly Flat[]): Flat[] => [...outline];

/** Redraws each stretch of a body's side that is long enough to bear it. */
function reworked(stretch: (from: Flat, to: Flat) => Flat[]): Cut['body'] {
  return (side) =>
    side.flatMap((to, at) => (at > 0 && to[1] - side[at - 1][1] > 55 ? [...stretch(side[at - 1], to), to] : [to]));
}

const barbed = reworked((from, to) => {
  const [x, y] = between(from, to, 0.62);
  return [
    [x * 1.2 + 5, y + 12],
    [x * 0.86, y + 4],
  ];
});

const stepped = reworked((from, to) => {
  const y = (from[1] + to[1]) / 2;
  const width = Math.max(from[0], to[0] * 0.55);
  return [
    [width, from[1] + 8],
    [width, y - 5],
    [to[0], y + 5],
  ];
});

const ribbed = reworked((from, to) =>
  [0.3, 0.5, 0.7].map((share): Flat => {
    const [x, y] = between(from, to, share);
    return [x * (share === 0.5 ? 0.86 : 1.2), y];
  }),
);

export const STYLES: Readonly<Record<CraftStyle, Style>> = {
  angular: {
    body: barbed,
    outline: unchanged,
    section: points('1 0, .62 .75, .24 1'),
    hull: ({ hue }) => hsl(hue - 120, 9, 43),
    sides: 6,
    seams: 'dark',
  },
  sleek: {
    body: unchanged,
    outline: (outline) => chamfered(outline, 0.16),
    section: points('1 0, .88 .5, .62 .85, .3 1'),
    hull: ({ hue }) => hsl(hue, 28, 83),
    sides: 14,
    seams: 'none',
  },
  organic: {
    body: ribbed,
    outline: (outline) => chamfered(outline.length > 12 ? outline : chamfered(outline, 0.2), 0.25),
    section: points('1 0, .8 .7, .36 1.1'),
    hull: ({ hue }) => hsl(hue - 52, 42, 62),
    sides: 12,
    seams: 'none',
  },
  industrial: {
    body: stepped,
    outline: unchanged,
    section: points('1 0, .96 .7, .7 1'),
    hull: ({ hue }) => hsl(hue - 14, 13, 56),
    sides: 8,
    seams: 'dark',
  },
  crystalline: {
    body: unchanged,
    outline: unchanged,
    section: points('1 0, .55 .9, .04 1.4'),
    hull: ({ hue }) => hsl(hue - 16, 58, 78),
    sides: 5,
    seams: 'bright',
  },
  ancient: {
    body: unchanged,
    outline: (outline) => chamfered(outline, 0.09),
    section: points('1 0, .84 .8, .5 1'),
    hull: () => '#b9915a',
    sides: 8,
    seams: 'glowing',
  },
};

export type Colors = Readonly<Record<Material, string>>;

/** A second palette, for a card of two colours, lends its hue to the bare hull. */
export function colorsOf(style: Style, palette: Palette, second?: Palette): Colors {
  const bare = style.hull(palette);
  return {
    hull: second === undefined ? bare : mix(bare, tone(second), 0.7),
    paint: tone(palette),
    dark: hsl(palette.hue, 14, 27),
    glass: hsl(palette.glow, 85, 56),
    glow: hsl(palette.glow, 100, 68),
    rock: '#7d7079',
  };
}
