import { drawSeed, makeRng, type Seed } from '../core/rng.ts';
import type { CardIndex, Deal, Ruleset, Seat } from '../core/ruleset.ts';
import { checkSetup } from '../core/setup.ts';

/** 128 bits from the platform's secure generator. */
export function unpredictableSeed(): Seed {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');
}

/** The deal for a person against bots: a fair one, where the ruleset knows how. Without a deck, they get a random one. */
export function dealForPerson(
  ruleset: Ruleset,
  seat: Seat,
  deck?: readonly CardIndex[],
  seed: Seed = unpredictableSeed(),
): Deal {
  const setup =
    deck === undefined ? {} : { decks: Array.from({ length: seat + 1 }, (_, at) => (at === seat ? deck : null)) };
  checkSetup(ruleset, setup);
  const rng = makeRng(seed);
  return ruleset.fairDeal?.(seat, deck, rng) ?? { setup, seed: drawSeed(rng) };
}
