import { RARITIES, type Rarity } from '../../core/cards.ts';
import type { Scenery } from '../../core/looks/look.ts';
import { mix } from '../color.ts';
import { type Box, type Canvas, inset, line, mirrored, oval, path, placed, rounded, svg, times } from '../svg.ts';
import { textIn } from '../text.ts';

export const CARD: Box = { x: 0, y: 0, width: 315, height: 440 };
export const MIDDLE = CARD.width / 2;
export const DARK = '#120d16';

/** How one ruleset's cards look. */
export interface Frame {
  /** Numbers are listed in a table, or set in gems at the corners. */
  readonly numbers: 'table' | 'gems';
  /** The card's ground, light and dark. */
  readonly ground: readonly [string, string];
  /** The outline of the picture. */
  readonly window: (box: Box) => string;
  /** The stat whose icon is the emblem on the back. */
  readonly emblem: string;
  /** What stands behind the picture of a card that asks for nothing else. */
  readonly scenery?: Scenery;
}

const FANTASY: Frame = {
  numbers: 'table',
  ground: ['#3b2d66', '#161129'],
  window: ({ x, y, width, height }) =>
    svg`M${x} ${y + height}V${y + 24}q22-2 24-24H${x + width - 24}q2 22 24 24V${y + height}z`,
  emblem: 'mana',
};

const SKIRMISH: Frame = {
  numbers: 'gems',
  ground: ['#7d2f26', '#2c1212'],
  window: ({ x, y, width, height }) =>
    svg`M${x + 4} ${y + height}V${y + 105}C${x + 4} ${y + 26} ${x + 70} ${y + 3} ${MIDDLE} ${y + 3}S${x + width - 4} ${y + 26} ${x + width - 4} ${y + 105}V${y + height}z`,
  emblem: 'attack',
};

const ARMADA: Frame = {
  numbers: 'gems',
  ground: ['#1d3560', '#080d1e'],
  window: ({ x, y, width, height }) => svg`M${x} ${y + height}V${y + 20}l20-20H${x + width - 34}l34 34V${y + height}z`,
  emblem: 'fleet',
  scenery: 'space',
};

const PANTHEON: Frame = {
  numbers: 'gems',
  ground: ['#1f5560', '#0b1a26'],
  window: ({ x, y, width, height }) =>
    svg`M${x + 14} ${y + height}V${y + 44}L${MIDDLE} ${y + 6} ${x + width - 14} ${y + 44}V${y + height}z`,
  emblem: 'temple',
};

const FRAMES = new Map([
  ['skirmish', SKIRMISH],
  ['armada', ARMADA],
  ['pantheon', PANTHEON],
]);

export function frameOf(ruleset: string): Frame {
  return FRAMES.get(ruleset) ?? FANTASY;
}

export interface Metal {
  readonly light: string;
  readonly middle: string;
  readonly dark: string;
  readonly jewel: string;
  /** For the top left corner; repeated in the others. */
  readonly corner: string;
  /** The left half of what crowns the card. */
  readonly crest: string;
}

const BRACKET = 'M4 46V17Q4 4 17 4h29l-7 9H24q-2 9-11 11v15z';
const SCROLL = 'M4 78V17Q4 4 17 4h61Q66 21 47 15q9 12-3 17 3-9-7-11 3 8-2 14-6 5-14 2 2 10 11 7-5 12-17 3 6 19-11 31z';

export const METALS: Readonly<Record<Rarity, Metal>> = {
  common: {
    light: '#e3bd98',
    middle: '#96694a',
    dark: '#47291c',
    jewel: '#f2e6d6',
    corner: oval(19, 19, 5),
    crest: '',
  },
  uncommon: { light: '#f4f9fb', middle: '#9dadb8', dark: '#434f5e', jewel: '#4be08a', corner: BRACKET, crest: '' },
  elite: {
    light: '#e6e4ff',
    middle: '#8c86e8',
    dark: '#37308a',
    jewel: '#4fd4ff',
    corner: SCROLL,
    crest: 'M158 2h-42q10 16 28 15l14 13z',
  },
  legend: {
    light: '#fff6c2',
    middle: '#efb232',
    dark: '#86490c',
    jewel: '#ff4d4d',
    corner: `${SCROLL}M4 104q17 14 13 34l-4-6q4 18-9 34z`,
    crest: 'M158 1H84q6 12 22 11-2 3-7 4 12 7 25 2-1 4-5 6 13 4 23-3l16 15z',
  },
};

