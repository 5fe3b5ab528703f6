/** Pictures set in space: a ship, a station or an icon among the stars. */
import { pick } from '../core/rng.ts';
import { hsl } from './color.ts';
import { drawCraft } from './craft/draw.ts';
import type { Pose } from './craft/paint.ts';
import type { CardFace } from './face.ts';
import { figure, image } from './figure.ts';
import { type Palette, paletteOf, tinted } from './palette.ts';
import { nebula, planet, rocks } from './scenes/celestial.ts';
import { glow, rays, row, toward } from './shapes.ts';
import { type Box, type Canvas, flipped, inset, line, oval, path, placed, rounded, svg, times } from './svg.ts';

/** The palettes of the picture itself: its own colours, or else its card's, under a flagship's tint. */
function palettesOf({ picture, look, flagship }: CardFace): Palette[] {
  const [first, second] = picture.kind === 'craft' ? picture.colors : (look?.colors ?? []);
  const main = tinted(paletteOf(first), flagship?.tint);
  return second === undefined ? [main] : [main, paletteOf(second)];
}

/** The ship, station, icon or image alone, with a flagship's tint and flip. */
export function subject(c: Canvas, face: CardFace, box: Box, pose: Pose, burn: number): string {
  const { picture, flagship } = face;
  const destroyed = flagship?.state === 'destroyed';
  const palettes = palettesOf(face).map((palette) =>
    destroyed ? { ...palette, saturation: 8, lightness: 34, glow: 14 } : palette,
  );
  const [{ hue, saturation, glow: lamp }] = palettes;
  let drawing: string;
  if (picture.kind === 'craft')
    drawing = drawCraft(
      c,
      picture.craft,
      palettes,
      pose,
      inset(box, box.width * 0.075, box.height * 0.06),
      destroyed ? 0 : burn,
    );
  else if (picture.kind === 'icon')
    drawing = figure(c, picture.body, box, saturation < 20 ? 40 : hue + 12, hsl(lamp, 100, 85), hsl(hue, 50, 7));
  else
    drawing =
      image(picture.url, box) + (flagship?.tint === undefined ? '' : path(rounded(box, 0), `${hsl(hue, 90, 50)}50`));
  return flagship?.flip ? flipped(2 * box.x + box.width, drawing) : drawing;
}

/** What lies between the stars and the subject, on the stage of `shapes.ts`. */
const SIGHTS: readonly ((c: Canvas, hue: number) => string)[] = [
  (c, hue) => planet(c, pick(c.rng, [260, 1340]), 20, c.between(150, 230), hue, true),
  (c, hue) => planet(c, c.between(900, 1500), 1500, c.between(800, 1000), hue, false),
  (c, hue) => planet(c, 1330, 780, 330, hue, false) + planet(c, 900, -30, 70, hue + 70, false),
  (c, hue) => planet(c, 330, 40, 120, hue, false) + rocks(c, 11, 560, 1080, 105),
  (c, hue) =>
    path(rays(c, 1330, 0, 14, 0, 360), '#ffffff14') +
    glow(c, 1330, 0, 620, hsl(hue, 90, 70)) +
    glow(c, 1330, 0, 190, '#ffffff'),
  (c, hue) =>
    line(
      row(c, 22, (x) => svg`M${x - 250} ${c.between(-100, 1300)}l${500}-280`),
      `${hsl(hue, 90, 82)}48`,
      7,
    ),
];

const SKY_HUES = [350, 178, 205, 228, 252, 280, 320];

function burst(c: Canvas, color: string): string {
  const ticks = times(
    36,
    (at) => `M${toward(800, 450, 590, at * 10)}L${toward(800, 450, at % 3 ? 615 : 660, at * 10)}`,
  );
  return path(rays(c, 800, 450, 18, 0, 360), `${color}28`) + line(oval(800, 450, 560) + ticks, `${color}80`, 9);
}

/** Fills `box`, and spills over it. */
export function spacePicture(c: Canvas, face: CardFace, box: Box): string {
  const [main, second] = palettesOf(face);
  // The sky leans away from the paint, so that a ship stands out from it.
  const apart = (hue: number): number => Math.abs(((hue - main.hue + 540) % 360) - 180);
  const skyHue =
    pick(
      c.rng,
      SKY_HUES.filter((hue) => apart(hue) > 55),
    ) + c.between(-10, 10);
  const light = hsl(main.glow, 90, 72);
  const sky =
    nebula(c, skyHue, second?.hue ?? skyHue + 24, 0.8, 46, 7) +
    (face.look?.kind === 'action' ? burst(c, light) : pick(c.rng, SIGHTS)(c, c.between(0, 360))) +
    `<g opacity=".35">${glow(c, 800, 450, 700, light, 560)}</g>`;
  const scale = Math.max(box.width, box.height) / 1600;
  const stage = placed(box.x + box.width / 2 - 800 * scale, box.y + box.height / 2 - 450 * scale, scale, sky);
  const climbs =
    face.picture.kind === 'craft' && face.picture.craft.form === 'ship' && face.picture.craft.formation !== 'alone';
  const pose = { turn: pick(c.rng, climbs ? [48, 56] : [48, 56, 64, 122]), tilt: c.between(30, 42) };
  const docked = face.flagship?.state === 'hand';
  return stage + subject(c, face, box, face.flagship ? { turn: 56, tilt: 36 } : pose, docked ? 0 : 170);
}
