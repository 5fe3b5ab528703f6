/** This tab's connection for trades. While anything uses it, it keeps every open trade in the profile up to date. */
import { useEffect, useSyncExternalStore } from 'react';
import { InputError } from '../../core/errors.ts';
import { request } from '../../online/client.ts';
import type { AskTrade } from '../../online/trade/protocol.ts';
import { Trader } from '../../online/trade/trader.ts';
import type { TradeView } from '../../profile/trophies/trade.ts';
import { needsServer, tradesOf } from '../../profile/trophies/trades.ts';
import { type Connection, connect, type Link } from '../online/connection.ts';
import { currentProfile, saveProfile, watchProfile } from '../profile/store.ts';

const TRY_AGAIN_MS = 3000;

export interface Desk {
  readonly link: Link;
  /** By code. `unknown`: the server has no record of it. */
  readonly views: ReadonlyMap<string, TradeView | 'unknown'>;
}

const listeners = new Set<() => void>();
/** The codes of the trades that this connection has asked about. */
let resumed = new Set<string>();
let desk: Desk = { link: 'connecting', views: new Map() };
let connection: Connection | undefined;

function publish(changed: Partial<Desk>): void {
  desk = { ...desk, ...changed };
  for (const listener of listeners) listener();
}

function show(code: string, view: TradeView | 'unknown'): void {
  const shown = desk.views.get(code);
  if (typeof shown === 'object' && typeof view === 'object' && shown.version > view.version) return;
  publish({ views: new Map(desk.views).set(code, view) });
}

export const askTrade: AskTrade = async (name, asked) => {
  if (connection === undefined || desk.link !== 'up') throw new InputError('There is no connection. Try again soon.');
  const { socket, renew } = connection;
  try {
    return await request(socket, name, asked);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (socket.connected) renew();
    throw new InputError('The connection dropped. Nothing is lost: this page will catch up when it is back.');
  }
};

export const trader = new Trader(askTrade, saveProfile, (view) => show(view.code, view));

function resumeSoon(code: string): void {
  setTimeout(() => {
    resumed.delete(code);
    resumeAll();
  }, TRY_AGAIN_MS);
}

function resumeAll(): void {
  if (desk.link !== 'up') return;
  const wanted = tradesOf(currentProfile()).flatMap((trade) => (needsServer(trade) ? trade.code : []));
  const fresh = wanted.filter((code) => !resumed.has(code));
  resumed = new Set(wanted);
  for (const code of fresh) {
    trader.resume(code).then(
      (isKnown) => isKnown || show(code, 'unknown'),
      () => resumeSoon(code),
    );
  }
}

function linkChanged(link: Link): void {
  resumed.clear();
  publish({ link });
  resumeAll();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (connection === undefined) {
    connection = connect(linkChanged);
    connection.socket.on('trade', (view: TradeView) => trader.take(view).catch(() => resumeSoon(view.code)));
  }
  return () => {
    listeners.delete(listener);
    // One screen may be handing over to another.
    setTimeout(() => {
      if (listeners.size > 0) return;
      connection?.close();
      connection = undefined;
      desk = { link: 'connecting', views: new Map() };
    });
  };
}

export function useDesk(): Desk {
  useEffect(() => watchProfile(() => resumeAll()), []);
  return useSyncExternalStore(subscribe, () => desk);
}

/** Draws nothing. It settles trades while the player is on other screens. */
export function Settling(): null {
  useDesk();
  return null;
}
