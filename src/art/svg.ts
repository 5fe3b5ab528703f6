import { makeRng, next, type Rng, type Seed } from '../core/rng.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Makes any text safe between tags or inside quotes. Characters that XML forbids are dropped. */
export function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template tag that keeps numbers short. It escapes nothing. */
export function svg(parts: TemplateStringsArray, ...values: readonly (string | number)[]): string {
  return values.reduce<string>(
    (done, value, at) => done + (typeof value === 'number' ? Math.round(value * 10) / 10 : value) + parts[at + 1],
    parts[0],
  );
}

export function times(count: number, draw: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => draw(at)).join('');
}

/** `#rrggbb`, `#rrggbbaa` or a reference as attributes: PDF and PNG renderers do not all read eight-digit colours. */
function paint(colorName: string, opacityName: string, color: string): string {
  if (!/^#.{8}$/.test(color)) return ` ${colorName}="${color}"`;
  const opacity = (Number.parseInt(color.slice(7), 16) / 255).toFixed(2);
  return ` ${colorName}="${color.slice(0, 7)}" ${opacityName}="${opacity}"`;
}

/** The attributes of a fill and an optional rounded stroke. */
export function ink(fill: string, stroke?: string, width: number = 1): string {
  const filled = paint('fill', 'fill-opacity', fill);
  return stroke ? svg`${filled}${paint('stroke', 'stroke-opacity', stroke)} stroke-width="${width}"` : filled;
}

export function path(outline: string, fill: string, stroke?: string, width?: number): string {
  return `<path d="${outline}"${ink(fill, stroke, width)}/>`;
}

export function line(outline: string, stroke: string, width: number): string {
  return path(outline, 'none', stroke, width);
}

export function placed(x: number, y: number, scale: number, inside: string, degrees: number = 0): string {
  const turn = degrees === 0 ? '' : svg` rotate(${degrees})`;
  return svg`<g transform="translate(${x} ${y}) scale(${scale.toFixed(4)})${turn}">${inside}</g>`;
}

/** The drawing's reflection, left to right, on a page of that width. */
export function flipped(width: number, inside: string): string {
  return `<g transform="matrix(-1 0 0 1 ${width} 0)">${inside}</g>`;
}

/** The drawing and its reflection. */
export function mirrored(width: number, inside: string): string {
  return inside + flipped(width, inside);
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return svg`M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

export function rounded({ x, y, width, height }: Box, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const arc = svg`a${r} ${r} 0 0 1`;
  return svg`M${x + r} ${y}H${x + width - r}${arc} ${r} ${r}V${y + height - r}${arc} ${-r} ${r}H${x + r}${arc} ${-r} ${-r}V${y + r}${arc} ${r} ${-r}z`;
}

export function bevelled({ x, y, width, height }: Box, cut: number): string {
  return svg`M${x + cut} ${y}H${x + width - cut}l${cut} ${cut}V${y + height - cut}l${-cut} ${cut}H${x + cut}l${-cut} ${-cut}V${y + cut}z`;
}

export function inset({ x, y, width, height }: Box, across: number, down: number = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

let unscoped = 0;

/** One SVG in the making: its definitions and its random stream. */
export class Canvas {
  readonly rng: Rng;
  private readonly scope: string;
  private readonly ids = new Map<string, string>();
  private definitions = '';

  /**
   * `scope` prefixes every id. Without one, each drawing gets a new prefix: twins that shared ids would both lose
   * their gradients when the first was hidden.
   */
  constructor(seed: Seed, scope: string = `art${unscoped++}`) {
    this.rng = makeRng(seed);
    this.scope = scope.replace(/[^a-z0-9]/gi, (mark) => `_${mark.charCodeAt(0)}_`);
  }

  between(low: number, high: number): number {
    return low + ((next(this.rng) >>> 0) / 2 ** 32) * (high - low);
  }

  /** Gives the id of the element, which is stored once however often it is asked for. */
  define(tag: string, attributes: string, inside: string): string {
    const rest = `${attributes}>${inside}</${tag}>`;
    let id = this.ids.get(rest);
    if (id === undefined) {
      id = `c${this.scope}-${this.ids.size}`;
      this.ids.set(rest, id);
      this.definitions += `<${tag} id="${id}"${rest}`;
    }
    return id;
  }

  private gradient(tag: string, attributes: string, colors: readonly string[]): string {
    const stops = colors.map(
      (color, at) =>
        `<stop offset="${(at / (colors.length - 1)).toFixed(2)}"${paint('stop-color', 'stop-opacity', color)}/>`,
    );
    return `url(#${this.define(tag, attributes, stops.join(''))})`;
  }

  /** Evenly spaced colours from a shape's top to its bottom, leaning right by `slant` of its width. */
  linear(colors: readonly string[], slant: number = 0): string {
    return this.gradient('linearGradient', ` x2="${slant}" y2="1"`, colors);
  }

  /** Evenly spaced colours between two heights of the drawing. */
  fade(top: number, bottom: number, ...colors: readonly string[]): string {
    return this.gradient(
      'linearGradient',
      svg` gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="${top}" y2="${bottom}"`,
      colors,
    );
  }

  radial(...colors: readonly string[]): string {
    return this.gradient('radialGradient', '', colors);
  }

  clipped(outline: string, inside: string): string {
    return `<g clip-path="url(#${this.define('clipPath', '', `<path d="${outline}"/>`)})">${inside}</g>`;
  }

  finish(attributes: string, inside: string): string {
    return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><defs>${this.definitions}</defs><g stroke-linejoin="round" stroke-linecap="round">${inside}</g></svg>`;
  }
}
