import { type GameSource, isError, type Problem } from '../source.ts';
import { quote } from '../words.ts';
import { nameKey, SETTING_COLUMNS } from './header.ts';
import { Cell, type Row, Sheet } from './sheet.ts';

/** Whether a path is absolute, on any system, or climbs out of where it starts. */
function leavesFolder(path: string): boolean {
  return /^([/\\]|~[/\\]|[a-z]:|file:)/i.test(path) || path.split(/[/\\]/).includes('..');
}

export function outsideFolder(path: string): string {
  return `${quote(path)} leads outside the game's folder. Put the file in the folder, and give its name.`;
}

/** A game's sheets while they are being compiled, and every problem found in them. */
export class Book {
  readonly problems: Problem[] = [];
  /** The sheets opened so far, by name. */
  readonly opened = new Map<string, Sheet>();
  private readonly settings: Sheet;
  private readonly settingRows = new Map<string, Row>();
  private readonly settingsRead = new Map<string, string>();
  private trusted = Number.POSITIVE_INFINITY;

  constructor(readonly source: GameSource) {
    this.settings = this.sheet('settings', SETTING_COLUMNS);
    for (const row of this.settings.rows) {
      const name = row.cell('setting');
      const earlier = this.settingRows.get(nameKey(name.text));
      if (name.text === '') {
        if (row.cell('value').text !== '') name.error(`${quote(row.cell('value').text)} has no setting beside it.`);
      } else if (earlier === undefined) this.settingRows.set(nameKey(name.text), row);
      else name.error(`${quote(name.text)} is already set in row ${earlier.number}. Remove one of the two rows.`);
    }
  }

  get failed(): boolean {
    return this.problems.some(isError);
  }

  /** Opens a sheet; open each only once. One that the game lacks has no rows. */
  sheet(name: string, knownColumns: readonly string[]): Sheet {
    const source = this.source.sheets.find((sheet) => sheet.name === name) ?? { name, file: name, rows: [] };
    const sheet = new Sheet(source, knownColumns, this.problems);
    this.opened.set(name, sheet);
    if (sheet.refused) this.trusted = Math.min(this.trusted, this.problems.length);
    for (const cell of knownColumns.includes('art') ? sheet.rows.map((row) => row.cell('art')) : []) {
      if (leavesFolder(cell.text)) cell.error(outsideFolder(cell.text));
    }
    return sheet;
  }

  /** A setting's value, blank if it is not given. Asking for a setting is what makes it a known one. */
  setting(name: string): Cell {
    this.settingsRead.set(nameKey(name), name);
    return this.settingRows.get(nameKey(name))?.cell('value') ?? new Cell('', this.settings, null, name);
  }

  /** A setting that is a whole number. */
  count(name: string, fallback: number, min: number, max: number): number {
    return this.setting(name).number(fallback, { min, max });
  }

  /** The names of the settings asked for so far. */
  get knownSettings(): string[] {
    return [...this.settingsRead.values()];
  }

  /** Call once the ruleset has read all its settings. */
  reportUnknownSettings(): void {
    const known = this.knownSettings;
    for (const [key, row] of this.settingRows) {
      const cell = row.cell('setting');
      if (this.settingsRead.has(key)) continue;
      // By its letters, "starting life" is nearer to "starting hand".
      const meant = this.settingsRead.get(nameKey(cell.text.replace(/\b(life|hp|hit points)\b/i, 'health')));
      if (meant === undefined) cell.unknown('setting', cell.text, known);
      else cell.error(`unknown setting ${quote(cell.text)}. Did you mean ${quote(meant)}?`);
    }
  }

  /**
   * The problems in sheet and row order. It leaves out those that follow from a refused sheet reading as empty, and
   * warnings about a cell that has an error.
   */
  report(): Problem[] {
    const problems = this.problems.slice(0, this.trusted);
    const cellOf = ({ sheet, row, column }: Problem): string => `${sheet} ${row} ${column}`;
    const wrong = new Set(problems.filter(isError).map(cellOf));
    const order = [null, 'settings', 'cards', ...this.opened.keys()];
    return problems
      .filter((problem) => isError(problem) || problem.column === null || !wrong.has(cellOf(problem)))
      .sort((a, b) => order.indexOf(a.sheet) - order.indexOf(b.sheet) || (a.row ?? 0) - (b.row ?? 0));
  }
}
