import { InputError } from '../../core/errors.ts';
import type { Match } from '../../match/match.ts';
import { PERSON } from '../../match/retrace.ts';
import type { ProfileFile } from '../../profile/file.ts';
import { sayReward } from '../../profile/fleet/rewards.ts';
import { gameRecord } from '../../profile/profile.ts';
import { recordMatch } from '../../profile/record.ts';
import { totalOf } from '../../profile/statistics.ts';
import { summarise } from '../../profile/summary.ts';
import { haulOf } from '../../profile/trophies/award.ts';
import { unlocksOf } from '../../profile/trophies/copies.ts';
import type { Collection } from '../../profile/trophies/trophy.ts';
import { unlockScreen } from '../../profile/trophies/words.ts';
import { warn } from '../output.ts';
import { nextLevel } from './levels.ts';
import type { Leaving } from './terminal.ts';

/**
 * Counts the match in the profile, and gives the lines to show. The terminal cannot take a match up again, so leaving
 * one after making a move is a loss. A profile that cannot be written is a warning.
 */
export async function recordPlay(
  key: string,
  match: Match,
  ending: Leaving | 'finished',
  file: ProfileFile,
  trophies: readonly Collection[],
): Promise<string[]> {
  const replay = match.replay();
  if (ending === 'input ended' && !replay.moves.some(([seat]) => replay.players[seat] === PERSON)) return [];
  const summary = summarise(key, match.game, replay, Date.now());
  try {
    const profile = await file.update((stored) => recordMatch(stored, summary, trophies));
    const { won, lost, drawn } = totalOf(gameRecord(profile, key).player);
    const record = `Your record in ${summary.title}: ${won} won, ${lost} lost, ${drawn} drawn.`;
    const reward = gameRecord(profile, key).fleet?.reward;
    const unlocks = unlocksOf(haulOf(profile, key)?.awards ?? [], trophies);
    return [
      summary.conceded ? `It counts as a loss. ${record}` : record,
      ...(summary.fleet && reward ? sayReward(summary.fleet, reward) : []),
      ...nextLevel(match.game, summary),
      ...unlocks.flatMap(unlockScreen),
    ];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`This match was not recorded. ${error.message}`);
    return [];
  }
}
