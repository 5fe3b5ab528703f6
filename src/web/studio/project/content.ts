import type { RulesetDefinition } from '../../../core/game.ts';
import { cellText } from '../../../core/reading/cell.ts';
import { isFilled, nameKey, readHeader, SETTING_COLUMNS } from '../../../core/reading/header.ts';
import { isUnsplit } from '../../../core/reading/shape.ts';
import type { GameSource, SheetSource } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { RULESETS } from '../../../rulesets/registry.ts';
import { GAME_SHEETS } from '../../../sheets/compile.ts';
import { outlineOf } from '../../../sheets/outline.ts';

export type Rows = SheetSource['rows'];

/** Images, scenarios and whatever else lies beside the sheets, by path from the game's folder. */
export type OtherFiles = ReadonlyMap<string, Uint8Array>;

/** All that a project holds. It is never changed in place, so an undo step shares every row that it leaves alone. */
export interface Content {
  readonly source: GameSource;
  readonly files: OtherFiles;
}

/** How a sheet's cells are to be understood. */
export interface Layout {
  /** The index of the header among the rows; -1 if the sheet has none. */
  readonly headerAt: number;
  /** The index of the first row of data. */
  readonly first: number;
  /** As typed, one for each column. */
  readonly headers: readonly string[];
  /** A known column's name, or else the folded header, to its place from the left. */
  readonly places: ReadonlyMap<string, number>;
  /** The reverse of `places`; empty for a column with no header. */
  readonly names: readonly string[];
}

export function sheetOf(source: GameSource, name: string): SheetSource | undefined {
  return source.sheets.find((sheet) => sheet.name === name);
}

function readLayout(rows: Rows, known: readonly string[]): Layout {
  const top = rows.findIndex((row) => row.some(isFilled));
  // A sheet of the designer's own, or one whose header is not recognised, is headed by its first row.
  const header = (known.length > 0 ? readHeader(rows, known) : undefined) ?? {
    at: Math.max(0, top),
    cells: rows[Math.max(0, top)] ?? [],
    columns: new Map((rows[top] ?? []).flatMap((cell, place) => (isFilled(cell) ? [[fold(cell), place]] : []))),
  };
  const width = rows.reduce((most, row) => Math.max(most, row.length), header.cells.length);
  const names = Array.from({ length: width }, () => '');
  for (const [name, place] of header.columns) names[place] = name;
  const implied = header.at < 0 || (rows.length > 0 && rows[header.at] !== header.cells);
  return {
    headerAt: implied ? -1 : header.at,
    first: header.at + 1,
    headers: names.map((_, place) => header.cells[place] ?? ''),
    places: header.columns,
    names,
  };
}

const layouts = new WeakMap<SheetSource, { readonly ruleset?: RulesetDefinition; readonly layout: Layout }>();

export function layoutOf(source: GameSource, sheet: SheetSource): Layout {
  const ruleset = sheet.name === 'settings' ? undefined : rulesetOf(source);
  const cached = layouts.get(sheet);
  if (cached !== undefined && cached.ruleset === ruleset) return cached.layout;
  const columns = (ruleset && outlineOf(ruleset).sheets.get(sheet.name)?.keys()) ?? [];
  const layout = readLayout(sheet.rows, sheet.name === 'settings' ? SETTING_COLUMNS : [...columns]);
  layouts.set(sheet, { ruleset, layout });
  return layout;
}

/** A row's cell in the named column, without padding. */
export function textAt({ places }: Layout, row: readonly string[] | undefined, column: string): string {
  return cellText(row?.[places.get(column) ?? -1] ?? '');
}

/** The index of a setting's row, or -1. */
export function settingAt(source: GameSource, name: string): number {
  const sheet = sheetOf(source, 'settings');
  if (sheet === undefined) return -1;
  const layout = layoutOf(source, sheet);
  return sheet.rows.findIndex(
    (row, at) => at >= layout.first && nameKey(textAt(layout, row, 'setting')) === nameKey(name),
  );
}

export function settingOf(source: GameSource, name: string): string {
  const sheet = sheetOf(source, 'settings');
  return sheet === undefined ? '' : textAt(layoutOf(source, sheet), sheet.rows[settingAt(source, name)], 'value');
}

export function rulesetOf(source: GameSource): RulesetDefinition | undefined {
  return RULESETS.get(fold(settingOf(source, 'ruleset')));
}

export function titleOf(source: GameSource): string {
  return settingOf(source, 'title') || 'Untitled game';
}

/**
 * Drops the empty rows and columns at the end, and fills out short rows, as a spreadsheet does. In a sheet that is
 * read, a row that is longer than the header or all in one cell stays so, because the check reports it.
 */
function tidyRows(source: GameSource, sheet: SheetSource): Rows {
  const rows = sheet.rows.slice(0, sheet.rows.findLastIndex((row) => row.some(isFilled)) + 1);
  const used = rows.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0);
  const header = GAME_SHEETS.includes(sheet.name) ? rows[layoutOf(source, sheet).headerAt] : undefined;
  const width = Math.min(used, header?.length ?? used);
  return rows.map((row) => (header && isUnsplit(row, width) ? row : widen(row.slice(0, used), width)));
}

export function widen(row: readonly string[], width: number): string[] {
  return Array.from({ length: Math.max(width, row.length) }, (_, place) => row[place] ?? '');
}

/** The cards first, the ruleset's other sheets, the settings, and then the designer's own as they came. */
export function inOrder(source: GameSource): GameSource {
  const order = ['cards', ...(rulesetOf(source)?.sheets ?? []), 'settings'];
  const rank = ({ name }: SheetSource): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return { sheets: source.sheets.toSorted((a, b) => rank(a) - rank(b)) };
}

/** Sheets in the one form that a project keeps, whatever kind of file they came from. */
export function adopt(source: GameSource): GameSource {
  return inOrder({
    sheets: source.sheets.map((sheet) => ({ ...sheet, file: sheet.name, rows: tidyRows(source, sheet) })),
  });
}
