import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { withoutNoise } from '../core/reading/numbers.ts';
import type { GameSource, SheetSource } from '../core/source.ts';
import { fold } from '../core/words.ts';
import { checkUnzippedSize } from './archive.ts';
import { keepApostrophe, unescapeFormula } from './formulas.ts';
import { FileError } from './limits.ts';
import { checkExtent, percentStyles, withShownText } from './xlsx-cells.ts';

const LONGEST_SHEET_NAME = 31;

/** The workbook's XML parts, checked for size and with their cells as a spreadsheet shows them. */
function prepare(bytes: Uint8Array): Uint8Array {
  checkUnzippedSize(bytes, 'workbook');
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const percent = percentStyles(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  for (const name of Object.keys(parts).filter((part) => /worksheets\/[^/]+\.xml$/.test(part))) {
    const xml = strFromU8(parts[name]);
    checkExtent(xml);
    parts[name] = strToU8(withShownText(xml, percent));
  }
  return zipSync(parts, { level: 0 });
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return unescapeFormula(value.replace(/\r\n?/g, '\n'));
  if (typeof value === 'number') return String(withoutNoise(value));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  return '';
}

/** Every sheet of a workbook. Throws a `FileError` if it cannot be read. */
export async function readXlsx(bytes: Uint8Array): Promise<SheetSource[]> {
  try {
    const sheets = await readXlsxFile(prepare(bytes), { trim: false });
    return sheets.map(({ sheet, data }) => ({
      name: fold(sheet),
      file: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('this is not a workbook, or it is damaged or has a password. Save it again as .xlsx.');
  }
}

/** Text becomes a number only if it reads back the same, so `007` stays text. */
function cellOf(text: string): string | number | null {
  if (text === '') return null;
  if (/^-?[\d.]{1,15}$/.test(text) && String(Number(text)) === text) return Number(text);
  // In a workbook, `_x0041_` stands for a character, and the library does not escape it.
  return keepApostrophe(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function widthsOf(rows: SheetSource['rows']): { width: number }[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [place, text] of row.entries())
      widths[place] = Math.max(widths[place] ?? 8, Math.min(60, text.length + 2));
  }
  return widths.map((width) => ({ width }));
}

export async function writeXlsx({ sheets }: GameSource): Promise<Uint8Array> {
  const { default: writeXlsxFile } = await import('write-excel-file/universal');
  const workbook = sheets.map(({ name, rows }, at) => {
    const allowed = name.replace(/[[\]/\\:*?']/g, ' ');
    return {
      sheet: allowed === name && name.length <= LONGEST_SHEET_NAME ? name : `${allowed.slice(0, 26)} ${at + 1}`,
      data: rows.map((row) => row.map(cellOf)),
      columns: widthsOf(rows),
    };
  });
  return new Uint8Array(await (await writeXlsxFile(workbook).toBlob()).arrayBuffer());
}
