/** A mercenary leaves the collection in the very change that stores the move which brought it into play. */

import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import { Match } from '../../match/match.ts';
import { PERSON } from '../../match/retrace.ts';
import type { Loadout } from '../../rulesets/armada/fleet/types.ts';
import type { ArmadaView } from '../../rulesets/armada/view.ts';
import { gameRecord, type Profile, withGame } from '../profile.ts';

/** The id of the mercenary that the person of a match has brought. */
export function mercenaryIn({ setup, players }: Pick<Replay, 'setup' | 'players'>): string | undefined {
  return (setup.loadouts?.[players.indexOf(PERSON)] as Loadout | null | undefined)?.mercenary?.id;
}

/** With none of that id, the profile is the same object. */
export function withoutMercenary(profile: Profile, key: string, id: string | undefined): Profile {
  const { fleet } = gameRecord(profile, key);
  if (!fleet?.mercenaries.some((one) => one.id === id)) return profile;
  const mercenaries = fleet.mercenaries.filter((one) => one.id !== id);
  return withGame(profile, key, {
    fleet: { ...fleet, mercenaries, mercenary: fleet.mercenary === id ? undefined : fleet.mercenary },
  });
}

export function hasSpentMercenary(match: Match): boolean {
  const seat = match.players.indexOf(PERSON);
  return (match.view(seat) as ArmadaView).bases[seat].mercenarySpent;
}

/** For a match of any game that is still being played. */
export function spendMercenary(profile: Profile, key: string, game: Game, replay: Replay): Profile {
  const spent = withoutMercenary(profile, key, mercenaryIn(replay));
  if (spent === profile) return profile;
  const match = new Match(game, replay);
  for (const [seat, move] of replay.moves) match.play(seat, move);
  return hasSpentMercenary(match) ? spent : profile;
}
