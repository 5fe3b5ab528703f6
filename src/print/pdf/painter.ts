import type { Box } from '../../art/svg.ts';
import type { Drawing, Gradient, Mark, Style, Words } from '../drawing.ts';
import { compose, covering, IDENTITY, outlineOf } from '../geometry.ts';
import type { Matrix } from '../layout.ts';
import type { Run } from '../lettering.ts';
import type { Press } from '../press.ts';
import { numbers } from './outline.ts';
import { channels, type Reference, type Store } from './store.ts';

type ResourceKind = 'XObject' | 'Font' | 'ExtGState' | 'Shading' | 'Pattern';

const JOINS = ['miter', 'round', 'bevel'];
const CAPS = ['butt', 'round', 'square'];

function strokeSettings(style: Style): string {
  const join = JOINS.indexOf(style['stroke-linejoin'] ?? 'miter');
  const cap = CAPS.indexOf(style['stroke-linecap'] ?? 'butt');
  const dashes = numbers((style['stroke-dasharray']?.match(/[\d.]+/g) ?? []).map(Number));
  return `${numbers([Number(style['stroke-width'] ?? 1)])}w ${join} j ${cap} J 4 M [${dashes}] 0 d `;
}

function colorOf(paint: string): string {
  return numbers(channels(paint));
}

function utf16(text: string): string {
  return `<FEFF${text.replace(/./gs, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))}>`;
}

/** Turns a drawing's marks into one form. */
export class Painter {
  readonly #resources: Partial<Record<ResourceKind, Record<string, Reference>>> = {};

  constructor(
    private readonly store: Store,
    private readonly press: Press,
    private readonly gradients: Drawing['gradients'],
  ) {}

  form(marks: readonly Mark[], options: Parameters<Store['form']>[2]): Reference {
    return this.store.form(this.#marks(marks, IDENTITY), this.#resources, options);
  }

  #name(kind: ResourceKind, reference: Reference): string {
    this.#resources[kind] ??= {};
    this.#resources[kind][`R${reference.id}`] = reference;
    return `/R${reference.id} `;
  }

  /** `matrix` leads from the marks' units to the form's. */
  #marks(marks: readonly Mark[], matrix: Matrix): string {
    return marks.map((mark) => this.#mark(mark, matrix)).join('');
  }

