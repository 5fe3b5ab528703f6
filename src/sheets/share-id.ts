/** The setting by which a shared game is known to its players' browsers, whatever becomes of its folder or title. */
import { withSettingRows } from '../core/reading/settings.ts';
import type { GameSource } from '../core/source.ts';

export const SHARE_ID = 'share id';

/** For the start of another game. The id begins with a word, so that no spreadsheet takes it for a number or a date. */
export function withNewShareId(source: GameSource): GameSource {
  return withSettingRows(source, [[SHARE_ID, `game-${Math.random().toString(36).slice(2)}`]]);
}
