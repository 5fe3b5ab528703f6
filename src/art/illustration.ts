import { pick } from '../core/rng.ts';
import { frameOf } from './cards/frames.ts';
import { hsl, mix } from './color.ts';
import type { CardFace } from './face.ts';
import { figure, image } from './figure.ts';
import { settingOf } from './scenes/sceneries.ts';
import { backdrop, edgeward, glow, hills, motes, rays, ridge, row, STAGE, sparkle, streaks, toward } from './shapes.ts';
import { spacePicture } from './space-picture.ts';
import { type Box, type Canvas, line, oval, path, placed, times } from './svg.ts';

/** The hue of a merged card's figure. */
const GILT = 48;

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

/** Fills `box` (and spills over it: clip the result) with the card's picture. */
export function illustration(c: Canvas, face: CardFace, box: Box): string {
  const { picture, frame, look } = face;
  if (picture.kind === 'craft' || (look?.scenery ?? frameOf(frame).scenery) === 'space')
    return spacePicture(c, face, box);
  const { x, y, width, height } = box;
  const [motif, skyHue, horizonHue, figureHue] = settingOf(c, face);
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
  if (picture.kind === 'image') return stage + image(picture.url, box);
  return stage + figure(c, picture.body, box, look?.merged ? GILT : figureHue + c.between(-10, 10), light, dark);
}
