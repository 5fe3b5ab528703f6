import type { CraftStyle } from '../core/looks/craft.ts';
import type { Color } from '../core/looks/look.ts';
import { hsl } from './color.ts';

/** What one of a sheet's colour words looks like. */
export interface Palette {
  readonly hue: number;
  readonly saturation: number;
  /** Of its paint. */
  readonly lightness: number;
  /** The hue of its engines and lamps. */
  readonly glow: number;
  /** How its ships are built. */
  readonly style: CraftStyle;
  /** On a 24 × 24 grid, filled even-odd. */
  readonly emblem: string;
}

function palette(paint: readonly number[], glow: number, style: CraftStyle, emblem: string): Palette {
  return { hue: paint[0], saturation: paint[1], lightness: paint[2], glow, style, emblem };
}

const PALETTES: Readonly<Record<Color, Palette>> = {
  red: palette(
    [356, 80, 50],
    28,
    'angular',
    'M13 0q1 6 6 10 5 8-2 13 2-5-4-10 0 4-3 5l-1-2q-3 4-1 7-9-4-4-13l2 3q0-8 7-13z',
  ),
  orange: palette([24, 92, 53], 185, 'industrial', 'M12 1l12 21H0zm0 9-4.5 8h9z'),
  yellow: palette(
    [44, 95, 53],
    180,
    'industrial',
    'M9.5 0h5l.7 4 3.7-1.4 3.4 4.8-3 3v3.2l3 3-3.4 4.8-3.7-1.4-.7 4h-5l-.7-4-3.7 1.4-3.4-4.8 3-3v-3.2l-3-3 3.4-4.8L8.8 4zM12 8a4 4 0 1 0 .01 0z',
  ),
  green: palette(
    [118, 55, 42],
    72,
    'organic',
    'M23 1C8 1 1 7 3.5 17L0 22l2 1.5 3.5-4C17 23 23 14 23 1zM6 17q4-7 12-11-6 5-10.5 12z',
  ),
  teal: palette([174, 70, 40], 160, 'organic', 'M12 0C15 6 21 10 21 15a9 9 0 0 1-18 0C3 10 9 6 12 0z'),
  blue: palette([214, 85, 52], 190, 'sleek', 'M11 0h8l-4.5 9H21L7 24l3-10.5H4z'),
  purple: palette(
    [274, 68, 56],
    312,
    'crystalline',
    'M0 12Q12-5 24 12 12 29 0 12zm12-5a5 5 0 1 0 .01 0zm0 2.8a2.2 2.2 0 1 1-.01 0z',
  ),
  pink: palette([328, 78, 62], 290, 'crystalline', 'M12 23C-8 10 5-5 12 6c7-11 20 4 0 17z'),
  white: palette([46, 35, 78], 48, 'sleek', 'M12 0q1.5 10.5 12 12-10.5 1.5-12 12Q10.5 13.5 0 12 10.5 10.5 12 0z'),
  black: palette([255, 14, 27], 130, 'angular', 'M14 1a11 11 0 1 0 9 15A10 10 0 0 1 14 1z'),
};

const NEUTRAL = palette([205, 12, 54], 172, 'ancient', 'M12 0l10.5 6v12L12 24 1.5 18V6zm0 6-5.2 3v6l5.2 3 5.2-3V9z');

/** With no colour, or `any`, a neutral grey. */
export function paletteOf(color: Color | 'any' = 'any'): Palette {
  return color === 'any' ? NEUTRAL : PALETTES[color];
}

/** The palette repainted in a hue, in degrees. */
export function tinted(base: Palette, hue: number | undefined): Palette {
  return hue === undefined ? base : { ...base, hue, saturation: 78, lightness: 52, glow: hue + 25 };
}

/** The palette's hue at a lightness in percent, or its paint. */
export function tone({ hue, saturation, lightness }: Palette, light: number = lightness): string {
  return hsl(hue, saturation, light);
}
