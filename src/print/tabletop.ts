/** A deck for Tabletop Simulator: sheets of faces, a back, and the saved object that names them. */
import { DARK } from '../art/cards/frames.ts';
import { digest } from '../core/replay.ts';
import { addressOf } from './address.ts';
import { inBatches } from './batches.ts';
import { fileStem } from './file-names.ts';
import { backSvg, creditFiles, frontSvg, pngOf } from './images.ts';
import type { Job, Piece } from './job.ts';
import type { Machine, Size } from './machine.ts';
import type { Watching } from './options.ts';
import { Press, type PrintedFiles } from './press.ts';

const MOST_COLUMNS = 10;
const MOST_ROWS = 7;
/** A sheet's last place is what other players see of a card in a hand, so the back goes there. */
const FACES_PER_SHEET = MOST_COLUMNS * MOST_ROWS - 1;
/** Keeps a full sheet within 4096 pixels. */
const CELL: Size = { width: 408, height: 570 };
const PILE_SPACING = 3;

interface SheetEntry {
  readonly FaceURL: string;
  readonly BackURL: string;
  readonly NumWidth: number;
  readonly NumHeight: number;
  readonly BackIsHidden: true;
  readonly UniqueBack: false;
}

/** Tabletop Simulator would read `[b]` or `[ff0000]` in a name as formatting. */
function unformatted(text: string): string {
  return text.replaceAll('[', '(').replaceAll(']', ')');
}

function transform(pile: number): object {
  return {
    posX: pile * PILE_SPACING,
    posY: 1,
    posZ: 0,
    rotX: 0,
    rotY: 180,
    rotZ: 180,
    scaleX: 1,
    scaleY: 1,
    scaleZ: 1,
  };
}

/** A pile for each kind of card in each set, face down. A card's id is its sheet's number, times 100, plus its place. */
function savedObject({ title, pieces, sets }: Job, sheets: readonly SheetEntry[]): object {
  const kinds = [...new Set(pieces.map(({ kind }) => kind))];
  const piles = Array.from({ length: sets }, () => kinds).flat();
  const ObjectStates = piles.map((kind, pile) => {
    const Transform = transform(pile);
    const cards = pieces.flatMap((piece, at) => {
      if (piece.kind !== kind) return [];
      const sheet = Math.floor(at / FACES_PER_SHEET);
      const card = {
        Name: 'Card',
        Transform,
        Nickname: unformatted(piece.face.title),
        Description: unformatted(piece.face.text),
        CardID: (sheet + 1) * 100 + (at % FACES_PER_SHEET),
        CustomDeck: { [sheet + 1]: sheets[sheet] },
        Hands: true,
      };
      return Array<typeof card>(piece.copies).fill(card);
    });
    // A deck of one card does not load.
    if (cards.length === 1) return cards[0];
    return {
      Name: 'DeckCustom',
      Transform,
      Nickname: unformatted(kind === 'card' ? title : `${title}: ${kind}s`),
      DeckIDs: cards.map(({ CardID }) => CardID),
      CustomDeck: Object.assign({}, ...cards.map(({ CustomDeck }) => CustomDeck)),
      ContainedObjects: cards,
    };
  });
  return { SaveName: unformatted(title), ObjectStates };
}

/** A sheet has at least two rows and two columns. */
function gridOf(places: number): { NumWidth: number; NumHeight: number } {
  const NumHeight = Math.max(2, Math.ceil(places / MOST_COLUMNS));
  return { NumWidth: Math.max(2, Math.ceil(places / NumHeight)), NumHeight };
}

/** The simulator rounds a card's corners itself, and shows whatever is clear as white. */
function squared(svg: string): string {
  return svg.replace('>', `><rect width="100%" height="100%" fill="${DARK}"/>`);
}

/** `folder` is where the images will be kept: see `addressOf`. */
export async function makeTabletop(
  job: Job,
  machine: Machine,
  folder: string,
  watching: Watching,
): Promise<PrintedFiles> {
  const address = addressOf(folder);
  const press = await Press.start(job, machine);
  const files = new Map(creditFiles(job));
  // The simulator keeps an image for good under its address, so a changed one needs a new name.
  const add = (stem: string, svgs: readonly string[], png: Uint8Array): string => {
    const name = `${stem}-${digest(svgs.map(digest).join()).slice(0, 8)}.png`;
    files.set(name, png);
    return address + name;
  };
  const back = squared(backSvg(press, CELL));
  const BackURL = add('back', [back], await pngOf(press, back, CELL));

  const sheets: SheetEntry[] = [];
  for (let first = 0; first < job.pieces.length; first += FACES_PER_SHEET) {
    const pieces: readonly Piece[] = job.pieces.slice(first, first + FACES_PER_SHEET);
    const grid = gridOf(pieces.length + 1);
    const svgs = await inBatches(pieces, watching, async (piece) => squared(await frontSvg(press, piece, CELL)));
    const tiles = [...svgs.entries(), [grid.NumWidth * grid.NumHeight - 1, back] as const].map(([at, svg]) => ({
      svg,
      left: (at % grid.NumWidth) * CELL.width,
      top: Math.floor(at / grid.NumWidth) * CELL.height,
    }));
    const size = { width: grid.NumWidth * CELL.width, height: grid.NumHeight * CELL.height };
    const FaceURL = add(`sheet-${sheets.length + 1}`, svgs, await machine.rasterise(size, tiles));
    sheets.push({ FaceURL, BackURL, ...grid, BackIsHidden: true, UniqueBack: false });
    watching.onProgress?.(first + pieces.length, job.pieces.length);
  }
  const json = JSON.stringify(savedObject(job, sheets), null, 2);
  files.set(`${fileStem(job.title, 'deck')}.json`, new TextEncoder().encode(json));
  return { files, cards: job.total, warnings: press.warnings };
}