  #mark(mark: Mark, matrix: Matrix): string {
    switch (mark.kind) {
      case 'shape':
        return this.#shape(mark.outline, mark.style, matrix);
      case 'words':
        return this.#words(mark, matrix);
      case 'image':
        return this.#image(mark.href, mark.box);
      case 'moved':
        return `q ${numbers(mark.matrix)}cm\n${this.#marks(mark.marks, compose(matrix, mark.matrix))}Q\n`;
      case 'clipped':
        return `q ${this.store.outline(mark.outline).traced}W n\n${this.#marks(mark.marks, matrix)}Q\n`;
      case 'faded': {
        const layer = new Painter(this.store, this.press, this.gradients).form(mark.marks, { group: 'DeviceRGB' });
        return `q ${this.#opacity(mark.opacity)}${this.#name('XObject', layer)}Do Q\n`;
      }
    }
  }

  #opacity(opacity: number): string {
    return opacity === 1 ? '' : `${this.#name('ExtGState', this.store.opacity(opacity))}gs `;
  }

  #mask(gradient: Gradient, placing: string): string {
    const isClear = gradient.stops.some((stop) => stop['stop-opacity'] !== undefined);
    return isClear ? `${this.#name('ExtGState', this.store.mask(gradient, placing))}gs ` : '';
  }

  /** Fills or strokes whatever `drawn` traces, in the paint that the style gives. */
  #paint(part: 'fill' | 'stroke', style: Style, bounds: Box, matrix: Matrix, drawn: string): string {
    const paint = style[part] ?? (part === 'fill' ? '#000000' : 'none');
    if (paint === 'none') return '';
    const [color, space, pattern] = part === 'fill' ? ['rg', 'cs', 'scn'] : ['RG', 'CS', 'SCN'];
    const start = `q ${this.#opacity(Number(style[`${part}-opacity`] ?? 1))}`;
    const gradient = this.gradients.get(paint);
    if (gradient === undefined) return `${start}${colorOf(paint)}${color}\n${drawn} Q\n`;

    const { x, y, width, height } = bounds;
    const laid = gradient.attributes.gradientUnits ? IDENTITY : [width, 0, 0, height, x, y];
    if (laid[0] * laid[3] === 0) return '';
    const placing = `${numbers(laid)}cm `;
    const filled = /f(\*?)$/.exec(drawn.slice(-2));
    // Shading through a clip needs no pattern, of which there would be one for each shape.
    if (filled) {
      const shading = this.#name('Shading', this.store.shading(gradient));
      return `${start}${drawn.slice(0, -filled[0].length)}W${filled[1]} n ${placing}${this.#mask(gradient, '')}${shading}sh Q\n`;
    }
    const name = this.#name('Pattern', this.store.pattern(gradient, compose(matrix, laid)));
    return `${start}${this.#mask(gradient, placing)}/Pattern ${space} ${name}${pattern}\n${drawn} Q\n`;
  }

  #shape(path: string, style: Style, matrix: Matrix): string {
    const { traced, bounds } = this.store.outline(path);
    if (traced === '') return '';
    const rule = style['fill-rule'] === 'evenodd' ? '*' : '';
    const { fill } = style;
    const stroke = style['stroke-width'] === '0' ? undefined : style.stroke;
    // Most of a ship is small faces of this kind, and painting both parts at once halves their size.
    if (fill?.[0] === '#' && stroke?.[0] === '#' && !style['fill-opacity'] && !style['stroke-opacity']) {
      return `${colorOf(fill)}rg ${colorOf(stroke)}RG ${strokeSettings(style)}${traced}B${rule}\n`;
    }
    const filled = this.#paint('fill', style, bounds, matrix, `${traced}f${rule}`);
    if (stroke === undefined) return filled;
    return filled + this.#paint('stroke', style, bounds, matrix, `${strokeSettings(style)}${traced}S`);
  }

  #run({ font: name, text, missing }: Run, size: number): string {
    const font = this.store.font(name);
    const [glyphs, positions] = font.encode(text);
    const shown = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, at) => {
      const kern = advanceWidth - xAdvance + xOffset;
      const glyph = `${xOffset ? numbers([-xOffset]) : ''}<${glyphs[at]}>${kern ? numbers([kern]) : ''}`;
      return yOffset ? `]TJ ${numbers([(yOffset * size) / 1000])}Ts [${glyph}]TJ 0 Ts [` : glyph;
    });
    const run = `${this.#name('Font', font.ref())}${numbers([size])}Tf [${shown.join('')}]TJ\n`;
    return missing === undefined ? run : `/Span <</ActualText ${utf16(missing)}>> BDC ${run}EMC\n`;
  }

  #words({ line, x, y, size, style }: Words, matrix: Matrix): string {
    // The edge under outlined letters is drawn as shapes, so that a search finds each word once.
    if (style['aria-hidden']) return this.#shape(this.press.lettering.outline(line, x, y, size), style, matrix);
    const { runs, squeeze, width } = line;
    const set = runs.map(
      (run) => `${numbers([squeeze, 0, 0, -1, x + run.start * size * squeeze, y])}Tm ${this.#run(run, size)}`,
    );
    const bounds = { x, y: y - size, width: width * squeeze * size, height: size * 1.25 };
    return this.#paint('fill', style, bounds, matrix, `BT ${set.join('')}ET`);
  }

  #image(href: string, box: Box): string {
    const url = this.press.images[Number(href)];
    if (url === undefined) return '';
    const { obj, width, height } = this.store.image(href, url);
    const placed = compose(covering({ x: 0, y: 0, width, height }, box), [width, 0, 0, -height, 0, height]);
    const clip = this.store.outline(outlineOf(box)).traced;
    return `q ${clip}W n ${numbers(placed)}cm ${this.#name('XObject', obj)}Do Q\n`;
  }
}
