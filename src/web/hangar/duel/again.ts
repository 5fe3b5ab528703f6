import { contentHash, type Replay } from '../../../core/replay.ts';
import { isHotSeat } from '../../../match/retrace.ts';
import { ownLoadout, rematch, rungOf } from '../../../profile/fleet/plan.ts';
import { fleetOf } from '../../../rulesets/armada/fleet/fleet.ts';
import type { OpenGame } from '../../boards/board.ts';
import { go } from '../../router.ts';
import { currentProgress } from '../berth.ts';
import { roomLink } from '../links.ts';
import { beginDuel } from './begin.ts';

/** Deals a rematch; or, if the deck or the sheets have changed so that there may be none, goes to set one up. */
export async function again(open: OpenGame, last: Replay): Promise<void> {
  const { game } = open;
  const progress = currentProgress(open);
  const ladder = rungOf(last) !== undefined;
  const stale = !ladder && last.game.hash !== contentHash(game.source);
  const unfit = !isHotSeat(last) && ownLoadout(fleetOf(game), progress).faults.length > 0;
  if (stale || unfit) go(roomLink(open, ladder ? 'ladder' : 'duel'));
  else await beginDuel(open, rematch(game, progress, last));
}
