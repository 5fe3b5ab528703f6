import { useSyncExternalStore } from 'react';
import { loadPreference, savePreference } from '../storage.ts';

/** `factor` multiplies every pause and animation. */
export const PACES = [
  { name: 'Slow', factor: 2 },
  { name: 'Normal', factor: 1 },
  { name: 'Fast', factor: 0.45 },
  { name: 'Instant', factor: 0 },
] as const;

export type Pace = (typeof PACES)[number];

const listeners = new Set<() => void>();
let pace: Pace = PACES.find(({ name }) => name === loadPreference('pace')) ?? PACES[1];

export function currentPace(): Pace {
  return pace;
}

export function setPace(next: Pace): void {
  pace = next;
  savePreference('pace', next.name);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePace(): Pace {
  return useSyncExternalStore(subscribe, currentPace);
}
