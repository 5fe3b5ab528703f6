import type { GameSource, SheetSource } from '../source.ts';
import { nameKey, readHeader, SETTING_COLUMNS } from './header.ts';

export type Setting = readonly [name: string, value: string];

function withRows(sheet: SheetSource, settings: readonly Setting[]): SheetSource {
  const { columns } = readHeader(sheet.rows, SETTING_COLUMNS) ?? {};
  const [name, value] = SETTING_COLUMNS.map((column, at) => columns?.get(column) ?? at);
  const changed = new Map(settings.map((setting) => [nameKey(setting[0]), setting]));
  const rows = sheet.rows.map((row) => {
    const [, text] = changed.get(nameKey(row[name] ?? '')) ?? [];
    return text === undefined ? row : Object.assign([...row], { [value]: text });
  });
  for (const row of rows) changed.delete(nameKey(row[name] ?? ''));
  const added = [...changed.values()].map(([setting, text]) =>
    Object.assign(Array<string>(Math.max(name, value) + 1).fill(''), { [name]: setting, [value]: text }),
  );
  return { ...sheet, rows: [...rows, ...added] };
}

/** The sheets with these settings in place of their own. Of two with one name, the later holds. */
export function withSettingRows({ sheets }: GameSource, settings: readonly Setting[]): GameSource {
  return { sheets: sheets.map((sheet) => (sheet.name === 'settings' ? withRows(sheet, settings) : sheet)) };
}
