import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { bundledGames } from '../../src/sheets/load.ts';

/** A sheet of cards made `length` rows long, by repeating them under new ids and names. */
export function lengthened(csv: string, length: (rows: number) => number): string {
  const { data: rows } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true });
  const more = Array.from({ length: length(rows.length) - rows.length }, (_, at) => {
    const row = rows[at % rows.length];
    const named = 'title' in row ? 'title' : 'name';
    return { ...row, id: `${row.id}-${at}`, [named]: `${row[named]} ${at}` };
  });
  return Papa.unparse([...rows, ...more]);
}

/** Copies each bundled game into `parent` with so many times its cards, and gives the folders. */
export function multipliedGames(parent: string, times: number): string[] {
  return bundledGames().map(({ id, folder }) => {
    const copy = join(parent, id);
    const cards = join(copy, 'cards.csv');
    cpSync(folder, copy, { recursive: true });
    writeFileSync(
      cards,
      lengthened(readFileSync(cards, 'utf8'), (rows) => rows * times),
    );
    return copy;
  });
}
