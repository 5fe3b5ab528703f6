import { Cell, type Row, Sheet } from './sheet.ts';
import type { GameSource, Problem } from './source.ts';
import { fold, unknown } from './words.ts';

/** A game's sheets while they are being compiled, and every problem found in them. */
export class Book {
  readonly problems: Problem[] = [];
  private readonly settings: Sheet;
  private readonly settingRows = new Map<string, Row>();
  private readonly settingsRead = new Set<string>();

  constructor(readonly source: GameSource) {
    this.settings = this.sheet('settings', ['setting', 'value']);
    for (const row of this.settings.rows) this.settingRows.set(fold(row.cell('setting').text), row);
  }

  get failed(): boolean {
    return this.problems.some((problem) => problem.severity === 'error');
  }

  /** Opens a sheet; open each only once. One that the game lacks has no rows. */
  sheet(name: string, knownColumns: readonly string[]): Sheet {
    const source = this.source.sheets.find((sheet) => sheet.name === name) ?? { name, file: name, rows: [] };
    return new Sheet(source, knownColumns, this.problems);
  }

  /** A setting's value, blank if it is not given. Asking for a setting is what makes it a known one. */
  setting(name: string): Cell {
    this.settingsRead.add(name);
    return this.settingRows.get(name)?.cell('value') ?? new Cell('', this.settings, null, name);
  }

  /** Call once the ruleset has read all its settings. */
  reportUnknownSettings(): void {
    for (const [name, row] of this.settingRows) {
      const cell = row.cell('setting');
      if (!this.settingsRead.has(name)) cell.error(unknown('setting', cell.text, [...this.settingsRead]));
    }
  }
}
