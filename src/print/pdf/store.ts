/** The objects of one PDF, each written once however many cards use it. */
import PDFDocument from 'pdfkit';
import type { Gradient } from '../drawing.ts';
import type { Matrix } from '../layout.ts';
import type { FontFiles, PrintFont } from '../lettering.ts';
import { type Outline, trace } from './outline.ts';

export type Reference = PDFKit.PDFKitReference;

/** The parts of PDFKit that its types leave out. Its own calls draw only on pages, and cards are drawn in forms. */
export interface EmbeddedFont {
  ref(): Reference;
  encode(
    text: string,
  ): [glyphs: string[], { xAdvance: number; advanceWidth: number; xOffset: number; yOffset: number }[]];
}

interface EmbeddedImage {
  readonly width: number;
  readonly height: number;
  readonly obj: Reference;
  embed(document: PDFKit.PDFDocument): void;
}

type Document = PDFKit.PDFDocument & { _font: EmbeddedFont; openImage(url: string): EmbeddedImage };

const EVERYWHERE = [-9999, -9999, 9999, 9999];
/** A shape's bounds, as its own gradient measures them. Readers are quicker with a mask that is no larger. */
const OWN_SHAPE = [-0.05, -0.05, 1.05, 1.05];
/** Enough to keep the outlines that every card shares. */
const OUTLINES_KEPT = 2000;

/** `#rrggbb` as three shares of 1. */
export function channels(color: string): number[] {
  if (!/^#[\da-f]{6}$/i.test(color)) throw new Error(`The colour "${color}" cannot be printed.`);
  return [1, 3, 5].map((at) => Math.round(Number.parseInt(color.slice(at, at + 2), 16) / 0.255) / 1000);
}

export class Store {
  readonly document: Document;
  readonly #made = new Map<string, unknown>();
  readonly #outlines = new Map<string, Outline>();

  constructor(
    title: string,
    private readonly fonts: FontFiles,
  ) {
    const info = { Title: title, Creator: 'Cardwright' };
    this.document = new PDFDocument({ autoFirstPage: false, font: '', pdfVersion: '1.5', info }) as Document;
  }

  #once<Value>(key: string, make: () => Value): Value {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as Value;
  }

  write(dictionary: object, stream?: string): Reference {
    const reference = this.document.ref(dictionary);
    reference.end(stream && new TextEncoder().encode(stream));
    return reference;
  }

  #shared(dictionary: object): Reference {
    return this.#once(JSON.stringify(dictionary), () => this.write(dictionary));
  }

  /** A drawing that can be placed many times. `group` makes it one layer. */
  form(
    stream: string,
    Resources: object,
    { BBox = EVERYWHERE, group }: { BBox?: number[]; group?: string },
  ): Reference {
    const layer = group && { Group: { S: 'Transparency', CS: group } };
    return this.write({ Type: 'XObject', Subtype: 'Form', BBox, Resources, ...layer }, stream);
  }

  outline(path: string): Outline {
    if (this.#outlines.size > OUTLINES_KEPT) this.#outlines.clear();
    const outline = this.#outlines.get(path) ?? trace(path);
    this.#outlines.set(path, outline);
    return outline;
  }

  font(name: PrintFont): EmbeddedFont {
    return this.#once(`font ${name}`, () => this.document.font(this.fonts[name] as Buffer)._font);
  }

  image(key: string, url: string): EmbeddedImage {
    return this.#once(`image ${key}`, () => {
      const image = this.document.openImage(url);
      image.embed(this.document);
      return image;
    });
  }

  opacity(opacity: number): Reference {
    return this.#shared({ ca: opacity, CA: opacity });
  }

  /** A gradient's colours or, in grey, its opacities. */
  shading({ isRadial, attributes, stops }: Gradient, space: 'DeviceRGB' | 'DeviceGray' = 'DeviceRGB'): Reference {
    const { x1 = 0, y1 = 0, x2 = 1, y2 = 0, cx = 0.5, cy = 0.5, r = 0.5 } = attributes;
    const values = stops.map((stop) =>
      space === 'DeviceRGB' ? channels(stop['stop-color'] ?? '') : [Number(stop['stop-opacity'] ?? 1)],
    );
    const steps = values.slice(1).map((C1, at) => ({ FunctionType: 2, Domain: [0, 1], N: 1, C0: values[at], C1 }));
    return this.#shared({
      ShadingType: isRadial ? 3 : 2,
      ColorSpace: space,
      Coords: (isRadial ? [cx, cy, 0, cx, cy, r] : [x1, y1, x2, y2]).map(Number),
      Extend: [true, true],
      Function: {
        FunctionType: 3,
        Domain: [0, 1],
        Functions: steps,
        Bounds: stops.slice(1, -1).map(({ offset }) => Number(offset)),
        Encode: steps.flatMap(() => [0, 1]),
      },
    });
  }

  pattern(gradient: Gradient, matrix: Matrix): Reference {
    const Shading = this.shading(gradient);
    return this.#once(`pattern ${Shading.id} ${matrix}`, () => this.write({ PatternType: 2, Shading, Matrix: matrix }));
  }

  /** The graphics state that makes a gradient as clear as its stops say. `placing` is the operators that lay it out. */
  mask(gradient: Gradient, placing: string): Reference {
    const S = this.shading(gradient, 'DeviceGray');
    return this.#once(`mask ${S.id} ${placing}`, () => {
      const BBox = placing === '' && !gradient.attributes.gradientUnits ? OWN_SHAPE : EVERYWHERE;
      const G = this.form(`${placing}/S sh`, { Shading: { S } }, { BBox, group: 'DeviceGray' });
      return this.write({ SMask: { S: 'Luminosity', G } });
    });
  }
}
