import type { Setup } from '../../../core/ruleset.ts';
import { unpredictableSeed } from '../../../match/deal.ts';
import { Match } from '../../../match/match.ts';
import { saveNewMatch } from '../../profile/matches.ts';
import type { OpenGame } from '../board.ts';

export interface Duel {
  readonly mode?: string;
  readonly setup: Setup;
  /** By seat: `person` once, and a bot's name in each of the others. */
  readonly players: readonly string[];
}

/** Deals a duel, and saves it as the game's match in progress. */
export async function beginDuel(open: OpenGame, { mode, setup, players }: Duel): Promise<void> {
  await saveNewMatch(open, new Match(open.game, { mode, setup, players, seed: unpredictableSeed() }).replay());
}
