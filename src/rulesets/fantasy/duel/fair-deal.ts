import { InputError } from '../../../core/errors.ts';
import { drawSeed, makeRng, type Rng } from '../../../core/rng.ts';
import { type CardIndex, type Deal, hasSeat, type Move, type Seat } from '../../../core/ruleset.ts';
import type { Duel } from './duel.ts';
import type { DuelState } from './state.ts';

/** Random decks looked at for each deal; the computer gets the one nearest in strength to the person's. */
const DECKS_COMPARED = 24;
/** Rounds that one search may try. Classic has at most 360 orders × 13 rounds × 3 cards, and uses far fewer. */
const SEARCH_BUDGET = 4000;
/** Where cards change, a round costs more and a search cannot be complete: a new deal is the better bet. */
const STAGED_SEARCH_BUDGET = 600;
const MOST_DEALS = 400;

/** The moves with which `seat` beats `hard` from this state, seeing everything; undefined if none were found. */
export function winningLine(duel: Duel, start: DuelState, seat: Seat): Move[] | undefined {
  const bestLeadAt = new Map<string, number>();

  // The hard bot needs no chance; the stream is only for its signature.
  const rng = makeRng('');
  const moves = duel.moves();
  let budget = duel.stage === undefined ? SEARCH_BUDGET : STAGED_SEARCH_BUDGET;

  function search(state: DuelState): Move[] | undefined {
    if (state.outcome !== undefined) return hasSeat(state.outcome.winners, seat) ? [] : undefined;
    const lead = duel.lead(state, seat);
    if (lead + duel.terms.rounds - state.round <= 0) return undefined;
    const position = `${state.round} ${duel.order(state, 0)} ${duel.order(state, 1)}`;
    if ((bestLeadAt.get(position) ?? -Infinity) >= lead) return undefined;
    bestLeadAt.set(position, lead);

    duel.apply(state, 1 - seat, duel.policies.hard(duel.sight(state, 1 - seat), moves, rng));
    const branches = (duel.policies.shortlist?.(duel.sight(state, seat), moves) ?? moves)
      .map((move) => {
        const after = duel.clone(state);
        duel.apply(after, seat, move);
        return { move, after };
      })
      .sort((a, b) => duel.lead(b.after, seat) - duel.lead(a.after, seat));
    budget -= branches.length;
    for (const { move, after } of branches) {
      const rest = budget > 0 ? search(after) : undefined;
      if (rest !== undefined) return [move, ...rest];
    }
    return undefined;
  }

  return search(duel.clone(start));
}

function strengthOf(duel: Duel, deck: readonly CardIndex[]): number {
  return deck.reduce(
    (sum, card) => sum + (duel.rating?.printed(card, duel.terms.environments[0]) ?? duel.facts.cards[card].score),
    0,
  );
}

function randomDeck(duel: Duel, rng: Rng): CardIndex[] {
  return duel.dealt(duel.start({}, makeRng(drawSeed(rng))), 0);
}

/** Draws the computer a deck of like strength, and keeps the first deal that the person can win against `hard`. */
export function findFairDeal(duel: Duel, seat: Seat, chosen: readonly CardIndex[] | undefined, rng: Rng): Deal {
  const deck = chosen ?? randomDeck(duel, rng);
  const gapTo = (other: readonly CardIndex[]): number => Math.abs(strengthOf(duel, other) - strengthOf(duel, deck));
  for (let tries = 0; tries < MOST_DEALS; tries++) {
    // In a large pool no random deck comes near a very weak one, but the person's own cards do. In a tiny pool the
    // nearest may always be their own cards, which only draw: so the longer it takes, the looser the match.
    const mirror = tries >= MOST_DEALS / 8 && tries % 2 === 0;
    const compared = Math.ceil(DECKS_COMPARED * Math.max(1 / DECKS_COMPARED, 1 - (2 * tries) / MOST_DEALS));
    const rivals = mirror ? [deck] : Array.from({ length: compared }, () => randomDeck(duel, rng));
    const rival = rivals.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
    const deal = { setup: { decks: seat === 0 ? [deck, rival] : [rival, deck] }, seed: drawSeed(rng) };
    if (winningLine(duel, duel.start(deal.setup, makeRng(deal.seed)), seat) !== undefined) return deal;
  }
  throw new InputError(
    'No deal was found that this deck can win. Pick other cards, or give the cards different numbers.',
  );
}
