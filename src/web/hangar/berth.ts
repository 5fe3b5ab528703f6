import { useMemo } from 'react';
import { flagshipOf, type Port, progressIn, standingOf } from '../../profile/fleet/progress.ts';
import type { Progress } from '../../profile/fleet/types.ts';
import type { Profile } from '../../profile/profile.ts';
import { fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import type { Standing } from '../../rulesets/armada/fleet/rank.ts';
import type { FlagshipDesign } from '../../rulesets/armada/fleet/types.ts';
import type { OpenGame } from '../boards/board.ts';
import { changeAtOnce, currentProfile, useProfile } from '../profile/store.ts';

/** A game, and all that the player has in it. */
export interface Berth extends Port {
  readonly open: OpenGame;
  readonly progress: Progress;
  readonly standing: Standing;
  readonly flagship: FlagshipDesign;
  /** Shows and saves one of the profile's changes at once. That is why no screen here has a Save button. */
  change<Rest extends unknown[]>(how: (profile: Profile, port: Port, ...rest: Rest) => Profile, ...rest: Rest): void;
}

export interface BerthProps {
  readonly berth: Berth;
}

export interface RoomProps extends BerthProps {
  readonly query: URLSearchParams;
}

const portOf = ({ key, game }: OpenGame): Port => ({ key, fleet: fleetOf(game) });

export function currentProgress(open: OpenGame): Progress {
  return progressIn(currentProfile(), portOf(open));
}

export function useBerth(open: OpenGame): Berth {
  const profile = useProfile();
  return useMemo(() => {
    const port = portOf(open);
    const progress = progressIn(profile, port);
    return {
      ...port,
      open,
      progress,
      standing: standingOf(progress),
      flagship: flagshipOf(port.fleet, progress),
      change: (how, ...rest) => changeAtOnce((latest) => how(latest, port, ...rest)),
    };
  }, [open, profile]);
}
