import chardet from 'chardet';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { CARD_COLUMNS } from '../core/cards.ts';
import { isFilled, MOST_TITLE_ROWS, SETTING_COLUMNS } from '../core/reading/header.ts';
import type { SheetSource } from '../core/source.ts';
import { counted, fold } from '../core/words.ts';
import { unescapeFormula } from './formulas.ts';
import { FileError, MOST_LINES } from './limits.ts';

const DELIMITERS = [',', ';', '\t'];
const HEADER_WORDS = new Set([...CARD_COLUMNS, ...SETTING_COLUMNS, 'ruleset']);
const SAMPLE_LENGTH = 100_000;
/** Excel hides this line, so it has no row number. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;

/** A long file is judged by a part of it. ASCII tells encodings apart least, so the part is centred on where it ends. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_LENGTH / 2) & ~3;
  return bytes.subarray(start, start + SAMPLE_LENGTH);
}

/** `advice` says what to do with a file that is not text. */
export function decode(bytes: Uint8Array, advice: string = 'In your spreadsheet, save it as "CSV UTF-8".'): string {
  const encoding = chardet.detect(sampleOf(bytes)) ?? '';
  const text = iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : undefined;
  if (text === undefined || text.includes('\0')) {
    throw new FileError(`this is not a text file. ${advice}`);
  }
  return text.replace(/\r+\n?/g, '\n');
}

/** The delimiter that splits out the fullest header. Counting marks alone is misled by titles, lists and decimals. */
function findDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  let best = { delimiter: '', score: 0 };
  for (const delimiter of DELIMITERS) {
    for (const row of Papa.parse<string[]>(sample, { delimiter, preview: MOST_TITLE_ROWS }).data) {
      const named = row.filter((cell) => HEADER_WORDS.has(fold(cell))).length;
      const score = named === 0 ? 0 : named + 1 - 1 / row.length;
      if (score > best.score) best = { delimiter, score };
    }
  }
  if (best.delimiter !== '') return best.delimiter;
  return Papa.parse(sample, { delimitersToGuess: DELIMITERS, skipEmptyLines: 'greedy', preview: 20 }).meta.delimiter;
}

/** A file's text, and the delimiter that it declares, if any. */
export function readText(bytes: Uint8Array): { text: string; declared?: string } {
  const whole = bytes.length === 0 ? '' : decode(bytes);
  return { text: whole.replace(SEP_LINE, ''), declared: SEP_LINE.exec(whole)?.[1] };
}

/** The cells of a CSV or TSV file. Throws a `FileError` if they cannot be told apart. */
export function readCsv(bytes: Uint8Array): Pick<SheetSource, 'rows' | 'decimalComma'> {
  const { text, declared } = readText(bytes);
  return parseCsv(text, declared ?? findDelimiter(text));
}

export function parseCsv(text: string, delimiter: string): Pick<SheetSource, 'rows' | 'decimalComma'> {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MOST_LINES + 2 });
  if (errors.length > 0) {
    const advice = 'Close it just before the next cell, and write a quote inside it twice ("").';
    throw new FileError(`a cell opens with a quote (") that is not closed. ${advice}`, (errors[0].row ?? 0) + 1);
  }
  if (data.length > MOST_LINES + 1) {
    throw new FileError(`this file has more than ${counted(MOST_LINES, 'line')}, far past the limit for a sheet.`);
  }
  const rows = data
    .slice(0, data.findLastIndex((row) => row.some(isFilled)) + 1)
    .map((row) => row.map(unescapeFormula));
  return delimiter === ';' ? { rows, decimalComma: true } : { rows };
}
