import { makeRng, pick } from '../core/rng.ts';
import { hsl, mix } from './color.ts';
import type { CardFace } from './face.ts';
import { bareTree, column, grass, mushroom, pine, rampart, tower } from './props.ts';
import {
  backdrop,
  edgeward,
  glow,
  hills,
  motes,
  puffs,
  rays,
  ridge,
  row,
  STAGE,
  sparkle,
  streaks,
  toward,
} from './shapes.ts';
import { type Box, type Canvas, escapeXml, ink, line, oval, path, placed, svg, times } from './svg.ts';

/** One layer of scenery standing at `y`; `tall` says how high it may reach at each x. */
type Motif = (c: Canvas, y: number, tall: (x: number) => number) => string;

const forest: Motif = (c, y, tall) => hills(c, y, 30) + row(c, 9, (x) => pine(x, y, tall(x)));
const crags: Motif = (c, y, tall) => ridge(c, y, 190, tall(0) * 0.7);
const keep: Motif = (c, y, tall) =>
  rampart(800, 1260, 820, 1320 - y, 18) + row(c, 5, (x) => tower(x, y, 55, tall(x) * 0.65));
const glade: Motif = (c, y, tall) =>
  hills(c, y, 30) + row(c, 6, (x) => mushroom(x, y + 50, tall(x) * 0.8)) + grass(c, 16, y + 40, () => 190, 12);
const temple: Motif = (c, y, tall) =>
  hills(c, y, 5) + row(c, 6, (x) => column(x, y + 9, 42, tall(x), c.between(0, 3) < 1));
const rooftops: Motif = (c, y, tall) =>
  row(c, 8, (x) => svg`M${x - 130} 1260V${y - tall(x) * 0.5}h-25l60-70v-90h34v50l61-70 155 180h-25V1260z`) +
  hills(c, y - 40, 4);
const deadwood: Motif = (c, y, tall) => hills(c, y, 40) + row(c, 4, (x) => bareTree(c, x, y + 50, tall(x) * 0.42, 3));
const waves: Motif = (c, y) =>
  svg`M${c.between(-300, 0)} 1260V${y}${times(7, () => 'c110 0 130-170 270-130-90 30-70 130 30 130')}V1260z`;
const clouds: Motif = (c, y, tall) => hills(c, y, 9) + row(c, 4, (x) => puffs(c, x, y + 30, 150 + tall(x) * 0.45, 5));

type Setting = readonly [motif: Motif, skyHue: number, horizonHue: number, figureHue: number];

/** Each setting with the tribes that call for it. Any other tribe gets one of these, picked by its name. */
const SETTINGS: readonly (readonly [tribes: RegExp, setting: Setting])[] = [
  [/beast|animal|nature|norse/, [forest, 185, 105, 32]],
  [/monster|dragon|demon|fire|giant|brute/, [crags, 335, 385, 42]],
  [/soldier|knight|human|guard/, [keep, 228, 190, 218]],
  [/fey|fairy|elf/, [glade, 270, 335, 150]],
  [/plant|tree/, [glade, 140, 65, 85]],
  [/scholar|mage|wizard|greek/, [temple, 245, 290, 42]],
  [/outlaw|rogue|thief/, [rooftops, 255, 370, 200]],
  [/construct|machine|robot|golem/, [rooftops, 205, 395, 30]],
  [/undead|horror|ghost/, [deadwood, 275, 150, 50]],
  [/sea|water|pirate|fish/, [waves, 222, 168, 25]],
  [/sky|spirit|angel|bird|elemental/, [clouds, 222, 196, 38]],
];

function settingOf(c: Canvas, tribe: string): Setting {
  if (tribe === '') {
    const hue = c.between(150, 380);
    return [
      pick(c.rng, SETTINGS)[1][0],
      hue,
      hue + c.between(30, 70) * (hue < 230 ? -1 : 1),
      pick(c.rng, [28, 44, 205]),
    ];
  }
  return (SETTINGS.find(([tribes]) => tribes.test(tribe)) ?? pick(makeRng(tribe), SETTINGS))[1];
}

