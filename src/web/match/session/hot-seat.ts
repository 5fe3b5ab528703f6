/** Who should be holding a device that several people share. */
import { hasSeat, type Seat } from '../../../core/ruleset.ts';
import { PERSON, type Retraced } from '../../../match/retrace.ts';

/** Undefined while the holder may keep it. With nobody `seated` yet, it must go to someone. */
export function nextHolder({ match, helm }: Retraced, seated: boolean): Seat | undefined {
  const due = match.waiting().filter((seat) => match.players[seat] === PERSON);
  if (!seated) return due[0] ?? helm();
  return due.includes(helm()) ? undefined : due[0];
}

/** A person who has won a match that the holder has lost. */
export function otherWinner({ match: { outcome, players }, helm }: Retraced): Seat | undefined {
  if (outcome === undefined || hasSeat(outcome.winners, helm())) return undefined;
  return [...players.keys()].find((seat) => players[seat] === PERSON && hasSeat(outcome.winners, seat));
}
