import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { type Setting, withSettingRows } from '../core/reading/settings.ts';
import { isError } from '../core/source.ts';
import { checkSource } from '../sheets/compile.ts';

export function readSetting(text: string): Setting {
  const [name, value, ...more] = text.split('=').map((part) => part.trim());
  if (name === '' || !value || more.length > 0)
    throw new InputError('write a setting as in "setting: starting health = 30".');
  return [name, value];
}

/** A file's scenarios often share their settings, and a large game is slow to compile. */
const latest = new WeakMap<Game, { readonly key: string; readonly changed: Game }>();

/** The game as it would be with these values in its `settings` sheet. */
export function withSettings(game: Game, settings: readonly Setting[]): Game {
  const key = JSON.stringify(settings);
  const known = latest.get(game);
  if (known?.key === key) return known.changed;
  const { game: changed, problems } = checkSource(withSettingRows(game.source, settings), game.own);
  if (changed !== undefined) {
    latest.set(game, { key, changed });
    return changed;
  }
  // A setting's own row is in no file that the designer could open.
  const { sheet, message } = problems.filter(isError)[0];
  throw new InputError(sheet === 'settings' ? message.slice(message.indexOf(': ') + 2) : message);
}
