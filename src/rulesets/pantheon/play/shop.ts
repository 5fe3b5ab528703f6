import { stockUp } from '../../../abilities/effects/shop.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { addToStat } from '../../../abilities/play/layers.ts';
import { moveLastTo, placeAside, placeOnBoard, takeAway } from '../../../abilities/play/movement.ts';
import { refreshPassives } from '../../../abilities/play/passives.ts';
import { notify, orderBatch, raise, raiseTime } from '../../../abilities/play/queue.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { removeAt } from '../../../abilities/play/table.ts';
import {
  COST,
  GONE,
  HAND,
  LASTING,
  NOBODY,
  overwriteUnit,
  SHOP,
  SPELL,
  saturate,
  type Unit,
} from '../../../abilities/play/unit.ts';
import { BOUGHT, MERGED, PLAYED, REROLL, SELF, SHOP_UPGRADED, SOLD, SUMMONED } from '../../../abilities/triggers.ts';
import type { CardIndex, Log } from '../../../core/ruleset.ts';
import type { Content } from '../content.ts';
import { MYTHOLOGIES, type PantheonState, tierOf } from '../state.ts';
import { shopSizeAt } from '../terms.ts';
import type { Offer, PantheonEvent } from '../view.ts';
import { diceFor, FOR_CARDS, FOR_RELICS, FOR_SHOP } from './dice.ts';
import { mergeCopies } from './merging.ts';
import type { Stock, Stocks } from './stock.ts';

type RunLog = Log<PantheonEvent> | undefined;

/** Carries out the moves made between fights. Each only queues the abilities that it sets off. */
export class Shop {
  /** The scope must be open on the table of each state given. */
  constructor(
    private readonly content: Content,
    private readonly stocks: Stocks,
    private readonly scope: Scope,
  ) {}

  #stock({ table }: PantheonState): Stock {
    return this.stocks.of(table.marks[MYTHOLOGIES]);
  }

  #earn(gold: number): void {
    const { player } = this.scope.table.sides[0];
    player.resource = saturate(player.resource + gold);
  }

  /** Announces what has just happened to a card. */
  #raise(moment: number, unit: Unit): void {
    raise(this.scope, moment, unit, NOBODY, 0);
    orderBatch(this.scope, 0);
    aftermath(this.scope);
  }

  /** Fills the shop, but for its first `kept` cards. */
  restock(state: PantheonState, kept: number): void {
    const { scope } = this;
    const { shop } = state.table.sides[0];
    const stock = this.#stock(state);
    const tier = tierOf(state);
    const size = Math.max(kept, shopSizeAt(this.content.terms, tier));
    const rng = diceFor(state, FOR_SHOP, state.rolls++);
    while (shop.length > size) (shop.pop() as Unit).zone = GONE;
    for (let at = kept; at < size; at++) {
      const card = stock.draw(rng, tier);
      // Nothing points to a card that was passed over, so its unit serves for the next.
      if (at < shop.length) overwriteUnit(shop[at], scope.catalogue.printed[card]).zone = SHOP;
      else shop.push(scope.make(card, 0, SHOP));
      stockUp(scope, shop[at]);
    }
    state.frozen = false;
    refreshPassives(scope);
  }

  reroll(state: PantheonState, log: RunLog): void {
    this.#earn(-this.content.terms.rerollPrice);
    this.restock(state, 0);
    log?.push({ type: 'rerolled' });
    raiseTime(this.scope, REROLL, 0);
  }

  raiseTier(state: PantheonState, log: RunLog): void {
    const { scope } = this;
    this.#earn(-state.raisePrice);
    addToStat(scope, state.table.sides[0].player, COST, 1, LASTING);
    state.raisePrice = this.content.terms.tierPrices[tierOf(state) - 1] ?? 0;
    refreshPassives(scope);
    log?.push({ type: 'raised', tier: tierOf(state) });
    raiseTime(scope, SHOP_UPGRADED, 0);
  }

  buy({ table }: PantheonState, from: number, log: RunLog): void {
    const { shop, hand } = table.sides[0];
    const gold = this.content.terms.cardPrice;
    const unit = shop[from];
    this.#earn(-gold);
    removeAt(shop, from);
    unit.zone = HAND;
    hand.push(unit);
    refreshPassives(this.scope);
    log?.push({ type: 'bought', card: unit.card, from, gold });
    this.#raise(BOUGHT, unit);
  }

  sell(units: readonly Unit[], from: number, log: RunLog): void {
    const gold = this.content.terms.salePrice;
    const unit = units[from];
    this.#earn(gold);
    takeAway(this.scope, unit);
    refreshPassives(this.scope);
    log?.push({ type: 'sold', card: unit.card, from, gold });
    this.#raise(SOLD, unit);
  }

  play({ table }: PantheonState, slot: number, place: number): void {
    const { scope } = this;
    const { board, hand } = table.sides[0];
    const unit = hand[slot];
    const spell = (unit.flags & SPELL) !== 0;
    removeAt(hand, slot);
    if (spell) unit.zone = GONE;
    else {
      placeOnBoard(scope, unit, 0);
      moveLastTo(board, place);
    }
    refreshPassives(scope);
    if (scope.log) scope.tell('played', unit);
    if (!spell) raise(scope, SUMMONED, unit, NOBODY, 0);
    this.#raise(PLAYED, unit);
  }

  move({ table }: PantheonState, from: number, to: number, log: RunLog): void {
    const { board } = table.sides[0];
    const unit = board[from];
    removeAt(board, from);
    board.push(unit);
    moveLastTo(board, to);
    refreshPassives(this.scope);
    log?.push({ type: 'moved', card: unit.card, from, to });
    aftermath(this.scope);
  }

  /** False if nothing was ready to merge. */
  merge(state: PantheonState, log: RunLog): boolean {
    const merged = mergeCopies(this.scope);
    if (merged === undefined) return false;
    refreshPassives(this.scope);
    log?.push({ type: 'merged', card: merged.card });
    const cards = this.#stock(state).offerCards(diceFor(state, FOR_CARDS, state.offers++), tierOf(state) + 1);
    this.#offer(state, { kind: 'card', cards }, log);
    this.#raise(MERGED, merged);
    return true;
  }

  offerRelics(state: PantheonState, log: RunLog): void {
    const { aside } = state.table.sides[0];
    const cards = this.#stock(state).offerRelics(diceFor(state, FOR_RELICS, 0), tierOf(state), aside);
    this.#offer(state, { kind: 'relic', cards }, log);
  }

  #offer(state: PantheonState, offer: Offer, log: RunLog): void {
    if (offer.cards.length === 0) return;
    state.offer = offer;
    log?.push({ type: 'offered', ...offer });
  }

  /** Gives the player a relic, or a card, even into a full hand. */
  take({ table }: PantheonState, card: CardIndex, log: RunLog): void {
    const { scope } = this;
    const { relic } = this.content.listings[card];
    const unit = scope.make(card, 0, HAND);
    if (relic) placeAside(scope, unit, 0);
    else table.sides[0].hand.push(unit);
    refreshPassives(scope);
    log?.push({ type: 'taken', kind: relic ? 'relic' : 'card', card });
    if (relic && (unit.moments >> PLAYED) & 1) notify(scope, unit, PLAYED, SELF, unit, NOBODY, 0);
    aftermath(scope);
  }
}
