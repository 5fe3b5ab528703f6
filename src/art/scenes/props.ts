/** Outlines of things that stand on the stage of `shapes.ts`, each placed by its foot. */
import { polar, row, toward } from '../shapes.ts';
import { type Canvas, path, placed, svg, times } from '../svg.ts';

export function pine(x: number, y: number, height: number): string {
  const u = height / 20;
  const up = times(4, () => svg`l${2.6 * u} ${-4.2 * u} ${-1.7 * u} ${0.3 * u}`);
  const down = times(4, () => svg`l${-1.7 * u} ${-0.3 * u} ${2.6 * u} ${4.2 * u}`);
  return svg`M${x - 5.2 * u} ${y}${up}l${1.6 * u} ${-4.4 * u} ${1.6 * u} ${4.4 * u}${down}v${6 * u}h${-10.4 * u}z`;
}

/** A curved blade of grass, reed or kelp. */
export function blade(x: number, y: number, height: number, lean: number, width: number): string {
  return svg`M${x - width} ${y}q${-lean / 5} ${-height * 0.6} ${lean + width} ${-height}Q${x + width} ${y - height * 0.55} ${x + width} ${y}z`;
}

export function grass(c: Canvas, count: number, y: number, height: (x: number) => number, width: number): string {
  return row(c, count, (x) => blade(x, y, height(x) * c.between(0.5, 1), c.between(-0.3, 0.3) * height(x), width));
}

/** A drooping fern or palm leaf that sets out at `degrees`. */
export function frond(x: number, y: number, length: number, degrees: number): string {
  const droop = Math.cos((degrees * Math.PI) / 180) * 5;
  let stem: readonly [number, number] = [x, y];
  return times(14, (at) => {
    const heading = degrees + at * droop;
    const from = stem;
    stem = polar(...from, length / 14, heading);
    const reach = length * 0.3 * Math.sin(0.6 + at / 6);
    const leaflet = (turn: number): string =>
      `M${toward(...from, 0, 0)}Q${toward(...from, reach * 0.6, heading + turn - 24)} ${toward(...from, reach, heading + turn)}Q${toward(...from, reach * 0.6, heading + turn + 20)} ${toward(...from, 0, 0)}`;
    return leaflet(-55 + at * 2) + leaflet(55 - at * 2);
  });
}

/** A leafless tree of tapering limbs. */
export function bareTree(
  c: Canvas,
  x: number,
  y: number,
  length: number,
  depth: number,
  degrees: number = -90,
): string {
  const [tipX, tipY] = polar(x, y, length, degrees);
  const half = (length * (depth + 1)) / 48;
  const limb = `M${toward(x, y, half, degrees - 90)}Q${toward(x, y, length / 2, degrees - 7)} ${toward(tipX, tipY, half * 0.55, degrees - 75)}L${toward(tipX, tipY, half * 0.55, degrees + 75)}Q${toward(x, y, length / 2, degrees + 4)} ${toward(x, y, half, degrees + 90)}z`;
  if (depth === 0) return limb;
  const fork = (side: number): string =>
    bareTree(
      c,
      ...polar(x, y, length * 0.96, degrees),
      length * c.between(0.58, 0.8),
      depth - 1,
      degrees + side * c.between(12, 46),
    );
  return limb + fork(-1) + fork(1);
}

/** A wall with battlements. */
export function rampart(x: number, y: number, half: number, height: number, teeth: number): string {
  const tooth = half / (teeth - 0.5);
  const notches = times(teeth - 1, () => svg`h${tooth}v${tooth}h${tooth}v${-tooth}`);
  return svg`M${x - half} ${y}v${-height}${notches}h${tooth}V${y}z`;
}

/** A tower with a pointed roof and a pennant. */
export function tower(x: number, y: number, half: number, height: number): string {
  const tip = y - height - half * 3.2;
  return svg`M${x - half} ${y}v${-height}h${-half * 0.35}Q${x - half * 0.3} ${tip + half * 1.7} ${x - half / 20} ${tip}v${-half}l${half * 1.2} ${half * 0.3} ${-half * 1.1} ${half * 0.3}V${tip}Q${x + half * 0.3} ${tip + half * 1.7} ${x + half * 1.35} ${y - height}H${x + half}V${y}z`;
}

export function arch(x: number, y: number, half: number, height: number): string {
  return svg`M${x - half} ${y}v${half - height}a${half} ${half * 1.2} 0 0 1 ${2 * half} 0V${y}z`;
}

/** A column with a capital, or with its top broken off. */
export function column(x: number, y: number, half: number, height: number, broken: boolean = false): string {
  const top = broken
    ? svg`l${half * 0.6} ${-half} ${half * 0.5} ${half * 0.9} ${half * 0.4} ${-half * 0.3} ${half * 0.5} ${half}`
    : svg`l${-half / 2} ${-half / 2}v${-half / 2}h${half * 3}v${half / 2}l${-half / 2} ${half / 2}`;
  return svg`M${x - half * 1.4} ${y}v${-half}h${half * 0.4}V${y - height}${top}V${y - half}h${half * 0.4}V${y}z`;
}

export function mushroom(x: number, y: number, height: number): string {
  const u = height / 10;
  return svg`M${x - u} ${y}q${u} ${-4 * u} ${u / 2} ${-7 * u}q${-4 * u} ${u} ${-4 * u} ${-u / 2}c${u} ${-3.6 * u} ${8 * u} ${-3.6 * u} ${9 * u} 0q0 ${1.5 * u} ${-4 * u} ${u / 2}Q${x + u / 2} ${y - 3 * u} ${x + u} ${y}z`;
}

export function birds(c: Canvas, x: number, y: number, count: number): string {
  return times(count, () => {
    const u = c.between(3, 7);
    return svg`M${x + c.between(-130, 130)} ${y + c.between(-55, 55)}q${2 * u} ${-u} ${3 * u} ${u}q${u} ${-2.4 * u} ${3 * u} ${-1.6 * u}q${-2 * u} ${0.4 * u} ${-3 * u} ${2.6 * u}q${-u} ${-1.8 * u} ${-3 * u} ${-2 * u}z`;
  });
}

/** A painted cluster of faceted crystals. */
export function crystals(
  c: Canvas,
  x: number,
  y: number,
  height: number,
  light: string,
  dark: string,
  degrees: number = 0,
): string {
  const shard =
    path('M-9 8-13-76 0-100 13-76 9 8z', c.linear([light, dark])) +
    path('M3 8 4-72 0-100 13-76 9 8z', `${dark}a0`) +
    path('M-13-76 0-100 4-72z', '#ffffff90');
  const shards = [-46, 42, -22, 19, 0].map((lean) =>
    placed(lean / 3, 0, (1 - Math.abs(lean) / 85) * c.between(0.8, 1.05), shard, lean + c.between(-7, 7)),
  );
  return placed(x, y, height / 100, shards.join(''), degrees);
}
