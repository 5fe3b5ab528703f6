/** Sets lines of text in the print fonts, so that the PDF and the images show the same letters. */
import { create, type Font as FontFile, type GlyphRun } from 'fontkit';
import { type Font, textWidth } from '../art/text.ts';

/** `spare` has the letters that the others lack, such as Greek and Cyrillic. */
export type PrintFont = Font | 'spare';
export type FontFiles = Readonly<Record<PrintFont, Uint8Array>>;

const MISSING = '□';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** The spare font has their letters, but a card's words would come out in the wrong order. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export interface Span {
  readonly text: string;
  readonly font: Font;
}

export interface Run {
  readonly font: PrintFont;
  readonly text: string;
  /** What `text` stands in for, if no font has it. */
  readonly missing?: string;
  /** At a font size of 1. */
  readonly start: number;
}

export interface SetLine {
  readonly runs: readonly Run[];
  /** At a font size of 1, before it is squeezed. */
  readonly width: number;
  /** Below 1 where the letters are wider than the room that the card left for them. */
  readonly squeeze: number;
}

export class Lettering {
  readonly #fonts: Record<string, FontFile>;
  readonly #words = new Map<string, GlyphRun>();

  constructor(readonly files: FontFiles) {
    this.#fonts = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, create(bytes) as FontFile]));
  }

  /** Word by word, as the PDF writer does it. */
  #shape(font: PrintFont, text: string): GlyphRun[] {
    return text.split(/(?<= )/).map((word) => {
      const shaped = this.#words.get(font + word) ?? this.#fonts[font].layout(word);
      this.#words.set(font + word, shaped);
      return shaped;
    });
  }

  #fontFor(letter: string, wanted: Font): PrintFont | undefined {
    const has = (font: PrintFont): boolean =>
      [...letter].every((part) => this.#fonts[font].hasGlyphForCodePoint(part.codePointAt(0) ?? 0));
    return RIGHT_TO_LEFT.test(letter) ? undefined : ([wanted, 'spare'] as const).find(has);
  }

  set(spans: readonly Span[]): SetLine {
    const parts: { font: PrintFont; text: string; missing?: string }[] = [];
    for (const span of spans) {
      const visible = span.text.replace(INVISIBLE, '').normalize('NFC');
      for (const letter of visible.match(/.\p{M}*/gsu) ?? []) {
        const font = this.#fontFor(letter, span.font);
        const last = parts.at(-1);
        if (font === undefined) parts.push({ font: 'spare', text: MISSING, missing: letter });
        else if (last?.font === font && last.missing === undefined) last.text += letter;
        else parts.push({ font, text: letter });
      }
    }
    let width = 0;
    const runs = parts.map((part): Run => {
      const start = width;
      const { unitsPerEm } = this.#fonts[part.font];
      for (const { advanceWidth } of this.#shape(part.font, part.text)) width += advanceWidth / unitsPerEm;
      return { ...part, start };
    });
    const room = spans.reduce((sum, { text, font }) => sum + textWidth(text, font), 0);
    return { runs, width, squeeze: width > room ? room / width : 1 };
  }

  /** The letters as an SVG path, from a baseline that starts at `x`, `y`. */
  outline({ runs, squeeze }: SetLine, x: number, y: number, size: number): string {
    let outline = '';
    for (const { font, text, start } of runs) {
      const scale = size / this.#fonts[font].unitsPerEm;
      let pen = (start * size) / scale;
      for (const { glyphs, positions } of this.#shape(font, text)) {
        for (const [at, { xAdvance, xOffset, yOffset }] of positions.entries()) {
          const left = x + (pen + xOffset) * scale * squeeze;
          outline += glyphs[at].path.transform(scale * squeeze, 0, 0, -scale, left, y - yOffset * scale).toSVG();
          pen += xAdvance;
        }
      }
    }
    return outline;
  }
}
