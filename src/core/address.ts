import type { Seat, Viewer } from './ruleset.ts';

/** How a sentence addressed to one viewer speaks of a seat. All in lower case but for `Player 2`. */
export interface Address {
  /** `you`, `your opponent`, `Player 2` */
  readonly name: string;
  /** `your`, `their`, `Player 2's` */
  readonly whose: string;
  /** The name with a regular verb that agrees with it: `you draw`, `your opponent draws`. */
  does(verb: string): string;
}

/** Among more than two `seats`, the others go by their numbers. */
export function address(seat: Seat, viewer: Viewer, seats = 2): Address {
  if (seat === viewer) return { name: 'you', whose: 'your', does: (verb) => `you ${verb}` };
  const numbered = viewer === 'spectator' || seats > 2;
  const name = numbered ? `Player ${seat + 1}` : 'your opponent';
  return { name, whose: numbered ? `${name}'s` : 'their', does: (verb) => `${name} ${verb}s` };
}
