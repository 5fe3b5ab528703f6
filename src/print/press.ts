/** What the PDF and the images share: the fonts, the designer's images, and the faults found on the way. */
import { numeral } from '../art/cards/stat-table.ts';
import { quote, series } from '../core/words.ts';
import { type Drawing, readDrawing } from './drawing.ts';
import { imageOf, type Job, type Piece, pieceSvg } from './job.ts';
import { Lettering } from './lettering.ts';
import type { Machine } from './machine.ts';

export interface Printed {
  /** How many cards were drawn. */
  readonly cards: number;
  /** Sentences about whatever could not be printed as it was written. */
  readonly warnings: readonly string[];
}

export interface PrintedPdf extends Printed {
  readonly pdf: Uint8Array;
  readonly pages: number;
}

export interface PrintedFiles extends Printed {
  /** By file name. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

function letters(text: string): string {
  return text.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '');
}

function withCode(letter: string): string {
  return `${letter} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

export class Press {
  readonly warnings: string[] = [];
  /** By place in `Job.images`, as they become ready. */
  readonly images: (string | undefined)[] = [];
  readonly #converting = new Map<number, Promise<void>>();

  private constructor(
    readonly job: Job,
    readonly machine: Machine,
    readonly lettering: Lettering,
  ) {}

  static async start(job: Job, machine: Machine): Promise<Press> {
    return new Press(job, machine, new Lettering(await machine.fonts()));
  }

  async #convert(at: number): Promise<void> {
    this.images[at] = await this.machine.convert(this.job.images[at], 'png').catch(() => undefined);
  }

  /** Call once for each piece. Its image is ready by the time that this resolves. */
  async draw(piece: Piece): Promise<{ svg: string; drawing: Drawing }> {
    const { title, text, stats } = piece.face;
    const warn = (fault: string): void => void this.warnings.push(`${quote(title)}: ${fault}`);
    const image = imageOf(piece);
    if (image !== undefined) {
      this.#converting.set(image, this.#converting.get(image) ?? this.#convert(image));
      await this.#converting.get(image);
      if (this.images[image] === undefined)
        warn('its image cannot be read, so it is left out. Save it again as a PNG.');
    }
    const svg = pieceSvg(piece, 'p');
    const drawing = readDrawing(svg, this.lettering);
    const runs = drawing.lines.flatMap(({ line, style }) => (style['aria-hidden'] ? [] : line.runs));
    const missing = [...new Set(runs.flatMap((run) => run.missing ?? []))];
    if (missing.length > 0) {
      warn(`the print fonts lack ${series(missing.map(withCode))}. An empty box is printed in place of each.`);
    }
    const printed = letters(runs.map((run) => run.missing ?? run.text).join(''));
    if (![title, text].every((words) => printed.includes(letters(words)))) {
      warn('its words are too long for a card even in the smallest type, so their end is cut off. Shorten them.');
    }
    for (const { name, value } of stats) {
      const [exact, short] = [numeral(value, Infinity), numeral(value, 0)];
      const isRounded = Number(value.toPrecision(3)) !== value && runs.some((run) => run.text === short);
      if (isRounded && !runs.some((run) => run.text === exact))
        warn(`its ${name} of ${exact} is printed as ${short}, to fit.`);
    }
    return { svg, drawing };
  }
}
