import svgpath from 'svgpath';
import type { Box } from '../../art/svg.ts';

/** Points tried along a curve, for its bounds. */
const STEPS = 8;

/** A PDF has no exponents, and rounding this way never makes one. */
export function numbers(values: readonly number[], unit: number = 1e5): string {
  let text = '';
  for (const value of values) text += `${Math.round(value * unit) / unit} `;
  return text;
}

export interface Outline {
  /** The operators that trace it. Empty if there is nothing to draw. */
  readonly traced: string;
  readonly bounds: Box;
}

/** An SVG path as a PDF's. */
export function trace(path: string): Outline {
  const steps: string[] = [];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const reach = (x: number, y: number): void => {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  };
  const straight = (x: number, y: number, operator: string): void => {
    reach(x, y);
    steps.push(numbers([x, y], 100) + operator);
  };
  const curve = (x: number, y: number, points: readonly number[]): void => {
    for (let t = 1 / STEPS; t <= 1; t += 1 / STEPS) {
      const s = 1 - t;
      const [a, b, c, d] = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
      reach(
        a * x + b * points[0] + c * points[2] + d * points[4],
        a * y + b * points[1] + c * points[3] + d * points[5],
      );
    }
    steps.push(`${numbers(points, 100)}c\n`);
  };
  const third = (end: number, control: number): number => end + ((control - end) * 2) / 3;

  svgpath(path)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [command, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = segment;
      if (command === 'M') straight(a, b, 'm\n');
      else if (command === 'L') straight(a, b, 'l\n');
      else if (command === 'H') straight(a, y, 'l\n');
      else if (command === 'V') straight(x, a, 'l\n');
      else if (command === 'C') curve(x, y, [a, b, c, d, e, f]);
      else if (command === 'Q') curve(x, y, [third(x, a), third(y, b), third(c, a), third(d, b), c, d]);
      else steps.push('h\n');
    });
  return { traced: steps.join(''), bounds: { x: left, y: top, width: right - left, height: bottom - top } };
}
