import type { Settings } from '../../profile/profile.ts';
import { currentProfile, useProfile } from '../profile/store.ts';

/** `factor` multiplies every pause and animation. */
export const PACES = [
  { speed: 'slow', name: 'Slow', factor: 2 },
  { speed: 'normal', name: 'Normal', factor: 1 },
  { speed: 'fast', name: 'Fast', factor: 0.45 },
  { speed: 'instant', name: 'Instant', factor: 0 },
] as const;

export type Pace = (typeof PACES)[number];

const paceOf = ({ speed }: Settings): Pace => PACES.find((pace) => pace.speed === speed) ?? PACES[1];

export function currentPace(): Pace {
  return paceOf(currentProfile().settings);
}

export function usePace(): Pace {
  return paceOf(useProfile().settings);
}
