import type { CardFace, FaceStat } from '../face.ts';
import { toward } from '../shapes.ts';
import { type Canvas, line, oval, path, placed, times } from '../svg.ts';
import { numberIn } from '../text.ts';
import { CARD, DARK, METALS, type Metal, polish } from './frames.ts';
import { changeArrow, numberColor, numeral } from './stat-table.ts';

interface Gem {
  /** About 64 across, centred on the origin. */
  readonly outline: string;
  readonly colors: readonly string[];
  /** Which corner of the card: 0 for left or top, 1 for right or bottom. */
  readonly corner: readonly [number, number];
  /** Metalwork behind the gem. */
  readonly mount: string;
}

const CROSSED_SWORDS = [1, -1]
  .map(
    (side) =>
      `M${34 * side}-35l${-2 * side} 15L${-19 * side} 24l${4 * side} 5 ${-4 * side} 3 ${-4 * side}-4 ${-7 * side} 7 ${-4 * side}-5 ${7 * side}-7 ${-4 * side}-4 ${3 * side}-4 ${5 * side} 4L${19 * side}-33z`,
  )
  .join('');

const GEMS = new Map<string, Gem>([
  [
    'attack',
    { outline: oval(0, 1, 27), colors: ['#f5a623', '#a84a08', '#5e2404'], corner: [0, 1], mount: CROSSED_SWORDS },
  ],
  [
    'defense',
    {
      outline: 'M0-31q13 7 28 6C29 3 22 22 0 33-22 22-29 3-28-25q15 1 28-6z',
      colors: ['#4f9df0', '#1d4fa3', '#10265c'],
      corner: [1, 1],
      mount: '',
    },
  ],
  [
    'cost',
    {
      outline: `M${times(6, (at) => `${toward(0, 0, 31, at * 60 + 30)} `)}z`,
      colors: ['#b57bff', '#6428c4', '#2f1068'],
      corner: [0, 0],
      mount: '',
    },
  ],
]);

const GUNSIGHT: Gem = {
  outline: oval(0, 0, 26),
  colors: ['#ff7a45', '#b3260f', '#560d06'],
  corner: [0, 1],
  mount: times(
    4,
    (at) => `M${toward(0, 0, 45, at * 90 + 45)}L${toward(0, 0, 24, at * 90 + 20)} ${toward(0, 0, 24, at * 90 + 70)}z`,
  ),
};

const WOUNDED = ['#7c1620', '#40080f', '#220408'];

function gem(c: Canvas, face: CardFace, stat: FaceStat, { outline, colors, corner, mount }: Gem, metal: Metal): string {
  const scale = face.layout === 'compact' ? (corner[1] ? 1.72 : 1.4) : 1.08;
  const margin = 36 * scale;
  const wounded = stat.id === 'defense' && stat.value < stat.printed;
  const judged = { ...stat, lowerIsBetter: stat.id === 'cost' };
  const drawing =
    (face.highlighted?.includes(stat.id) ? line(outline, '#fff3c4', 14) : '') +
    path(mount, polish(c, METALS.uncommon), DARK, 1.5) +
    line(outline, DARK, 8) +
    path(outline, c.linear(wounded ? WOUNDED : colors, 0.3), polish(c, metal), 4.5) +
    path(oval(0, -13, 19, 9), c.linear(['#ffffff60', '#ffffff00'])) +
    (wounded ? line('M17-24l-4 8 8 6-3 8M-15 21l3-8-7-5', '#ffd2c4a0', 2) : '') +
    numberIn(
      numeral(stat.value, 4),
      { x: -22, y: -27, width: 44, height: 54 },
      { font: 'bold', size: 43, fill: numberColor(judged), outline: DARK },
    ) +
    changeArrow(judged, corner[0] ? -31 : 33, corner[1] ? 14 : 16, 21);
  return placed(corner[0] ? CARD.width - margin : margin, corner[1] ? CARD.height - margin : margin, scale, drawing);
}

/** Attack and defense in the bottom corners and cost at the top, for whichever of them the card has. */
export function statGems(c: Canvas, face: CardFace, metal: Metal = METALS[face.rarity]): string {
  const drawn = face.stats.map((stat) => {
    const style = stat.id === 'attack' && face.frame === 'armada' ? GUNSIGHT : GEMS.get(stat.id);
    return style === undefined ? '' : gem(c, face, stat, style, metal);
  });
  return drawn.join('');
}
