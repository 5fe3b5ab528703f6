/** Cards as PNG files. */
import { cardBackSvg } from '../art/card.ts';
import { inBatches } from './batches.ts';
import { type Drawing, readDrawing } from './drawing.ts';
import { distinctStems } from './file-names.ts';
import { ART_CREDIT, type Job, type Piece, withImages } from './job.ts';
import type { Machine, Size } from './machine.ts';
import type { Watching } from './options.ts';
import { Press, type PrintedFiles } from './press.ts';

/** 63 × 88 mm at 300 to the inch. */
const PNG_SIZE: Size = { width: 744, height: 1039 };

/** The SVG at a size, with its images in it and its words as shapes, so that it needs nothing else. */
function standalone(press: Press, svg: string, { lines }: Drawing, { width, height }: Size): string {
  const outlines = lines.map(({ line, x, y, size }) => `<path d="${press.lettering.outline(line, x, y, size)}"/>`);
  const lettered = svg.replace(/<text\b.*?<\/text>/gs, () => outlines.shift() ?? '');
  const sized = lettered.replace('<svg ', `<svg width="${width}" height="${height}" preserveAspectRatio="none" `);
  return withImages(sized, press.images);
}

export async function frontSvg(press: Press, piece: Piece, size: Size): Promise<string> {
  const { svg, drawing } = await press.draw(piece);
  return standalone(press, svg, drawing, size);
}

export function backSvg(press: Press, size: Size): string {
  const svg = cardBackSvg(press.job.ruleset, 'p');
  return standalone(press, svg, readDrawing(svg, press.lettering), size);
}

export function pngOf({ machine }: Press, svg: string, size: Size): Promise<Uint8Array> {
  return machine.rasterise(size, [{ svg, left: 0, top: 0 }]);
}

/** The file that the icons' licence asks for, if any card shows one. */
export function creditFiles({ pieces }: Job): [string, Uint8Array][] {
  const text = `${ART_CREDIT}\nhttps://creativecommons.org/licenses/by/3.0/\n`;
  return pieces.some(({ face }) => face.picture.kind === 'icon')
    ? [['credits.txt', new TextEncoder().encode(text)]]
    : [];
}

/** One file for each different card, named after it, and `back.png`. */
export async function makePngs(job: Job, machine: Machine, watching: Watching): Promise<PrintedFiles> {
  const press = await Press.start(job, machine);
  const stems = distinctStems(['back', ...job.pieces.map(({ face }) => face.title)], 'card');
  let done = 0;
  const fronts = await inBatches(job.pieces, watching, async (piece) => {
    const png = await pngOf(press, await frontSvg(press, piece, PNG_SIZE), PNG_SIZE);
    watching.onProgress?.(++done, job.pieces.length);
    return png;
  });
  const pngs = [await pngOf(press, backSvg(press, PNG_SIZE), PNG_SIZE), ...fronts];
  const files = new Map([...pngs.map((png, at) => [`${stems[at]}.png`, png] as const), ...creditFiles(job)]);
  return { files, cards: fronts.length, warnings: press.warnings };
}
