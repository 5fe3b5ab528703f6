/** What a page and the server say to each other about trades. Any request but `trade-open` may safely be sent twice. */
import type { Lot, TradeView } from '../../profile/trophies/trade.ts';

/** In one offer. */
export const MOST_LOTS = 20;
export const MOST_COPIES = 99;

/** A side makes its own token, so that it can ask again when an answer is lost. */
export interface TradeTicket {
  readonly code: string;
  readonly token: string;
}

export interface Offer {
  readonly give: readonly Lot[];
}

export interface Arrival extends Offer {
  readonly name: string;
}

export interface Confirmation extends Offer {
  readonly round: number;
  readonly get: readonly Lot[];
}

type Viewed = { trade: TradeView };

/** A wrong code and a wrong token are both refused as `not-found`. */
export interface TradeRequests {
  'trade-open'(arrival: Arrival & { token: string }): Viewed;
  /** Who is inviting. Refused unless the trade could be joined. */
  'trade-peek'(invitation: { code: string }): { name: string };
  'trade-join'(arrival: Arrival & TradeTicket): Viewed;
  /** From then on, the socket is sent a `trade` notice with a `TradeView` after each change. */
  'trade-watch'(ticket: TradeTicket): Viewed;
  /** Replaces this side's offer, and clears both confirmations. */
  'trade-offer'(offer: TradeTicket & Offer): Viewed;
  /** The second confirmation of one round commits the trade. */
  'trade-confirm'(confirmation: TradeTicket & Confirmation): Viewed;
  /** Does nothing to a trade that has ended: see the answer's `phase`. */
  'trade-cancel'(ticket: TradeTicket): Viewed;
  /** Says that this side's profile has saved the result. */
  'trade-collect'(ticket: TradeTicket): Viewed;
}

export type TradeRequest = keyof TradeRequests;
export type TradeAsked<Name extends TradeRequest> = Parameters<TradeRequests[Name]>[0];
export type TradeAnswer<Name extends TradeRequest> = ReturnType<TradeRequests[Name]>;

/** Rejects with a `Refusal`; or with another error if no answer comes, when it may or may not have been done. */
export type AskTrade = <Name extends TradeRequest>(name: Name, asked: TradeAsked<Name>) => Promise<TradeAnswer<Name>>;
