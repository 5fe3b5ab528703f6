/** A picture of a model, drawn without a graphics card: its thumbnail, its silhouette, and its stand-in without WebGL. */
import { encode } from 'fast-png';
import type { Model } from '../../profile/trophies/obj.ts';
import { type Part, POSE, partsOf } from './parts.ts';
import { MATCAP_SIZE, matcap, toSrgb } from './studio.ts';

const SIZE = 480;
/** The most samples tested. A model of many large overlapping faces is drawn smaller, not slower. */
const MOST_WORK = 60_000_000;

interface Film {
  readonly side: number;
  /** Red, green and blue already multiplied by alpha, then alpha. */
  readonly pixels: Uint8ClampedArray;
  readonly depths: Float32Array;
}

/** The bounds of the triangle that starts at `at`, along one axis. */
function span(points: ArrayLike<number>, at: number): [number, number] {
  return [Math.min(points[at], points[at + 3], points[at + 6]), Math.max(points[at], points[at + 3], points[at + 6])];
}

/** A value inside a triangle, `u` and `v` of the way to its second and third corners. */
function blend(values: ArrayLike<number>, at: number, u: number, v: number): number {
  return (1 - u - v) * values[at] + u * values[at + 3] + v * values[at + 6];
}

function draw({ side, pixels, depths }: Film, { geometry, material }: Part): void {
  const [points, normals, tints] = ['position', 'normal', 'color'].map((name) => geometry.getAttribute(name)?.array);
  const ball = matcap(material);
  const { opacity } = material;
  const sampleAt = (place: number): number => Math.round(((place + 1) * side) / 2);
  const texel = (lean: number): number => Math.floor((0.5 + 0.495 * lean) * MATCAP_SIZE);

  function paint(sample: number, at: number, u: number, v: number, facing: number): void {
    const x = blend(normals, at, u, v);
    const y = blend(normals, at + 1, u, v);
    const length = facing * Math.sqrt(x * x + y * y + blend(normals, at + 2, u, v) ** 2) || 1;
    const lit = 4 * (texel(y / length) * MATCAP_SIZE + texel(x / length));
    for (let channel = 0; channel < 4; channel++) {
      const tint = tints === undefined || channel === 3 ? 1 : toSrgb(blend(tints, at + channel, u, v)) / 255;
      pixels[4 * sample + channel] += opacity * (tint * ball[lit + channel] - pixels[4 * sample + channel]);
    }
  }

  for (let at = 0; at < points.length; at += 9) {
    const [x, y, , x1, y1, , x2, y2] = points.subarray(at, at + 9);
    const area = (x1 - x) * (y2 - y) - (x2 - x) * (y1 - y);
    const [left, right] = span(points, at).map(sampleAt);
    const [bottom, top] = span(points, at + 1).map(sampleAt);
    for (let row = bottom; row < top; row++) {
      for (let column = left; column < right; column++) {
        const across = (2 * column + 1) / side - 1 - x;
        const up = (2 * row + 1) / side - 1 - y;
        const u = (across * (y2 - y) - up * (x2 - x)) / area;
        const v = (up * (x1 - x) - across * (y1 - y)) / area;
        if (!(u >= 0 && v >= 0 && u + v <= 1)) continue;
        const sample = (side - 1 - row) * side + column;
        const depth = blend(points, at + 2, u, v);
        if (depth <= depths[sample]) continue;
        if (opacity === 1) depths[sample] = depth;
        paint(sample, at, u, v, Math.sign(area));
      }
    }
  }
}

/** Averages each square of four samples, which smooths the edges. */
function develop({ side, pixels }: Film): Uint8Array {
  const size = side / 2;
  const data = new Uint8ClampedArray(4 * size * size);
  const sum = (at: number): number => pixels[at] + pixels[at + 4] + pixels[at + 4 * side] + pixels[at + 4 * side + 4];
  for (let at = 0; at < size * size; at++) {
    const first = 8 * (Math.floor(at / size) * side + (at % size));
    const alpha = sum(first + 3);
    if (alpha === 0) continue;
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] = (255 * sum(first + channel)) / alpha;
    data[4 * at + 3] = alpha / 4;
  }
  return encode({ width: size, height: size, data });
}

/** A square PNG with a clear background, showing the model as it first stands. */
export function stillOf(model: Model): Uint8Array {
  const parts = partsOf(model);
  let layers = 0;
  for (const { geometry } of parts) {
    const { array } = geometry.rotateY(POSE.turn).rotateX(POSE.tilt).getAttribute('position');
    for (let at = 0; at < array.length; at += 9) {
      const [[left, right], [bottom, top]] = [span(array, at), span(array, at + 1)];
      layers += ((right - left) * (top - bottom)) / 4;
    }
  }
  const side = 2 * Math.min(SIZE, Math.ceil(Math.sqrt(MOST_WORK / layers) / 2));
  const film = { side, pixels: new Uint8ClampedArray(4 * side ** 2), depths: new Float32Array(side ** 2).fill(-9) };
  for (const part of parts) draw(film, part);
  return develop(film);
}
