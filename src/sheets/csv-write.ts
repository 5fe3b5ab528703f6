import Papa from 'papaparse';
import type { SheetSource } from '../core/source.ts';
import { FORMULA } from './formulas.ts';

/** With no cell that would run as a formula. */
export function csvText(rows: SheetSource['rows'], delimiter: string): string {
  return Papa.unparse(rows as string[][], {
    delimiter,
    escapeFormulae: FORMULA,
    quotes: (cell) => /[;\t]/.test(cell),
  });
}

/** UTF-8 with the byte order mark that Excel needs to read it so. */
export function writeCsv(rows: SheetSource['rows'], delimiter: string = ','): Uint8Array {
  return new TextEncoder().encode(`\ufeff${csvText(rows, delimiter)}\r\n`);
}
