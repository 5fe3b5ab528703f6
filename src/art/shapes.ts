/**
 * Outlines and light for scenes and for the scenery on cards. Both are painted on one square stage: x runs from 0 to
 * 1600 and y from -350 to 1250. A 16:9 screen shows y from 0 to 900; a phone shows x from 350 to 1250.
 */
import { type Canvas, line, oval, path, svg, times } from './svg.ts';

export const STAGE = { x: 0, y: -350, width: 1600, height: 1600 };

type Point = readonly [x: number, y: number];

export function backdrop(fill: string): string {
  return path('M0-350h1600v1600H0z', fill);
}

export function glow(c: Canvas, x: number, y: number, across: number, color: string, down: number = across): string {
  return path(oval(x, y, across, down), c.radial(`${color}e0`, `${color}70`, `${color}22`, `${color}00`));
}

/** A sun or moon in its haze. */
export function orb(c: Canvas, x: number, y: number, radius: number, color: string, haze: string): string {
  return (
    glow(c, x, y, radius * 5, haze) + path(oval(x, y, radius * 1.25), `${color}26`) + path(oval(x, y, radius), color)
  );
}

export function mist(c: Canvas, y: number, depth: number, color: string): string {
  const clear = `${color.slice(0, 7)}00`;
  return path(svg`M0 ${y - depth}h1600v${2 * depth}H0z`, c.linear([clear, color, clear]));
}

/** A broken line through the points, as `L` commands. Each level of `detail` doubles the number of kinks. */
export function jagged(c: Canvas, points: readonly Point[], roughness: number, detail: number = 3): string {
  const split = ([x, y]: Point, to: Point, depth: number): string => {
    if (depth === 0) return svg`L${to[0]} ${to[1]}`;
    const push = c.between(-roughness, roughness);
    const middle: Point = [(x + to[0]) / 2 + push * (to[1] - y), (y + to[1]) / 2 - push * (to[0] - x)];
    return split([x, y], middle, depth - 1) + split(middle, to, depth - 1);
  };
  return times(points.length - 1, (at) => split(points[at], points[at + 1], detail));
}

/** How far from the middle of the stage: 0 there, 1 at either side. */
export function edgeward(x: number): number {
  return ((x - 800) / 800) ** 2;
}

/** Rocky land from `y` down, `rise` higher at the sides. */
export function ridge(c: Canvas, y: number, height: number, rise: number = 0): string {
  const points = Array.from({ length: 9 }, (_, at): Point => {
    const x = at * 210 - 40;
    return [x, y - c.between(0, height) - rise * edgeward(x)];
  });
  return svg`M-40 1260V${points[0][1]}${jagged(c, points, 0.16)}V1260z`;
}

/** Rolling land or water from `y` down. */
export function hills(c: Canvas, y: number, height: number, span: number = 520): string {
  const start = -c.between(10, span);
  const swell = (at: number): string => {
    const x = start + (at + 1) * span;
    const crest = y + (at % 2 ? 1 : -1) * c.between(0.3, 1) * height;
    return svg`S${x - span * 0.45} ${crest} ${x} ${crest}`;
  };
  return svg`M${start} 1260V${y}${times(Math.ceil(1600 / span) + 1, swell)}V1260z`;
}

/** A mountain lit from the left. */
export function peak(
  c: Canvas,
  x: number,
  top: number,
  base: number,
  half: number,
  lit: string,
  shade: string,
): string {
  const middle = (top + base) / 2;
  const outline = svg`M${x - half} ${base}${jagged(
    c,
    [
      [x - half, base],
      [x - half * 0.4, middle],
      [x, top],
      [x + half * 0.4, middle],
      [x + half, base],
    ],
    0.13,
  )}z`;
  const spine = jagged(
    c,
    [
      [x, top - 20],
      [x - half * 0.08, middle],
      [x + half * 0.2, base],
    ],
    0.3,
  );
  const gullies = times(
    5,
    () =>
      svg`M${x - half * c.between(0.05, 0.4)} ${c.between(top + 40, middle + 40)}l${-half * 0.1} ${half * 0.1} ${-half * 0.14} ${half * 0.24} ${half * 0.19} ${-half * 0.18}z`,
  );
  const shadows = path(svg`M${x} ${top - 20}${spine}H${x + half}V${top - 20}z`, shade) + path(gullies, `${shade}70`);
  return path(outline, lit) + c.clipped(outline, shadows);
}

/** `count` outlines spread across the stage, each given its x. */
export function row(c: Canvas, count: number, draw: (x: number) => string): string {
  return times(count, (at) => draw(((at + c.between(0.1, 0.9)) * 1600) / count));
}

/** Stars, snow, embers, bubbles. */
export function specks(c: Canvas, count: number, top: number, bottom: number, size: number): string {
  return row(c, count, (x) => oval(x, c.between(top, bottom), size * c.between(0.55, 1) ** 2));
}

/** Specks that shine. */
export function motes(c: Canvas, count: number, top: number, bottom: number, size: number, color: string): string {
  const dots = row(c, count, (x) => svg`M${x} ${c.between(top, bottom)}h.1`);
  return line(dots, `${color}18`, size * 5) + line(dots, `${color}38`, size * 2.4) + line(dots, color, size);
}

export function sparkle(x: number, y: number, size: number): string {
  return svg`M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`;
}

export function polar(x: number, y: number, distance: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/** `x y` of `polar`, for a path. */
export function toward(x: number, y: number, distance: number, degrees: number): string {
  const [toX, toY] = polar(x, y, distance, degrees);
  return svg`${toX} ${toY}`;
}

/** Shafts of light fanning between two angles, clockwise from the right. */
export function rays(c: Canvas, x: number, y: number, count: number, from: number, to: number): string {
  const step = (to - from) / count;
  return times(count, (at) => {
    const angle = from + (at + c.between(0, 0.3)) * step;
    return svg`M${x} ${y}L${toward(x, y, 1900, angle)} ${toward(x, y, 1900, angle + step * c.between(0.25, 0.65))}z`;
  });
}

/** A heap of round puffs: a cloud, smoke or the crown of a tree. */
export function puffs(c: Canvas, x: number, y: number, half: number, count: number = 9): string {
  return times(count, (at) => {
    const along = (2 * at) / (count - 1) - 1;
    const radius = half * (0.34 - 0.22 * Math.abs(along)) * c.between(0.7, 1.15);
    return oval(x + along * half * 0.85, y - radius * c.between(0.45, 0.8), radius * 1.25, radius);
  });
}

/** Long thin clouds. */
export function streaks(c: Canvas, count: number, top: number, bottom: number, length: number): string {
  return row(c, count, (x) => {
    const half = length * c.between(0.4, 1);
    return svg`M${x - half} ${c.between(top, bottom)}q${half * c.between(0.5, 1.4)} ${-half / 7} ${2 * half} 0q${-half} ${half / 22} ${-2 * half} 0z`;
  });
}
