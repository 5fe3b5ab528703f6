/** Ships and stations are built of simple solids. Seen from above, x runs right, y runs aft and z towards the eye. */
import { polar } from '../shapes.ts';

export type Flat = readonly [x: number, y: number];
export type Point = readonly [x: number, y: number, z: number];

export type Material = 'hull' | 'paint' | 'dark' | 'glass' | 'glow' | 'rock';

/** Closed rings of equally many points, from the bottom up. Walls join each to the next, and the last is the lid. */
export interface Solid {
  readonly rings: readonly (readonly Point[])[];
  readonly material: Material;
  /** Higher layers are painted later. */
  readonly layer: number;
  /** What is drawn on its lid. */
  readonly lid?: 'markings' | 'cells' | 'deck';
  /** Walls ahead of this y are painted. */
  readonly nose?: number;
}

/** How a style works an outline before it is built. */
export interface Cut {
  /** A body's right side, as half-widths from nose to tail. */
  readonly body: (side: readonly Flat[]) => Flat[];
  readonly outline: (points: readonly Flat[]) => Flat[];
  /** A body's rings, as shares of its width and height. */
  readonly section: readonly Flat[];
}

/** `"0 -9, 4 2"` as points. */
export function points(text: string): Flat[] {
  return text.split(',').map((pair): Flat => {
    const [x, y] = pair.trim().split(' ').map(Number);
    return [x, y];
  });
}

export function between([x, y]: Flat, [toX, toY]: Flat, share: number): Flat {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Cuts `share` off both sides of every corner. */
export function chamfered(outline: readonly Flat[], share: number): Flat[] {
  return outline.flatMap((point, at) => {
    const next = outline[(at + 1) % outline.length];
    return [between(point, next, share), between(point, next, 1 - share)];
  });
}

/** Positive for an outline that runs clockwise on the page. */
export function area(outline: readonly (Flat | Point)[]): number {
  return outline.reduce((sum, [x, y], at) => {
    const [toX, toY] = outline[(at + 1) % outline.length];
    return sum + x * toY - toX * y;
  }, 0);
}

/** A body that is the same left and right, from its right side. */
export function body(cut: Cut, side: readonly Flat[], z: number, height: number): Point[][] {
  const right = cut.body(side);
  const outline = cut.outline([...right, ...right.map(([x, y]): Flat => [-x, y]).reverse()]);
  const middle = (side[0][1] + side[side.length - 1][1]) / 2;
  const widest = Math.max(...side.map(([x]) => x));
  const shortening = Math.min(1, (widest * 0.9) / Math.abs(middle - side[0][1]));
  return cut.section.map(([wide, high]) =>
    outline.map(
      ([x, y]): Point => [x * wide, middle + (y - middle) * (1 - (1 - wide) * shortening), z + height * high],
    ),
  );
}

/** A flat plate with a bevelled edge. */
export function plate(outline: readonly Flat[], z: number, height: number, bevel: number = 7): Point[][] {
  const turn = Math.sign(area(outline));
  const lid = outline.map(([x, y], at): Point => {
    const [from, to] = [outline[(at + outline.length - 1) % outline.length], outline[(at + 1) % outline.length]];
    const [before, after] = [Math.hypot(x - from[0], y - from[1]) || 1, Math.hypot(to[0] - x, to[1] - y) || 1];
    const alongX = (x - from[0]) / before + (to[0] - x) / after;
    const alongY = (y - from[1]) / before + (to[1] - y) / after;
    const length = Math.hypot(alongX, alongY) || 1;
    const reach = (turn * bevel * Math.min(2.4, 2 / length)) / length;
    return [x - alongY * reach, y + alongX * reach, z + height];
  });
  return [outline.map(([x, y]): Point => [x, y, z]), lid];
}

/** An upright round thing, from its radius at each height. */
export function turned(profile: readonly Flat[], sides: number): Point[][] {
  return profile.map(([radius, z]) =>
    Array.from({ length: sides }, (_, at): Point => [...polar(0, 0, radius, ((at + 0.5) * 360) / sides), z]),
  );
}

export function dome(radius: number, z: number, sides: number = 12): Point[][] {
  return turned(
    points('1 0, .88 .42, .6 .74, .25 .9').map(([wide, high]): Flat => [radius * wide, z + radius * high]),
    sides,
  );
}

/** A sector of a flat ring, between two angles. */
export function arc(inner: number, outer: number, from: number, to: number, steps: number): Flat[] {
  const edge = (radius: number): Flat[] =>
    Array.from({ length: steps + 1 }, (_, at) => polar(0, 0, radius, from + ((to - from) * at) / steps));
  return [...edge(outer), ...edge(inner).reverse()];
}

export function mapped(solids: readonly Solid[], move: (point: Point) => Point): Solid[] {
  return solids.map((solid) => ({ ...solid, rings: solid.rings.map((ring) => ring.map(move)) }));
}

export function moved(solids: readonly Solid[], across: number, aft: number, up: number = 0): Solid[] {
  return mapped(solids, ([x, y, z]) => [x + across, y + aft, z + up]);
}

export function spin([x, y, z]: Point, degrees: number): Point {
  const [cos, sin] = polar(0, 0, 1, degrees);
  return [x * cos - y * sin, x * sin + y * cos, z];
}

/** The solids and their reflection. */
export function paired(solids: readonly Solid[]): Solid[] {
  return [...solids, ...mapped(solids, ([x, y, z]) => [-x, y, z])];
}

/** `count` copies, evenly spaced round the middle. */
export function radial(solids: readonly Solid[], count: number): Solid[] {
  return Array.from({ length: count }, (_, at) => mapped(solids, (point) => spin(point, (at * 360) / count))).flat();
}
