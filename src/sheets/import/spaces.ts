import { isAmount, isMissing } from './amounts.ts';
import { commonest, count } from './tally.ts';

/** A word that belongs to the number before it. */
const UNIT =
  /^(%|\p{Sc}|°[CF]?|[kcm]?[gm][²³]?|km\/h|m\/s|mph|kph|b?hp|kW|cc|lbs?|ft|s|t|tons?|tonnes|years?|days?|[mb]illion)$/u;

const isValue = (word: string): boolean => isAmount(word) || isMissing(word);
const shapeOf = (cells: readonly string[]): string => cells.map((cell) => (isValue(cell) ? '9' : 'a')).join('');
const holdsNumbers = (cells: readonly string[]): boolean => cells.length > 1 && cells.some(isAmount);

/** Joins each item to the one before it, where `belongs` says so. */
function joined(items: readonly string[], belongs: (item: string, before: string) => boolean): string[] {
  const groups: string[][] = [];
  for (const [at, item] of items.entries()) {
    if (at > 0 && belongs(item, items[at - 1])) groups[groups.length - 1].push(item);
    else groups.push([item]);
  }
  return groups.map((group) => group.join(' '));
}

function wordsOf(line: string): string[] {
  const words = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, '$1'));
  return joined(words, (word, before) => (UNIT.test(word) && isAmount(before)) || /^\(.*\)$/.test(word));
}

/** Folds a line's first numbers into its name (`Boeing 747`), if that gives it the usual shape. */
function fitted(cells: string[], shape: string): string[] {
  const extra = cells.length - shape.length;
  const name = shape.indexOf('a');
  if (extra <= 0 || name < 0) return cells;
  const fit = cells.toSpliced(name, extra + 1, cells.slice(name, name + extra + 1).join(' '));
  return shapeOf(fit) === shape ? fit : cells;
}

/** Columns lined up with two spaces or more, if every line of numbers has as many. */
function splitAligned(lines: readonly string[]): string[][] | undefined {
  const rows = lines.map((line) => line.trim().split(/\s{2,}|\t/));
  const data = rows.filter(holdsNumbers);
  const runTogether = (cell: string): boolean => !isAmount(cell) && /^[\d.,+-]+( [\d.,+-]+)+$/.test(cell);
  const even = data.every((cells) => cells.length === data[0].length && !cells.some(runTogether));
  const all = count(rows, (cells) => /\d/.test(cells.join())) - data.length <= data.length / 4;
  if (data.length === 0 || !even || !all) return undefined;
  return rows.map((cells, at) => {
    const words = cells.length === data[0].length ? cells : wordsOf(lines[at]);
    return words.length === data[0].length ? words : cells;
  });
}

/** The cells of a table with only spaces between them, where a name may hold spaces too. */
export function splitOnSpaces(text: string): string[][] {
  const lines = text.split('\n');
  const aligned = splitAligned(lines);
  if (aligned !== undefined) return aligned;

  const words = lines.map(wordsOf);
  const rows = words.map((line) => joined(line, (word, before) => !isValue(word) && !isValue(before)));
  const shapes = rows.filter(holdsNumbers).map(shapeOf);
  let shape = commonest(shapes.toSorted((a, b) => a.length - b.length)) ?? '';
  const first = rows.findIndex((cells) => shapeOf(fitted(cells, shape)) === shape);
  const top = words.findLastIndex((line, at) => at < first && line.length > 1);
  const header = words[top] ?? [];
  if (top >= 0 && words.slice(top).every((line) => line.length === 0 || line.length === header.length)) {
    return words.map((line, at) => (at < top ? [lines[at]] : line));
  }
  // Only a header can tell that most names end in a number.
  if (/^name$/i.test(header[0] ?? '') && header.length < shape.length) shape = `a${shape.slice(1 - header.length)}`;
  return rows.map((cells, at) => {
    if (at === top && header.length === shape.length) return header;
    return at <= top ? [lines[at]] : fitted(cells, shape);
  });
}
