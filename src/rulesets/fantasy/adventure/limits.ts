import { LARGEST } from '../../../abilities/play/unit.ts';
import type { Stat } from '../../../core/game.ts';
import type { Sheet } from '../../../core/reading/sheet.ts';
import type { CardIndex } from '../../../core/ruleset.ts';

/** Abilities work on whole numbers from 0 up. */
export const isChangeable = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= LARGEST;

/** For a mode with abilities: reports the first value among its cards that they could not change. */
export function checkChangeable(
  sheet: Sheet,
  stats: readonly Stat[],
  values: readonly (readonly number[])[],
  pool: readonly CardIndex[],
): void {
  const card = pool.find((index) => !values[index].every(isChangeable));
  if (card === undefined) return;
  const stat = stats[values[card].findIndex((value) => !isChangeable(value))];
  sheet.rows[card]
    .cell(stat.id)
    .error(
      `in a mode with abilities, every stat is a whole number from 0 to ${LARGEST}. Change the number, or remove the abilities.`,
    );
}

export function refuseAbilities(sheet: Sheet, trumpsPool: readonly CardIndex[]): void {
  for (const card of trumpsPool) {
    const cell = sheet.rows[card].cell('abilities');
    if (cell.text !== '')
      cell.error(
        'abilities have no meaning in Trumps. Remove them, or give the card the modes "classic|quick|adventure".',
      );
  }
}
