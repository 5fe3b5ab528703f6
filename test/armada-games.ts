import type { Game } from '../src/core/game.ts';
import { fleetOf } from '../src/rulesets/armada/fleet/fleet.ts';
import { checkSource } from '../src/sheets/compile.ts';
import { parseCsv } from '../src/sheets/csv.ts';
import { loadGame } from '../src/sheets/load.ts';

export const armada: Game = await loadGame('armada');
export const fleet = fleetOf(armada);

/** The bundled game with sheets changed: each is CSV text, a function of its rows, or null to leave it out. */
export function edited(changes) {
  const sheets = armada.source.sheets.flatMap((sheet) => {
    const change = changes[sheet.name];
    if (change === undefined || change === null) return change === null ? [] : sheet;
    return { ...sheet, rows: typeof change === 'string' ? parseCsv(change, ',').rows : change(sheet.rows) };
  });
  return checkSource({ sheets });
}

/** A change for `edited` that adds rows, given by column. */
export const adding =
  (...added) =>
  (rows) => [...rows, ...added.map((cells) => rows[0].map((column) => String(cells[column] ?? '')))];
