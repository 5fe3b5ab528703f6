import { InputError } from '../../core/errors.ts';
import { dateNotice, spoilage } from '../../core/reading/cell.ts';
import { counted, fold, quote } from '../../core/words.ts';
import { LARGEST_STAT } from '../../rulesets/fantasy/reading/stats.ts';
import { FileError } from '../limits.ts';
import { isMissing } from './amounts.ts';
import { type Column, columnsOf, findColumn, guessNameColumn, labelOf, tooSparse, whyNoStat } from './columns.ts';
import { Headers } from './headers.ts';
import { type Layout, type LeftOut, type Line, layoutOf } from './layout.ts';
import type { Rows } from './split.ts';
import { type Clues, readValues } from './values.ts';

export interface PlannedCard {
  readonly name: string;
  readonly values: readonly number[];
  readonly notes: readonly string[];
}

/** All that was decided about a table. Columns are counted from 1. */
export interface Plan {
  readonly header: Line | undefined;
  /** Null if no column holds names. */
  readonly names: { readonly column: number; readonly header: string } | null;
  readonly stats: readonly { readonly column: number; readonly name: string; readonly lowerIsBetter: boolean }[];
  readonly notes: readonly { readonly column: number; readonly name: string; readonly reason: string }[];
  readonly cards: readonly PlannedCard[];
  readonly leftOut: readonly LeftOut[];
  readonly remarks: readonly string[];
}

interface Wishes extends Clues {
  readonly name: string | undefined;
  readonly lower: readonly string[];
}

/** For each of the columns that is no stat, why not. */
function sortOut(columns: readonly Column[], lower: readonly Column[], names: Column | undefined): Map<Column, string> {
  const others = columns.filter((column) => column !== names);
  const reasons = new Map<Column, string>();
  const several = others.filter((column) => whyNoStat(column, false, false) === undefined).length > 1;
  for (const column of others) {
    const reason = whyNoStat(column, lower.includes(column), several && column === columns[0]);
    if (reason !== undefined) reasons.set(column, reason);
  }
  for (const column of tooSparse(others.filter((other) => !reasons.has(other)))) {
    reasons.set(column, 'too many rows lack a number there');
  }
  for (const column of lower) {
    const reason = column === names ? 'it holds the names' : reasons.get(column);
    if (reason !== undefined) throw new InputError(`--lower: ${labelOf(column)} is not a stat, because ${reason}.`);
  }
  if (reasons.size === others.length) {
    const why = [...reasons].slice(0, 5).map(([column, reason]) => ` Not ${labelOf(column)}: ${reason}.`);
    throw new FileError(`this table has no numbers that can be a stat.${why.join('')}`);
  }
  return reasons;
}

function whyNoCard(stats: readonly Column[], values: readonly (number | undefined)[], at: number): string | undefined {
  const gap = values.findIndex((value) => value === undefined || Math.abs(value) > LARGEST_STAT);
  if (gap < 0) return undefined;
  const [cell, label] = [stats[gap].cells[at], labelOf(stats[gap])];
  if (isMissing(cell)) return `it has no number for ${label}`;
  return `${quote(cell)} in ${label} is ${values[gap] === undefined ? 'not a number' : 'too large'}`;
}

/** A date or a spreadsheet's error would be reported by the sheet reader. */
function usableName(typed: string, row: number): string {
  if (typed === '' || spoilage(typed) !== undefined) return `Card ${row}`;
  return dateNotice(typed) === undefined ? typed : typed.replaceAll('-', '/');
}

function nameRemarks(cards: readonly (PlannedCard & { typed: string; row: number })[]): string[] {
  const renamed = cards.filter(({ name, typed }) => name !== typed);
  const seen = new Set<string>();
  const repeats = cards.filter(({ name }) => seen.size === seen.add(fold(name)).size);
  const example = ([{ name, row }]: typeof cards): string => `such as ${quote(name)} in row ${row}`;
  return [
    renamed.length === 0
      ? []
      : `Given a name for want of a usable one: ${counted(renamed.length, 'card')}, ${example(renamed)}.`,
    repeats.length === 0
      ? []
      : `Kept though the name is repeated: ${counted(repeats.length, 'card')}, ${example(repeats)}.`,
  ].flat();
}

/** What had to be guessed because only spaces part the cells. */
function spaceRemarks({ header, leftOut }: Layout, cards: readonly PlannedCard[]): string[] {
  const numbered = cards.find(({ name }) => / \S*\d$/.test(name));
  return [
    header === undefined && leftOut[0]?.row === 1
      ? 'If row 1 is the header, put "double quotes" round each heading of several words.'
      : [],
    numbered ? `The number in ${quote(numbered.name)} is read as part of its name.` : [],
  ].flat();
}

/** Decides what each row and column of a table becomes. Throws an `InputError` where it cannot. */
export function planGame(rows: Rows, wishes: Wishes): Plan {
  const layout = layoutOf(rows);
  const columns = columnsOf(layout);
  const names = wishes.name === undefined ? guessNameColumn(columns) : findColumn(wishes.name, columns, '--name');
  const lower = wishes.lower.map((typed) => findColumn(typed, columns, '--lower'));
  const reasons = sortOut(columns, lower, names);
  const stats = columns.filter((column) => column !== names && !reasons.has(column));
  const notes = columns.filter((column) => reasons.has(column));

  const remarks: string[] = [];
  const byStat = readValues(stats, layout.body, wishes, remarks);
  const leftOut = [...layout.leftOut];
  const cards = layout.body.flatMap((line, at) => {
    const values = byStat.map((column) => column[at]);
    const reason = whyNoCard(stats, values, at);
    if (reason !== undefined) leftOut.push({ ...line, reason });
    if (reason !== undefined) return [];
    const typed = names?.cells[at] ?? '';
    const kept = notes.map(({ cells }) => cells[at]);
    return { row: line.row, typed, name: usableName(typed, line.row), values: values as number[], notes: kept };
  });
  leftOut.sort((a, b) => a.row - b.row);
  if (cards.length < 2) {
    const why = leftOut.slice(-3).map(({ row, reason }) => ` Not row ${row}: ${reason}.`);
    throw new FileError(`a game needs at least 2 cards, and this table gives ${cards.length}.${why.join('')}`);
  }

  const headers = new Headers();
  const named = {
    stats: stats.map((column, at) => ({
      column: column.place + 1,
      name: headers.stat(column, at),
      lowerIsBetter: lower.includes(column),
    })),
    notes: notes.map((column) => ({
      column: column.place + 1,
      name: headers.notes(column),
      reason: reasons.get(column) as string,
    })),
  };
  for (const [from, to] of headers.renamed)
    remarks.push(`The header ${quote(from)} could be mistaken for another, so it is now ${quote(to)}.`);
  return {
    ...named,
    header: layout.header,
    names: names === undefined ? null : { column: names.place + 1, header: names.header },
    cards,
    leftOut,
    remarks: [...remarks, ...nameRemarks(cards), ...(wishes.delimiter === ' ' ? spaceRemarks(layout, cards) : [])],
  };
}
