import { forkRng, pick, type Rng } from '../../core/rng.ts';
import type { CardIndex, Seat } from '../../core/ruleset.ts';
import type { Duel } from './duel.ts';
import { blankState, type DuelState, NO_MOVE } from './duel-state.ts';
import type { DuelView } from './duel-view.ts';

/** Guesses at an unseen card before settling for one that the plays so far make unlikely. */
const GUESSES = 12;

/**
 * A deck that fits what `seat` has played. The cards it has shown are in the order it last played them, behind
 * the ones it has not. Players tend to lead with their best, so an unseen card is taken to be no better than the
 * weakest that was played instead of it.
 */
function guessDeck(duel: Duel, view: DuelView, seat: Seat, rng: Rng): CardIndex[] {
  const played = view.history.map((plays) => plays[seat].card);
  const shown = played.filter((card, round) => played.lastIndexOf(card) === round);
  const { bestValue } = duel.valuesIn(view.environment);
  const { handSize, deckSize } = duel.terms;

  // Where each unseen card began decides when it reached the hand. The first plays came from early places.
  const places = Array.from({ length: deckSize }, (_, place) => place);
  for (const [round, card] of played.entries()) {
    if (played.indexOf(card) !== round) continue;
    const reached = places.filter((place) => place < handSize + round);
    places.splice(places.indexOf(pick(rng, reached)), 1);
  }
  const deck = [...shown];
  for (const place of places.reverse()) {
    const passedOverFor = played.slice(Math.max(0, place - handSize + 1));
    const ceiling = Math.min(...passedOverFor.map((card) => bestValue[card]));
    let card = pick(rng, duel.pool);
    for (let guess = 0; deck.includes(card) || (bestValue[card] > ceiling && ++guess < GUESSES); ) {
      card = pick(rng, duel.pool);
    }
    deck.unshift(card);
  }
  return deck;
}

export function sampleDuel(duel: Duel, view: DuelView, rng: Rng): DuelState {
  const state = blankState(duel.terms, forkRng(rng));
  state.environment = view.environment;
  state.round = view.round;
  state.points.set(view.points);
  state.history.set(view.history.flatMap((plays) => plays.flatMap(({ card, stat }) => [card, stat])));
  for (const seat of [0, 1]) {
    const own = seat === view.viewer;
    const deck = own ? [...view.hand, ...view.queue].map(({ card }) => card) : guessDeck(duel, view, seat, rng);
    state.cards.set(deck, seat * duel.deckSize);
    if (own) state.sealed[seat] = view.sealed ?? NO_MOVE;
    else state.sealed[seat] = view.ready[seat] ? duel.policies.hard(duel.sight(state, seat)) : NO_MOVE;
  }
  state.outcome = duel.result(state);
  return state;
}
