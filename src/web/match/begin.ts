import type { Seed } from '../../core/rng.ts';
import { dealForPerson } from '../../match/deal.ts';
import { Match } from '../../match/match.ts';
import { PERSON } from '../../match/retrace.ts';
import type { OpenGame } from '../open-game.ts';
import { saveNewMatch } from '../profile/matches.ts';
import type { Plan } from '../screens/plan.ts';

/** Deals a match, with the person in the first seat, and saves it as the game's match in progress. */
export async function beginMatch(
  open: OpenGame,
  { mode, deck, preset }: Plan,
  bot: string,
  seed?: Seed,
): Promise<void> {
  const { ruleset } = mode;
  const deal = dealForPerson(ruleset, 0, ruleset.deckSize === 0 ? preset : deck, seed);
  const players = Array.from({ length: ruleset.seats }, (_, seat) => (seat === 0 ? PERSON : bot));
  await saveNewMatch(open, new Match(open.game, { ...deal, mode: mode.id, players }).replay());
}
