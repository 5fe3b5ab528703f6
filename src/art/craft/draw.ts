import type { Craft } from '../../core/looks/craft.ts';
import type { Palette } from '../palette.ts';
import { type Box, type Canvas, placed } from '../svg.ts';
import { type Pose, paintModel } from './paint.ts';
import { shipModel } from './ship.ts';
import { stationModel } from './station.ts';
import { colorsOf, STYLES } from './styles.ts';

/** Each ship's left, top and size, as shares of the box, from the farthest to the nearest. */
const FORMATIONS = {
  alone: [[0, 0, 1]],
  pair: [
    [0.1, -0.03, 0.5],
    [0.24, 0.26, 0.78],
  ],
  squadron: [
    [0.1, -0.05, 0.42],
    [0.18, 0.16, 0.68],
    [0.62, 0.62, 0.44],
  ],
};

/** A ship or station in one or two palettes, filling the box. `burn` is the length of its engines' flames. */
export function drawCraft(
  c: Canvas,
  craft: Craft,
  [palette, second]: readonly Palette[],
  pose: Pose,
  box: Box,
  burn: number,
): string {
  const style = STYLES[craft.style ?? palette.style];
  const livery = { style, colors: colorsOf(style, palette, second), markings: craft.markings };
  if (craft.form === 'station')
    return paintModel(
      c,
      stationModel(craft, style),
      livery,
      { turn: craft.arms === 'two' ? 68 : 14, tilt: 48 },
      box,
      0,
    );
  const { width, height } = box;
  const ship = paintModel(c, shipModel(craft, style), livery, pose, { x: 0, y: 0, width, height }, burn);
  const id = c.define('g', '', ship);
  return FORMATIONS[craft.formation]
    .map(([left, top, size]) => placed(box.x + left * width, box.y + top * height, size, `<use href="#${id}"/>`))
    .join('');
}
