import type { Seed } from '../../core/rng.ts';
import type { Deal } from '../../core/ruleset.ts';
import { dealForPerson, unpredictableSeed } from '../../match/deal.ts';
import { Match } from '../../match/match.ts';
import { PERSON } from '../../match/retrace.ts';
import type { OpenGame } from '../open-game.ts';
import { saveNewMatch } from '../profile/matches.ts';
import type { Plan } from '../screens/plan.ts';

/** People on one device get the same deck, so that neither is favoured. */
function dealForAll({ mode: { ruleset }, deck, preset }: Plan): Deal {
  const each = <Own>(own: Own): Own[] => Array<Own>(ruleset.seats).fill(own);
  const presets = preset === undefined ? {} : { presets: each(preset) };
  return { setup: ruleset.deckSize > 0 ? { decks: each(deck) } : presets, seed: unpredictableSeed() };
}

/**
 * Deals a match, with the person in the first seat, and saves it as the game's match in progress. `opponent` is a
 * bot's name, or `PERSON` for someone at the same device.
 */
export async function beginMatch(open: OpenGame, plan: Plan, opponent: string, seed?: Seed): Promise<void> {
  const { mode, deck, preset } = plan;
  const { ruleset } = mode;
  const deal =
    opponent === PERSON ? dealForAll(plan) : dealForPerson(ruleset, 0, ruleset.deckSize === 0 ? preset : deck, seed);
  const players = Array.from({ length: ruleset.seats }, (_, seat) => (seat === 0 ? PERSON : opponent));
  await saveNewMatch(open, new Match(open.game, { ...deal, mode: mode.id, players }).replay());
}
