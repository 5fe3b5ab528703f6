/** The little that differs between Node and a browser. */
import type { FontFiles } from './lettering.ts';

/** An image is cut down to this many pixels on its shorter side: over 300 to the inch on a card. */
export const IMAGE_PIXELS = 800;
export const JPEG_QUALITY = 90;

/** An SVG that needs no font, and the pixel at which it starts. */
export interface Tile {
  readonly svg: string;
  readonly left: number;
  readonly top: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Machine {
  fonts(): Promise<FontFiles>;
  /** A data URL as an upright JPEG, or in the format `clear` if it has clear parts. Rejects if it cannot be read. */
  convert(url: string, clear: 'png' | 'webp'): Promise<string>;
  /** A PNG with a clear ground. Each tile's SVG gives its own size. */
  rasterise(size: Size, tiles: readonly Tile[]): Promise<Uint8Array>;
}

/** Whether any pixel, of four bytes each, is less than solid. */
export function isClear(pixels: ArrayLike<number>): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] < 255) return true;
  return false;
}
