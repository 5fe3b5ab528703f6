import { studioLink } from '../../router.ts';
import { Kept, keptByProject } from '../ui/kept.ts';
import type { Way } from '../ui/Seating.tsx';

/** As an opponent: the designer plays every seat, with no hand-over. */
export const BOTH_SIDES = 'both';
export const USUAL_OPPONENT = 'medium';

/** What to playtest. It lives in the table's address. */
export interface Order extends Way {
  /** A bot's name, `PERSON` or `BOTH_SIDES`. */
  readonly opponent?: string;
  /** A sandbox to start from, as a scenario's lines. */
  readonly position?: string;
  /** The id of a card to start with. */
  readonly card?: string;
}

export function tableLink(project: string, order: Order): string {
  return studioLink(project, 'table', new URLSearchParams(Object.entries(order).filter(([, value]) => value)));
}

interface Choices {
  readonly way: Way;
  /** In the sandbox. */
  readonly opponent: string;
  /** The sandbox's lines. Until it is first changed, it shows a deal. */
  readonly draft?: readonly string[];
  /** The name of the scenario that the sandbox was last opened from, or saved as. */
  readonly name?: string;
}

export const useChoices = keptByProject(() => new Kept<Choices>({ way: {}, opponent: USUAL_OPPONENT }));
