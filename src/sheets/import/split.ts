import Papa from 'papaparse';
import { cellText } from '../../core/reading/cell.ts';
import { parseCsv, readText } from '../csv.ts';
import { isAmount } from './amounts.ts';
import { splitOnSpaces } from './spaces.ts';
import { commonest, count } from './tally.ts';

export type Rows = readonly (readonly string[])[];

/** Commas come last, because they also stand inside numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE = { lines: 300, characters: 200_000 };

/** How well one way of splitting explains the top of a file. */
interface Trial {
  readonly delimiter: string;
  /** The rows in which it finds a number. */
  readonly data: Rows;
  /** Whether a row of as many words stands above them. */
  readonly headed: boolean;
}

function trialOf(delimiter: string, split: Rows): Trial {
  const rows = split.map((cells) => cells.map(cellText));
  const isData = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.some(isAmount) && !/[,;]$/.test(cells[0]);
  const data = rows.filter(isData);
  const width = commonest(data.map((cells) => cells.length));
  const above = rows.slice(0, Math.max(0, rows.findIndex(isData)));
  return { delimiter, data, headed: above.some((cells) => count(cells, (cell) => cell !== '') === width) };
}

/** A space stands for any run of spaces. */
function findDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE.characters).split('\n', SAMPLE.lines).join('\n');
  const trials = DELIMITERS.map((delimiter) => trialOf(delimiter, Papa.parse<string[]>(sample, { delimiter }).data));
  const most = Math.max(...trials.map(({ data }) => data.length));
  const good = trials.filter(({ data }) => data.length >= 0.8 * most);
  const best = good.find(({ headed }) => headed) ?? good[0];
  if (best.headed && most > 1) return best.delimiter;
  const spaced = trialOf(' ', splitOnSpaces(sample)).data.length;
  const onlyInNumbers = best.delimiter === ',' && best.data.every((cells) => !/\D,|,\D/.test(cells.join()));
  if (spaced > 2 * most || (onlyInNumbers && spaced >= most)) return ' ';
  return most === 0 ? ',' : best.delimiter;
}

/** Padding would hide that a cell is quoted. */
function unpadQuotes(text: string, delimiter: string): string {
  if (!DELIMITERS.includes(delimiter)) return text;
  const quoted = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, 'gm');
  return text.replace(quoted, '$1$2');
}

/** The cells of a text file. Throws a `FileError` if they cannot be told apart. */
export function splitTable(bytes: Uint8Array): { rows: Rows; delimiter: string } {
  const { text, declared } = readText(bytes);
  const delimiter = declared ?? findDelimiter(text);
  const rows = delimiter === ' ' ? splitOnSpaces(text) : parseCsv(unpadQuotes(text, delimiter), delimiter).rows;
  return { rows, delimiter };
}
