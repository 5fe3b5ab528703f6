import type { GoodGame } from '../project/checker.ts';
import type { TabProps } from '../tabs.tsx';
import type { Lab } from './lab.ts';

/** What the parts of the Balance tab share. */
export interface Desk extends TabProps {
  readonly good: GoodGame;
  readonly lab: Lab;
  /** What one match is called, and several. */
  readonly noun: readonly [string, string];
  /** While a job runs: the id of the words that say so. */
  readonly blockedBy: string | undefined;
}

/** Brings an element into view as it appears. On a phone, the results are below the choices. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
