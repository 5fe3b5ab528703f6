import type { Seat, Viewer } from './ruleset.ts';

/** How a sentence addressed to one viewer speaks of a seat. All in lower case but for names. */
export interface Address {
  /** `you`, `your opponent`, `Player 2` */
  readonly name: string;
  /** `your`, `their`, `Player 2's` */
  readonly whose: string;
  /** The name with a regular verb that agrees with it: `you draw`, `your opponent draws`. */
  does(verb: string): string;
}

/** How many seats a match has; or, if its players go by name, their names. */
export type Company = number | readonly string[];

/** Among more than two nameless `seats`, the others go by their numbers. */
export function address(seat: Seat, viewer: Viewer, seats: Company = 2): Address {
  if (seat === viewer) return { name: 'you', whose: 'your', does: (verb) => `you ${verb}` };
  const numbered = (count: number): string | undefined =>
    viewer === 'spectator' || count > 2 ? `Player ${seat + 1}` : undefined;
  const proper = typeof seats === 'number' ? numbered(seats) : seats[seat];
  const name = proper ?? 'your opponent';
  return { name, whose: proper === undefined ? 'their' : `${name}'s`, does: (verb) => `${name} ${verb}s` };
}
