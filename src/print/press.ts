/** What the PDF and the images share: the fonts, the designer's images, and the faults found on the way. */
import { quote, series } from '../core/words.ts';
import { type Drawing, readDrawing } from './drawing.ts';
import { imageOf, type Job, type Piece, pieceSvg } from './job.ts';
import { type FontFiles, Lettering } from './lettering.ts';
import type { Watching } from './options.ts';

/** An image is cut down to this many pixels on its shorter side: over 300 to the inch on a card. */
export const IMAGE_PIXELS = 800;
/** How many images are worked on at once. */
const AT_ONCE = 4;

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

/** The little that differs between Node and a browser. */
export interface Machine {
  fonts(): Promise<FontFiles>;
  /** A data URL as an upright JPEG, or as a PNG if it has clear parts. Rejects if it cannot be read. */
  convert(url: string): Promise<string>;
  /** A PNG with a clear ground. Each tile's SVG gives its own size. */
  rasterise(size: Size, tiles: readonly Tile[]): Promise<Uint8Array>;
}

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

/** Maps a few at a time, and pauses between them so that a stop can be heard. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  { signal }: Watching,
  work: (item: Item, at: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const batch = items.slice(first, first + AT_ONCE).map((item, at) => work(item, first + at));
    results.push(...(await Promise.all(batch)));
  }
  return results;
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
    this.images[at] = await this.machine.convert(this.job.images[at]).catch(() => undefined);
  }

  /** Call once for each piece. Its image is ready by the time that this resolves. */
  async draw(piece: Piece): Promise<{ svg: string; drawing: Drawing }> {
    const { title, text } = piece.face;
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
    return { svg, drawing };
  }
}
