/** Small marks for a space game, each about 44 across and centred on the origin. */
import type { Pip } from '../../core/looks/look.ts';
import { makeRng, pick } from '../../core/rng.ts';
import { hsl } from '../color.ts';
import type { Medal } from '../face.ts';
import { paletteOf, tone } from '../palette.ts';
import { toward } from '../shapes.ts';
import { type Canvas, ink, line, oval, path, placed, rounded, times } from '../svg.ts';
import { numberIn } from '../text.ts';
import { DARK, METALS, polish } from './frames.ts';
import { numeral } from './stat-table.ts';

/** An outline from a 24 × 24 grid, centred on a point. */
export function emblem(outline: string, x: number, y: number, size: number, fill: string): string {
  return placed(x - size / 2, y - size / 2, size / 24, `<path d="${outline}" fill-rule="evenodd"${ink(fill)}/>`);
}

export function star(radius: number, tips: number, waist: number = 0.45): string {
  return `M${times(2 * tips, (at) => `${toward(0, 0, at % 2 ? radius * waist : radius, (at * 180) / tips - 90)} `)}z`;
}

/** A colour of energy: its emblem on a disc. */
export function energyDisc(c: Canvas, color: Pip['color']): string {
  const palette = paletteOf(color);
  const { lightness } = palette;
  return (
    path(
      oval(0, 0, 20),
      c.linear([tone(palette, lightness + 20), tone(palette), tone(palette, lightness - 14)], 0.3),
      DARK,
      2.5,
    ) + emblem(palette.emblem, 0, 0, 26, color === 'yellow' || color === 'white' ? DARK : '#ffffff')
  );
}

/** A disc with a number in a tab to its right. */
export function counter(disc: string, amount: number, edge: string, fill: string = '#ffffff'): string {
  const tab = rounded({ x: -20, y: -18, width: 73, height: 36 }, 18);
  return (
    line(tab, DARK, 5) +
    path(tab, '#0c0f1e', edge, 2) +
    disc +
    numberIn(numeral(amount, 3), { x: 20, y: -21, width: 29, height: 42 }, { font: 'bold', size: 33, fill })
  );
}

const MEDAL_METALS = [METALS.common, METALS.uncommon, METALS.legend];
const MEDAL_SHAPES = [
  oval(0, 0, 14),
  star(18, 5, 0.55),
  star(17, 8, 0.7),
  star(18, 4, 0.55),
  star(16, 3, 0.95),
  star(16, 12, 0.82),
];

/** Its rank shows in its metal, and as that many studs on its ribbon. */
export function medal(c: Canvas, { id, rank }: Medal): string {
  const rng = makeRng(id);
  const hue = pick(rng, [0, 28, 130, 175, 215, 270, 320]);
  const studs = Math.max(1, Math.min(MEDAL_METALS.length, Math.round(rank)));
  const metal = MEDAL_METALS[studs - 1];
  return (
    path('M-11-24h22v17L0 2-11-7z', hsl(hue, 72, 44), DARK, 1.5) +
    path(pick(rng, ['M-3-23h6V-1h-6z', 'M-8-23h4v19h-4zM4-23h4v19H4z']), pick(rng, ['#ffffff', '#ffd84d'])) +
    path('M-12-25h24v8h-24z', polish(c, metal), DARK, 1.2) +
    path(
      times(studs, (at) => oval((at - (studs - 1) / 2) * 7, -21, 2.2)),
      DARK,
    ) +
    placed(
      0,
      9,
      1,
      path(pick(rng, MEDAL_SHAPES), polish(c, metal), DARK, 1.5) +
        path(oval(0, 0, 5.5), hsl(hue, 80, 50), metal.dark, 1.5),
    )
  );
}

/** A coin with a skull on it. */
export function mercenaryMark(c: Canvas): string {
  return (
    path(star(24, 12, 0.84), polish(c, METALS.legend), DARK, 2) +
    path(oval(0, 0, 16.5), '#2a1010') +
    emblem(
      'M12 1c13 0 12 14 7 16v5h-3v-3h-2v3h-4v-3H8v3H5v-5C0 15-1 1 12 1zM7.5 9a2.8 2.8 0 1 0 .01 0zm9 0a2.8 2.8 0 1 0 .01 0z',
      0,
      0,
      23,
      '#ffe9b0',
    )
  );
}

/** An hourglass, and the turns left until a card is assembled. */
export function assembleMark(turns: number): string {
  const disc =
    path(oval(0, 0, 20), '#ffc53d', DARK, 2.5) +
    emblem('M4 2h16q0 7-5.5 10Q20 15 20 22H4q0-7 5.5-10Q4 9 4 2z', 0, 0, 26, DARK);
  return counter(disc, turns, '#ffc53d');
}
