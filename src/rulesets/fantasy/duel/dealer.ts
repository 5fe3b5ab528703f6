import { below, pick, type Rng, shuffle } from '../../../core/rng.ts';
import type { CardIndex, Trial } from '../../../core/ruleset.ts';
import { Urn } from '../../../core/urn.ts';
import { type Duellist, type DuelState, type DuelTerms, NO_MOVE, packHand, playerAt } from './state.ts';
import { duelMove } from './view.ts';

/** Where a duel's decks come from. */
export class Dealer {
  private readonly openingHand: number;
  private readonly urn: Urn;

  constructor(private readonly terms: DuelTerms) {
    this.openingHand = packHand([...Array(terms.handSize).keys()]);
    this.urn = new Urn(terms.pool);
  }

  /** Sets a player up afresh, with the deck that they brought or else a random one. */
  deal(player: Duellist, brought: readonly CardIndex[] | null | undefined, rng: Rng): void {
    const { deckSize, handSize } = this.terms;
    if (brought) player.deck.set(shuffle(rng, [...brought]));
    else this.urn.draw(rng, player.deck);
    player.hand = this.openingHand;
    for (let place = handSize; place < deckSize; place++) player.line[place - handSize] = duelMove(place, 0);
    player.points = 0;
    player.sealed = NO_MOVE;
  }

  /** The card takes a random place, and the deck's other cards are a random draw from the rest of the pool. */
  plant(state: DuelState, { seat, card, holds }: Trial): void {
    const { rng } = state;
    const { pool, deckSize } = this.terms;
    const { deck } = playerAt(state, seat);
    const place = below(rng, deckSize);
    const dealtAt = deck.indexOf(card);
    if (dealtAt >= 0 && pool.length > deckSize) {
      let other = card;
      while (deck.includes(other)) other = pick(rng, pool);
      deck[dealtAt] = other;
    }
    // When the deck is the whole pool there is no other card to put in its place, and its impact is nil.
    if (holds && !deck.includes(card)) deck[place] = card;
  }
}
