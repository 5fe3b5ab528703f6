/** What is laid over the picture of a space card. */
import type { Pip } from '../../core/looks/look.ts';
import type { CardFace, FlagshipLook } from '../face.ts';
import { paletteOf, tone } from '../palette.ts';
import { glow, jagged } from '../shapes.ts';
import { type Box, bevelled, type Canvas, inset, line, path, placed, rounded, svg, times } from '../svg.ts';
import { textIn } from '../text.ts';
import { assembleMark, counter, energyDisc, medal, mercenaryMark, star } from './badges.ts';
import { CARD, DARK, METALS, MIDDLE, polish } from './frames.ts';
import { changeArrow, numberColor } from './stat-table.ts';

/** The parts of the cost, down the left edge. */
export function price(c: Canvas, { look, stats, layout }: CardFace): string {
  const cost = stats.find(({ id }) => id === 'cost');
  const parts = (look?.price ?? []).filter(({ amount }) => amount > 0);
  if (cost === undefined && look?.price === undefined) return '';
  const pips: readonly Pip[] =
    parts.length > 0 ? parts : [{ color: 'any', amount: look?.price ? 0 : (cost?.value ?? 0) }];
  const scale = layout === 'compact' ? 1.55 : 1;
  const judged = cost && { ...cost, lowerIsBetter: true };
  const drawn = pips.map(({ color, amount }, at) =>
    placed(
      0,
      at * 43,
      1,
      counter(energyDisc(c, color), amount, tone(paletteOf(color), 66), judged && numberColor(judged)),
    ),
  );
  return placed(26 * scale, 27 * scale, scale, drawn.join('') + (judged ? changeArrow(judged, 66, 0, 22) : ''));
}

/** A gantry round a ship in dock, a gleam on one in play, or fire and broken glass. */
export const STATES: Readonly<Record<FlagshipLook['state'], (c: Canvas, art: Box) => string>> = {
  hand: (_, { x, y, width, height }) => {
    const girder = (top: number): string => svg`M${x} ${top}h${width}m0 14H${x}${times(15, () => 'l10-14 10 14')}`;
    const gantry = girder(y + 16) + girder(y + height - 26);
    const grid = times(15, (at) => svg`M${x + at * 22} ${y}v${height}M${x} ${y + at * 22}h${width}`);
    return line(grid, '#8fdcff38', 1) + line(gantry, DARK, 5) + line(gantry, '#e8b23c', 2.2);
  },
  play: (_, art) => line(rounded(art, 0), '#ffe28a40', 34) + line(rounded(art, 0), '#ffe28a70', 16),
  destroyed: (c, art) => {
    const [x, y] = [MIDDLE + 14, art.y + art.height / 2];
    const cracks = times(
      7,
      (at) =>
        svg`M${x} ${y}${jagged(
          c,
          [
            [x, y],
            [x + Math.cos(at * 0.9) * 220, y + Math.sin(at * 0.9) * 220],
          ],
          0.14,
          2,
        )}`,
    );
    return (
      path(rounded(art, 0), '#14060890') +
      glow(c, x, y, 70, '#ff5a1c') +
      glow(c, x - 58, y + 26, 34, '#ff9a2c') +
      line(cracks, DARK, 4.5) +
      line(cracks, '#ffc9a0', 1.4)
    );
  },
};

/** A flagship's stars and medals, a mercenary's coin and the count of assembly. */
export function marks(c: Canvas, { flagship, mercenary, assemble, layout }: CardFace, art: Box): string {
  const scale = layout === 'compact' ? 1.5 : 1;
  const foot = art.y + art.height;
  const medals = flagship?.medals ?? [];
  const gap = Math.min(31 * scale, 200 / medals.length);
  const stars = times(flagship ? 3 : 0, (at) =>
    placed(
      MIDDLE + (at - 1) * 27,
      at === 1 ? 19 : 13,
      at === 1 ? 1.5 : 1,
      path(star(11, 5), polish(c, METALS.legend), DARK, 1.5),
    ),
  );
  const wreck = { x: 62, y: art.y + art.height / 2 - 20, width: 191, height: 40 };
  return (
    stars +
    medals
      .map((worn, at) =>
        placed(CARD.width - 18 - 16 * scale - at * gap, foot - 33 * scale, scale * 0.95, medal(c, worn)),
      )
      .join('') +
    (flagship?.state === 'destroyed'
      ? path(bevelled(wreck, 8), '#3a0a0e', '#ff8f85', 2) +
        textIn('Destroyed', inset(wreck, 10, 2), { font: 'title', size: 28, fill: '#ffffff' })
      : '') +
    (mercenary ? placed(12 + 26 * scale, foot - 32 * scale, scale, mercenaryMark(c)) : '') +
    (assemble ? placed(CARD.width - 59 * scale, 27 * scale, scale, assembleMark(assemble)) : '')
  );
}
