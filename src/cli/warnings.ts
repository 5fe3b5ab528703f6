import type { Problem } from '../core/source.ts';
import { counted } from '../core/words.ts';
import { warn } from './output.ts';

const MOST_SHOWN = 5;

/** A result may rest on a row that was left out or a blank read as 0, and not everyone runs `check` first. */
export function showWarnings(warnings: readonly Problem[]): void {
  warn(warnings.slice(0, MOST_SHOWN).map(({ message }) => `warning: ${message}`));
  if (warnings.length > MOST_SHOWN) warn(`"cardwright check" lists all ${counted(warnings.length, 'warning')}.`);
}
