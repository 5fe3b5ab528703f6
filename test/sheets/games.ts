import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/universal';
import { checkGame } from '../../src/sheets/load.ts';
import { scratch } from '../run-command.ts';

export type Tables = Record<string, string[][]>;
export type Files = Record<string, string | Uint8Array>;

export function folderOf(files: Files): string {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function csvFiles(tables: Tables, delimiter = ',', extension = 'csv'): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [
      `${name}.${extension}`,
      Papa.unparse(rows, { delimiter, newline: '\n' }),
    ]),
  );
}

/** Text that is a plain number is stored as one, as a spreadsheet would. */
export async function workbook(tables: Record<string, unknown[][]>): Promise<Uint8Array> {
  const stored = (cell) => (cell === '' ? null : String(Number(cell)) === cell ? Number(cell) : cell);
  const sheets = Object.entries(tables).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(stored)) }));
  return new Uint8Array(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
}

/** A Card Fantasy game, given whichever of its files matter. */
export function fantasy(files: Files): string {
  return folderOf({ 'settings.csv': 'setting,value\nruleset,fantasy', 'cards.csv': 'name,speed\nImp,1', ...files });
}

export async function messagesOf(path: string): Promise<string[]> {
  return (await checkGame(path)).problems.map(({ severity, message }) => `${severity} ${message}`);
}

/** What a game means, apart from where in its sheets each thing was. */
export function meaningOf(game) {
  const unplaced = (items) => items?.map(({ row: _, ...rest }) => rest);
  const { title, stats, abilities } = game;
  const { terms, presets } = game.modes[0].ruleset;
  return {
    title,
    stats,
    abilities,
    terms,
    presets,
    cards: unplaced(game.cards),
    environments: unplaced(game.environments),
  };
}

export const FANTASY: Tables = {
  settings: [
    ['setting', 'value'],
    ['ruleset', 'fantasy'],
    ['title', 'Café “Duel”'],
    ['deck size', '2'],
  ],
  cards: [
    ['id', 'name', 'speed', 'mana', 'copies', 'modes', 'flavor', 'notes'],
    ['imp', 'Éclair Imp', '3', '-2', '2', 'classic;quick', 'It’s small, and "quick" – for €5.\nMind the café.', 'redo'],
    ['spy', '007', '7', '4', '1', 'classic;quick', '1/2', ''],
    ['sum', '=1+1', '12', '9', '', '', '', ''],
  ],
  environments: [
    ['id', 'name', 'speed', 'mana'],
    ['fire', 'Forêt brûlée', '+25%', ''],
    ['ice', 'Ice', '-25%', '+10%'],
  ],
};

function tablesIn(folder: string): Tables {
  const rowsOf = (file) => Papa.parse<string[]>(readFileSync(join(folder, file), 'utf8').trim()).data;
  const files = readdirSync(folder).filter((file) => file.endsWith('.csv'));
  return Object.fromEntries(files.map((file) => [file.replace('.csv', ''), rowsOf(file)]));
}

export const SKIRMISH = tablesIn('games/skirmish');
export const MANA_DUEL = tablesIn('examples/mana-duel');
