/** A profile's side of its trades. Each change may be made twice, late or out of order, and never throws. */
import { InputError } from '../../core/errors.ts';
import { entryOf, type Profile } from '../profile.ts';
import { addCopies, copiesOf, type Prize, withTrophies } from './copies.ts';
import type { Deal, Ending, Lot, TradeRecord, TradeView } from './trade.ts';

const CLOSED_KEPT = 10;
const ABANDONED_KEPT_MS = 90 * 24 * 60 * 60 * 1000;

export type CodedTrade = TradeRecord & { readonly code: string };

export function isOf(lot: Lot, { collection, number }: Prize): boolean {
  return lot.collection === collection && lot.number === number;
}

export function tradeOf({ trophies }: Profile, code: string): TradeRecord | undefined {
  return entryOf(trophies.trades ?? {}, code);
}

/** Newest first. */
export function tradesOf({ trophies }: Profile): CodedTrade[] {
  return Object.entries(trophies.trades ?? {})
    .map(([code, trade]) => ({ ...trade, code }))
    .sort((a, b) => b.at - a.at);
}

/** Whether there is anything left to learn from the server, or to tell it. */
export function needsServer({ ending }: TradeRecord): boolean {
  return !ending?.reported;
}

export function wentThrough({ gave, got }: Ending): boolean {
  return gave.length + got.length > 0;
}

/** Those of the lots that the player has too few copies of. What this trade has set aside counts as theirs. */
export function lacking<Item extends Lot>(profile: Profile, code: string, lots: readonly Item[]): Item[] {
  const free = released(profile, code);
  return lots.filter(({ collection, number, count }) => copiesOf(free, collection, number) < count);
}

/** Throws an `InputError` if an import would leave behind a trade that may yet go through. */
export function checkReplaceable(present: Profile, incoming: Profile): void {
  if (tradesOf(present).some(({ code, pledge }) => pledge && tradeOf(incoming, code)?.pledge?.round !== pledge.round)) {
    throw new InputError(
      'Nothing was imported, because you have confirmed a trade that is not over. Finish it or call it off in the Trophy Room, then import again.',
    );
  }
}

function withTrade(profile: Profile, code: string, changed: Partial<TradeRecord>): Profile {
  const trade = { ...tradeOf(profile, code), ...changed } as TradeRecord;
  return withTrophies(profile, { trades: { ...profile.trophies.trades, [code]: trade } });
}

function withoutTrade(profile: Profile, code: string): Profile {
  const { [code]: _gone, ...trades } = profile.trophies.trades ?? {};
  return withTrophies(profile, { trades });
}

function moved(profile: Profile, lots: readonly Lot[], sign: 1 | -1): Profile {
  return lots.reduce((soFar, lot) => addCopies(soFar, lot, sign * lot.count), profile);
}

/** With the copies that the trade has set aside put back. */
export function released(profile: Profile, code: string): Profile {
  const pledge = tradeOf(profile, code)?.pledge;
  return pledge === undefined ? profile : withTrade(moved(profile, pledge.give, 1), code, { pledge: undefined });
}

export function beginTrade(profile: Profile, code: string, token: string, at: number): Profile {
  if (tradeOf(profile, code) !== undefined) return profile;
  const closed = tradesOf(profile).filter(({ ending }) => ending?.reported && ending.seen);
  const tidy = closed.slice(CLOSED_KEPT).reduce((soFar, old) => withoutTrade(soFar, old.code), profile);
  return withTrade(tidy, code, { token, at });
}

/** Sets the offered copies aside, if the player has them. A confirmation may be sent only once this is saved. */
export function pledge(profile: Profile, code: string, { round, give, get }: Deal): Profile {
  const trade = tradeOf(profile, code);
  if (trade === undefined || trade.ending || trade.abandoned) return profile;
  if ((trade.pledge?.round ?? -1) >= round || lacking(profile, code, give).length > 0) return profile;
  return withTrade(moved(released(profile, code), give, -1), code, { pledge: { round, give, get } });
}

function ended(profile: Profile, { code, phase, give, get }: TradeView): Profile {
  const before = released(profile, code);
  const [gave, received] = phase === 'done' ? [give, get] : [[], []];
  const after = moved(moved(before, gave, -1), received, 1);
  const got = received.map((lot) => ({
    ...lot,
    copies: copiesOf(after, lot.collection, lot.number),
    first: copiesOf(before, lot.collection, lot.number) === 0,
  }));
  // A trade that is called off is news only if it gives copies back.
  const seen = phase !== 'done' && before === profile;
  return withTrade(after, code, { ending: { gave, got, reported: phase !== 'done', seen } });
}

/** Takes in what the server says. Copies leave the pledge only when its round can no longer go through, or has. */
export function settle(stored: Profile, view: TradeView): Profile {
  const { code, phase, round, friend } = view;
  const trade = tradeOf(stored, code);
  if (trade === undefined || trade.ending) return stored;
  const profile = friend === undefined || friend === trade.friend ? stored : withTrade(stored, code, { friend });
  if (phase !== 'open') return ended(profile, view);
  return round > (trade.pledge?.round ?? round) ? released(profile, code) : profile;
}

export function markEnding(profile: Profile, code: string, mark: 'reported' | 'seen'): Profile {
  const ending = tradeOf(profile, code)?.ending;
  if (ending === undefined || ending[mark]) return profile;
  return withTrade(profile, code, { ending: { ...ending, [mark]: true } });
}

/** For a trade that the server does not know. One that holds copies stays, until the player decides. */
export function settleUnknown(profile: Profile, code: string, now: number): Profile {
  const trade = tradeOf(profile, code);
  if (trade?.ending) return markEnding(profile, code, 'reported');
  if (trade === undefined || trade.pledge || (trade.abandoned && now - trade.at < ABANDONED_KEPT_MS)) return profile;
  return withoutTrade(profile, code);
}

/** Takes back the copies set aside for a trade that the server does not know. */
export function abandon(profile: Profile, code: string, at: number): Profile {
  const free = released(profile, code);
  return free === profile ? profile : withTrade(free, code, { abandoned: true, at });
}
