import { NO_ID, overwriteUnit, type Unit } from '../../../abilities/play/unit.ts';
import { forkRng, pick, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import type { Stage } from '../adventure/stage.ts';
import type { Duel } from './duel.ts';
import { blankState, type DuelState, isStaged, NO_MOVE, packHand, playerAt, type StagedState } from './state.ts';
import { type DuelView, duelMove, type HeldCard } from './view.ts';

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
  const { bestRank } = duel.valuesIn(view.environment);
  const appeal = (card: CardIndex): number => duel.rating?.printed(card, view.environment) ?? bestRank[card];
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
    const ceiling = Math.min(...passedOverFor.map(appeal));
    let card = pick(rng, duel.pool);
    for (let guess = 0; deck.includes(card) || (appeal(card) > ceiling && ++guess < GUESSES); ) {
      card = pick(rng, duel.pool);
    }
    deck.unshift(card);
  }
  return deck;
}

/** The viewer's cards stand as the view has them, and the opponent's as they were last seen. */
function restoreCards(stage: Stage, state: StagedState, view: DuelView): void {
  const restore = (unit: Unit, { record }: HeldCard): Unit =>
    overwriteUnit(unit, { ...(record ?? unit), killer: NO_ID });
  for (const [seat, cards] of view.seen.entries()) {
    for (const seen of cards) {
      const place = playerAt(state, seat).deck.indexOf(seen.card);
      restore(stage.lastSeen(state, seat, place), seen);
      restore(stage.unitAt(state, seat, place), seen);
    }
    if (seat !== view.viewer) continue;
    for (const [place, held] of [...view.hand, ...view.queue].entries())
      restore(stage.unitAt(state, seat, place), held);
  }
  state.table.aborted = view.aborted === null ? undefined : [...view.aborted];
}

export function sampleDuel(duel: Duel, view: DuelView, rng: Rng): DuelState {
  const state = blankState(duel.terms, forkRng(rng));
  state.environment = view.environment;
  state.round = view.round;
  const queueSize = duel.deckSize - duel.terms.handSize;
  for (const seat of [0, 1]) {
    const player = playerAt(state, seat);
    const own = seat === view.viewer;
    const deck = own ? [...view.hand, ...view.queue].map(({ card }) => card) : guessDeck(duel, view, seat, rng);
    player.deck.set(deck);
    player.hand = packHand([...deck.keys()].slice(0, duel.terms.handSize));
    for (let at = 0; at < queueSize; at++) player.line[view.round + at] = duelMove(duel.terms.handSize + at, 0);
    for (const [round, plays] of view.history.entries()) {
      player.line[queueSize + round] = duelMove(deck.indexOf(plays[seat].card), plays[seat].stat);
    }
    player.points = view.points[seat];
    if (own) player.sealed = view.sealed ?? NO_MOVE;
  }
  duel.setStage(state, state.rng);
  state.nextEnvironment = view.next?.environment ?? state.environment;
  if (duel.stage !== undefined && isStaged(state)) restoreCards(duel.stage, state, view);
  for (const seat of [0, 1]) {
    if (seat !== view.viewer && view.ready[seat])
      playerAt(state, seat).sealed = duel.policies.hard(duel.sight(state, seat), duel.moves(), rng);
  }
  state.outcome = duel.result(state);
  return state;
}
