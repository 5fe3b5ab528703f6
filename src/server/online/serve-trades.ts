import * as z from 'zod/mini';
import { between, COUNT, WORD } from '../../online/shapes.ts';
import type { Market } from '../../online/trade/market.ts';
import { MOST_COPIES, MOST_LOTS, type TradeAsked, type TradeRequest } from '../../online/trade/protocol.ts';
import type { TradeView } from '../../profile/trophies/trade.ts';
import type { Caller } from './caller.ts';

/** For each socket. Past that, it hears no more of the earliest. */
const MOST_WATCHED = 50;

const TOKEN = z.string().check(z.regex(/^[0-9a-f]{32}$/));
const LOT = z.object({ collection: WORD, number: COUNT, count: between(1, MOST_COPIES) });
const LOTS = z.array(LOT).check(z.maxLength(MOST_LOTS));
const TICKET = z.object({ code: WORD, token: TOKEN });

const SHAPES: { readonly [Name in TradeRequest]: z.ZodMiniType<TradeAsked<Name>> } = {
  'trade-open': z.object({ token: TOKEN, name: WORD, give: LOTS }),
  'trade-peek': z.object({ code: WORD }),
  'trade-join': z.extend(TICKET, { name: WORD, give: LOTS }),
  'trade-watch': TICKET,
  'trade-offer': z.extend(TICKET, { give: LOTS }),
  'trade-confirm': z.extend(TICKET, { round: COUNT, give: LOTS, get: LOTS }),
  'trade-cancel': TICKET,
  'trade-collect': TICKET,
};

/** Only peeking and joining can tell a good code from a bad one, so only they count as guesses. */
export function serveTrades(caller: Caller, market: Market): void {
  /** By code: how to stop. */
  const watched = new Map<string, () => void>();
  const on = <Name extends TradeRequest>(name: Name, answer: (asked: TradeAsked<Name>) => Promise<TradeView>): void =>
    caller.handle(name, SHAPES[name], async (asked) => ({ trade: await answer(asked) }));

  function unwatch(code: string): void {
    watched.get(code)?.();
    watched.delete(code);
  }

  caller.handle('trade-peek', SHAPES['trade-peek'], async ({ code }) => ({
    name: await caller.guess(() => market.inviter(code)),
  }));
  on('trade-open', (arrival) => caller.making(() => market.open(arrival)));
  on('trade-join', (arrival) => caller.guess(() => market.join(arrival)));
  on('trade-offer', (offer) => market.offer(offer));
  on('trade-confirm', (confirmation) => market.confirm(confirmation));
  on('trade-cancel', (ticket) => market.cancel(ticket));
  on('trade-collect', (ticket) => market.collect(ticket));
  on('trade-watch', async (ticket) => {
    const { view, stop } = await market.watch(ticket, (later) => caller.tell('trade', later));
    unwatch(view.code);
    watched.set(view.code, stop);
    if (watched.size > MOST_WATCHED) unwatch([...watched.keys()][0]);
    return view;
  });
  caller.onGone(() => {
    for (const code of watched.keys()) unwatch(code);
  });
}
