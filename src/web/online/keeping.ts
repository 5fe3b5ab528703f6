/** What passes between a room and this device: the game, and what the profile keeps of a match. */
import { contentHash } from '../../core/replay.ts';
import { DRAW, resultFor, type Seat } from '../../core/ruleset.ts';
import type { RoomClient, Seen } from '../../online/client.ts';
import type { Answered, RoomState } from '../../online/protocol.ts';
import { withoutMercenary } from '../../profile/fleet/mercenaries.ts';
import { type OnlineMatch, recordOnline, replayFor } from '../../profile/online.ts';
import type { Loadout } from '../../rulesets/armada/fleet/types.ts';
import type { ArmadaView } from '../../rulesets/armada/view.ts';
import { asPlayedIn, type OpenGame, openGame } from '../open-game.ts';
import { askToPersist, currentProfile, updateProfile } from '../profile/store.ts';
import { ticketFor } from './tickets.ts';

/** With the sheets that the room began with, whatever has been saved since. */
export async function openRoomGame({ game: { id, hash }, mode }: RoomState, client: RoomClient): Promise<OpenGame> {
  const now = await openGame(id);
  const { source } = contentHash(now.game.source) === hash ? now.game : await client.ask('sheets', {});
  return asPlayedIn({ game: { hash, source }, mode }, now);
}

/** A mercenary is gone as soon as it enters play, so walking away from a duel does not keep it. */
export function spendMercenary({ key }: OpenGame, { room, seat, view }: Seen): void {
  const id = (ticketFor(room.code)?.bring.loadout as Loadout | undefined)?.mercenary?.id;
  if (id === undefined || seat === null || !(view as ArmadaView).bases[seat].mercenarySpent) return;
  if (withoutMercenary(currentProfile(), key, id) === currentProfile()) return;
  void updateProfile((profile) => withoutMercenary(profile, key, id));
}

/** Records a match that has ended, unless it has been or was only watched. */
export async function settleMatch(open: OpenGame, seat: Seat | null, ended: Answered<'replay'>): Promise<OnlineMatch> {
  const { outcome = DRAW, conceded } = ended.match;
  const replay = replayFor(ended.replay, seat);
  if (seat === null) return { replay, ending: outcome.drawn ? 'drawn' : 'won' };
  const match: OnlineMatch = { replay, ending: conceded.includes(seat) ? 'conceded' : resultFor(outcome, seat) };
  const now = Date.now();
  askToPersist();
  await updateProfile((profile) => recordOnline(profile, open, match, now));
  return match;
}