/** What shines behind the figure, centred at height `y`. */
const HALOS: readonly ((c: Canvas, y: number, light: string) => string)[] = [
  (c, y, light) => path(rays(c, 800, y, 16, 0, 360), `${light}30`),
  (c, y, light) =>
    path(oval(800, y, 560), `${light}20`) + path(oval(800, y, 470), c.linear([`${light}c0`, `${light}10`])),
  (_, y, light) =>
    line(oval(800, y, 500) + oval(800, y, 570), `${light}70`, 9) +
    line(
      times(24, (at) => `M${toward(800, y, 522, at * 15)}L${toward(800, y, 548, at * 15 + (at % 3) * 2)}`),
      `${light}90`,
      12,
    ),
  (c, y, light) =>
    path(oval(pick(c.rng, [290, 1310]), y - 230, 135), `${light}d8`) +
    path(streaks(c, 7, y - 420, y + 150, 420), `${light}48`),
  (c, _, light) => path(rays(c, pick(c.rng, [100, 1500]), -420, 11, 20, 160), `${light}2c`),
];

/** The icon as a lit relief: cast shadow, dark edge, bounce light below, rim light above, and a shaded face. */
function figure(c: Canvas, body: string, hue: number, light: string, dark: string): string {
  const id = c.define('g', '', body.replaceAll(' fill="currentColor"', ''));
  const copy = (x: number, y: number, paint: string): string => `<use href="#${id}" x="${x}" y="${y}"${paint}/>`;
  return (
    `<g opacity=".3">${copy(12, 20, ink(dark, dark, 28))}</g>` +
    copy(0, 0, ink(dark, `${light}50`, 38)) +
    copy(0, 1, ink(dark, dark, 27)) +
    copy(4, 7, ink(mix(hsl(hue - 22, 60, 30), light, 0.12))) +
    copy(-3, -4, ink('#ffffff')) +
    copy(
      0,
      0,
      ink(c.linear([hsl(hue + 8, 100, 98), hsl(hue + 4, 88, 82), hsl(hue - 4, 70, 62), hsl(hue - 20, 56, 38)], 0.3)),
    )
  );
}

/** Fills `box` (and spills over it: clip the result) with the card's picture. */
export function illustration(c: Canvas, { picture, tribe }: CardFace, box: Box): string {
  const { x, y, width, height } = box;
  const [motif, skyHue, horizonHue, figureHue] = settingOf(c, tribe);
  const shift = c.between(-32, 32);
  const scale = Math.max(width, height) / STAGE.width;
  const top = 1250 - height / scale;
  const middle = (top + 1250) / 2;
  const horizon = hsl(horizonHue + shift / 2, 82, 64);
  const light = hsl(horizonHue + shift / 2 + 10, 100, 87);
  const dark = hsl(skyHue + shift, 55, 8);
  const halfway = hsl((skyHue + horizonHue) / 2 + shift, 58, 40);
  const layer = (foot: number, reach: number, tint: string): string =>
    path(
      motif(c, foot, (at) => (1250 - top) * reach * (0.3 + edgeward(at)) * c.between(0.8, 1.15)),
      c.fade(top + 200, 1250, mix(tint, dark, 0.35), tint),
    );
  const scenery =
    backdrop(c.fade(top, 1050, hsl(skyHue + shift, 62, 17), halfway, horizon)) +
    glow(c, 800, middle, 760, light) +
    pick(c.rng, HALOS)(c, middle - 30, light) +
    path(ridge(c, 960, 170, 90), `${halfway}70`) +
    layer(1020, 0.42, mix(halfway, horizon, 0.15)) +
    layer(1150, 0.5, mix(halfway, dark, 0.62)) +
    path(hills(c, 1190, 25), dark) +
    motes(c, 12, top, 1150, 11, light) +
    path(
      row(c, 5, (at) => sparkle(at, c.between(top, middle), c.between(18, 44))),
      light,
    );
  const stage = placed(x + width / 2 - 800 * scale, y + height - 1250 * scale, scale, scenery);
  if (picture.kind === 'image')
    return svg`${stage}<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice" href="${escapeXml(picture.url)}"/>`;
  const size = Math.min(width * 0.76, height * 0.85);
  const subject = figure(c, picture.body, figureHue + c.between(-10, 10), light, dark);
  return stage + placed(x + (width - size) / 2, y + (height - size) / 2 - 2, size / 512, subject);
}
