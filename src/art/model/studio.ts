/** The lighting of every model. The turning model and the still picture both take their colours from it. */
import type { Material } from '../../profile/trophies/obj.ts';

export const MATCAP_SIZE = 96;
const CHANNELS = [0, 1, 2];

/** Soft lamps, as seen from the model: a warm key, a cool rim, a fill from the side and a bounce from the floor. */
const LAMPS = [
  { toward: [-0.48, 0.62, 0.62], color: [1, 0.95, 0.85], power: 1.05 },
  { toward: [0.84, 0.36, -0.4], color: [0.6, 0.72, 1], power: 0.75 },
  { toward: [0.62, -0.12, 0.77], color: [1, 0.86, 0.7], power: 0.42 },
  { toward: [-0.5, -0.7, 0.5], color: [1, 0.7, 0.5], power: 0.3 },
];

/** The light that reaches one point of a ball, each as red, green and blue. */
interface Light {
  /** On a matt surface. */
  readonly direct: readonly number[];
  /** Mirrored from the lamps, the ceiling and a dark horizon. */
  readonly room: readonly number[];
  /** How squarely each lamp is mirrored. */
  readonly aims: readonly number[];
  /** 1 in the middle of the ball, and 0 at its edge. */
  readonly facing: number;
}

function dot(a: readonly number[], b: readonly number[]): number {
  return Math.max(0, a[0] * b[0] + a[1] * b[1] + a[2] * b[2]);
}

function lampLight(amounts: readonly number[], channel: number): number {
  let sum = 0;
  for (let at = 0; at < LAMPS.length; at++) sum += amounts[at] * LAMPS[at].power * LAMPS[at].color[channel];
  return sum;
}

function lightAt(texel: number): Light {
  const [x, y] = [texel % MATCAP_SIZE, Math.floor(texel / MATCAP_SIZE)].map((at) => (2 * at + 1) / MATCAP_SIZE - 1);
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const mirror = [2 * z * x, 2 * z * y, 2 * z * z - 1];
  const lit = LAMPS.map(({ toward }) => dot([x, y, z], toward));
  const aims = LAMPS.map(({ toward }) => dot(mirror, toward));
  const sheens = aims.map((aim) => aim ** 4);
  const sky = (0.24 + 0.13 * Math.tanh(6 * mirror[1])) * (1 + 0.6 * Math.sin(7 * x + 2.4));
  return {
    direct: CHANNELS.map((channel) => 0.06 + 0.75 * lampLight(lit, channel)),
    room: CHANNELS.map((channel) => sky + 1.7 * lampLight(sheens, channel)),
    aims,
    facing: z,
  };
}

export function toSrgb(linear: number): number {
  return 255 * Math.min(1, linear) ** (1 / 2.2);
}

let lights: readonly Light[] | undefined;

/** A lit ball of the material, as sRGB pixels with alpha, bottom row first. A surface looks its normal up in it. */
export function matcap({ color, glow, metal, roughness }: Material): Uint8Array {
  lights ??= Array.from({ length: MATCAP_SIZE ** 2 }, (_, texel) => lightAt(texel));
  const pixels = new Uint8Array(4 * lights.length).fill(255);
  const sharpness = 4 + 60 * (1 - roughness) ** 3;
  const polish = (1 - roughness) ** 2;
  for (let at = 0; at < lights.length; at++) {
    const { direct, room, aims, facing } = lights[at];
    const glints = aims.map((aim) => (aim > 0 ? polish * aim ** sharpness : 0));
    for (const channel of CHANNELS) {
      const body = color[channel] * (metal * room[channel] + (1 - metal) * direct[channel]);
      pixels[4 * at + channel] = toSrgb(body + lampLight(glints, channel) + glow[channel] * (0.3 + 0.7 * facing ** 2));
    }
  }
  return pixels;
}
