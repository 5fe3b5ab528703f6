import type { Game } from '../core/game.ts';
import { Book } from '../core/reading/book.ts';
import { isFilled } from '../core/reading/header.ts';
import type { Sheet } from '../core/reading/sheet.ts';
import type { GameSource, SheetSource } from '../core/source.ts';
import { compileBook } from '../sheets/compile.ts';

/** Reads as blank, and yet keeps a row from being taken for a remark. */
const WITHHELD = '-';

function readPart({ source, known, columns, headers, rows }: Sheet, stats: readonly string[]): SheetSource {
  const places = new Set([...known, ...stats].map((column) => columns.get(column)));
  const kept = new Set([headers, ...rows.map(({ cells }) => cells)]);
  const shown = (cell: string, place: number): string => (places.has(place) || !isFilled(cell) ? cell : WITHHELD);
  return { ...source, file: source.name, rows: source.rows.map((cells) => (kept.has(cells) ? cells.map(shown) : [])) };
}

/** The game's sheets without the designer's own sheets, columns and remarks, which a friend has no need to read. */
export function withoutNotes({ source, stats }: Game): GameSource {
  const book = new Book(source);
  compileBook(book);
  const ids = stats.map(({ id }) => id);
  const present = [...book.opened.values()].filter((sheet) => source.sheets.includes(sheet.source));
  return { sheets: present.map((sheet) => readPart(sheet, ids)) };
}
