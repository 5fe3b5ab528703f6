import { hsl, mix } from './color.ts';
import { type Box, type Canvas, escapeXml, ink, placed, svg } from './svg.ts';

/** The icon as a lit relief: cast shadow, dark edge, bounce light below, rim light above, and a shaded face. */
function relief(c: Canvas, body: string, hue: number, light: string, dark: string): string {
  const id = c.define('g', '', body.replaceAll(' fill="currentColor"', ''));
  const copy = (x: number, y: number, paint: string): string => `<use href="#${id}" x="${x}" y="${y}"${paint}/>`;
  return (
    `<g opacity=".3">${copy(12, 20, ink(dark, dark, 28))}</g>` +
    copy(0, 0, ink(dark, `${light}50`, 38)) +
    copy(0, 1, ink(dark, dark, 27)) +
    copy(4, 7, ink(mix(hsl(hue - 22, 60, 30), light, 0.12))) +
    copy(-3, -4, ink('#ffffff')) +
    copy(
      0,
      0,
      ink(c.linear([hsl(hue + 8, 100, 98), hsl(hue + 4, 88, 82), hsl(hue - 4, 70, 62), hsl(hue - 20, 56, 38)], 0.3)),
    )
  );
}

/** An icon in relief, in the middle of the box. */
export function figure(
  c: Canvas,
  body: string,
  { x, y, width, height }: Box,
  hue: number,
  light: string,
  dark: string,
): string {
  const size = Math.min(width * 0.76, height * 0.85);
  return placed(x + (width - size) / 2, y + (height - size) / 2 - 2, size / 512, relief(c, body, hue, light, dark));
}

/** A designer's image, covering the box. */
export function image(url: string, { x, y, width, height }: Box): string {
  return svg`<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice" href="${escapeXml(url)}"/>`;
}
