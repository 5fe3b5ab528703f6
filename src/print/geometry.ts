import svgpath from 'svgpath';
import type { Box } from '../art/svg.ts';
import type { Matrix } from './layout.ts';

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** `inner`, and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/** The matrix of a `transform` attribute, told from where it takes three points. */
export function matrixOf(transform: string): Matrix {
  const points: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(transform)
    .iterate(([, ...point]) => void points.push(...point));
  const [x, y, x1, y1, x2, y2] = points;
  return [x1 - x, y1 - y, x2 - x, y2 - y, x, y];
}

/** Scales something of this size to cover the box, about its centre. */
export function covering({ x, y, width, height }: Box, box: Box): Matrix {
  const scale = Math.max(box.width / width, box.height / height);
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  return [scale, 0, 0, scale, middleX - (x + width / 2) * scale, middleY - (y + height / 2) * scale];
}

export function outlineOf({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}