export function sheen(c: Canvas, { light, middle, dark }: Metal): string {
  return c.linear([light, middle, dark, middle, light, middle, dark], 0.7);
}

export function polish(c: Canvas, { light, middle, dark }: Metal): string {
  return c.linear([light, middle, mix(middle, dark, 0.6)]);
}

/** A metal wire along the outline. */
export function trim(c: Canvas, outline: string, metal: Metal, width: number): string {
  return line(outline, DARK, width + 2.5) + line(outline, sheen(c, metal), width);
}

export function jewel(x: number, y: number, size: number, color: string): string {
  const facets =
    path('M0-10 8 0 0 10-8 0z', color, DARK, 1.5) + path('M0-9V0h-7z', '#ffffffa0') + path('M0 9V0h7z', '#00000050');
  return placed(x, y, size / 10, facets);
}

/** The blank card: metal edge and latticed ground. */
export function blank(c: Canvas, frame: Pick<Frame, 'ground'>, metal: Metal): string {
  const inner = rounded(inset(CARD, 10), 10);
  const lattice = times(30, (at) => `M${at * 26 - 440} 0l440 440m0-440l-440 440`);
  return (
    path(rounded(CARD, 18), DARK) +
    path(rounded(inset(CARD, 2), 16), sheen(c, metal)) +
    line(rounded(inset(CARD, 3.5), 15), '#ffffff55', 1) +
    path(inner, c.linear([frame.ground[0], ...frame.ground]), DARK, 2) +
    c.clipped(inner, line(lattice, '#ffffff0b', 1.5))
  );
}

/** The top corners and the crest, which grow richer with rarity. */
export function crown(c: Canvas, metal: Metal): string {
  const relief = (outline: string): string => path(outline, polish(c, metal), DARK, 1.3);
  if (metal.crest === '') return mirrored(CARD.width, relief(metal.corner));
  const half = relief(metal.corner) + jewel(20, 20, 8, metal.jewel) + relief(metal.crest);
  return mirrored(CARD.width, half) + jewel(MIDDLE, 15, 13, metal.jewel);
}

/** One to four jewels on the bottom edge, so that rarity can be counted as well as seen. */
export function rarityMark(c: Canvas, rarity: Rarity): string {
  const count = RARITIES.indexOf(rarity) + 1;
  const half = count * 8 + 5;
  const metal = METALS[rarity];
  return (
    path(svg`M${MIDDLE - half - 14} 437l14-17h${2 * half}l14 17z`, polish(c, metal), DARK, 1.3) +
    times(count, (at) => jewel(MIDDLE + (at - (count - 1) / 2) * 16, 429, 7.5, metal.jewel))
  );
}

export function parchment(c: Canvas): string {
  return c.linear(['#fff7e0', '#f3e2b8', '#dcc08a']);
}

export function namePlate(c: Canvas, title: string, y: number, height: number, metal: Metal): string {
  const middle = y + height / 2;
  const plate = svg`M22 ${y}H293q2 ${height * 0.35} 13 ${height / 2}q-11 ${height * 0.15}-13 ${height / 2}H22q-2 ${-height * 0.35}-13 ${-height / 2}q11 ${-height * 0.15} 13 ${-height / 2}z`;
  return (
    placed(0, 5, 1, path(plate, '#00000066')) +
    path(plate, parchment(c)) +
    trim(c, plate, metal, 3.5) +
    mirrored(CARD.width, jewel(11, middle, 7, metal.jewel)) +
    textIn(
      title,
      { x: 28, y: y + 2, width: 259, height: height - 3 },
      { font: 'title', size: height * 0.72, fill: '#2a1608' },
    )
  );
}
