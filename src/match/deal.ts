import { drawSeed, makeRng, type Seed, seedFrom } from '../core/rng.ts';
import type { CardIndex, Deal, Ruleset, Seat } from '../core/ruleset.ts';
import { rulesetFor } from '../core/setup.ts';

const SHARED_SEED_LENGTH = 10;

/** 128 bits from the platform's secure generator. */
export function unpredictableSeed(): Seed {
  return seedFrom(crypto.getRandomValues(new Uint32Array(4)));
}

/**
 * The deal for a person against bots: a fair one, where the ruleset knows how. They bring a deck of cards, or the place
 * of one in the ruleset's `presets`. Without either, they get a random one. In a game for one, the deal's seed
 * is the one given, or else a short one, so that it can be read off the run and typed again.
 */
export function dealForPerson(ruleset: Ruleset, seat: Seat, deck?: readonly CardIndex[] | number, seed?: Seed): Deal {
  if (ruleset.seats === 1) return { setup: {}, seed: seed ?? unpredictableSeed().slice(0, SHARED_SEED_LENGTH) };
  const bySeat = <Own>(own: Own): (Own | null)[] => [...Array<null>(seat).fill(null), own];
  const setup = typeof deck === 'number' ? { presets: bySeat(deck) } : deck ? { decks: bySeat(deck) } : {};
  const rules = rulesetFor(ruleset, setup);
  const rng = makeRng(seed ?? unpredictableSeed());
  const fair = typeof deck === 'number' ? undefined : rules.fairDeal?.(seat, deck, rng);
  return fair ?? { setup, seed: drawSeed(rng) };
}
