import { unpredictableSeed } from '../../../match/deal.ts';
import { Match } from '../../../match/match.ts';
import type { Duel } from '../../../profile/fleet/plan.ts';
import type { OpenGame } from '../../boards/board.ts';
import { saveNewMatch } from '../../profile/matches.ts';

/** Deals a duel, and saves it as the game's match in progress. */
export async function beginDuel(open: OpenGame, { mode, setup, players, names }: Duel): Promise<void> {
  const match = new Match(open.game, { mode, setup, players, seed: unpredictableSeed() });
  await saveNewMatch(open, { ...match.replay(), names });
}
