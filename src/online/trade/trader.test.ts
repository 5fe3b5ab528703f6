/** Real traders and markets, with every message, save and append reordered, repeated or lost by a seeded hand. */
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { below, makeRng, pick } from '../../core/rng.ts';
import { parseProfile, profileText } from '../../profile/format.ts';
import { NEW_PROFILE, type Profile } from '../../profile/profile.ts';
import { copiesOf } from '../../profile/trophies/copies.ts';
import type { TradeView } from '../../profile/trophies/trade.ts';
import { needsServer, tradeOf, tradesOf } from '../../profile/trophies/trades.ts';
import type { Log } from '../log.ts';
import { Market } from './market.ts';
import type { AskTrade } from './protocol.ts';
import type { TradeEntry } from './trade.ts';
import { Trader } from './trader.ts';

const NUMBERS = [1, 2];
const NAMES = ['0', '1', '2'];
const trophies = NUMBERS.map((number) => ({ number, name: `Cup ${number}`, desc: '', stats: {}, drop_rate: 1 }));
const YEAR = 365 * 24 * 3_600_000;

class Mishap extends Error {}

/** Without the fold that is being tested. */
function recount(stream: string, entries: TradeEntry[]) {
  const parties = entries.flatMap((entry) => (entry.type === 'arrived' ? { ...entry.party } : []));
  for (const entry of entries) if (entry.type === 'offered') parties[entry.side].give = entry.give;
  const round = entries.filter(({ type }) => type === 'arrived' || type === 'offered').length;
  const isCommitted = entries.some(({ type }) => type === 'committed');
  return { code: stream.slice('trade:'.length), parties, round, isCommitted };
}

function world(seed: string) {
  const rng = makeRng(seed);
  const paused: (() => void)[] = [];
  const faults: unknown[] = [];
  const streams = new Map<string, TradeEntry[]>();
  const weather = { stormy: true };

  async function hazard() {
    if (!weather.stormy) return;
    await new Promise<void>((resume) => paused.push(resume));
    if (below(rng, 25) === 0) throw new Mishap();
  }
  const launch = (task: Promise<unknown>) =>
    void task.catch((error) => error instanceof Mishap || error instanceof InputError || faults.push(error));

  /** At the commit, both have set aside that round's offer; and it may expire only once both have saved the result. */
  function audit(stream: string, entries: TradeEntry[], expires: number) {
    const { code, parties, round, isCommitted } = recount(stream, entries);
    for (const { name, give } of isCommitted ? parties : []) {
      const { pledge, ending } = tradeOf(profiles[Number(name)], code) ?? {};
      if (entries.at(-1)?.type === 'committed') expect(pledge, seed).toMatchObject({ round, give });
      if (expires < Date.now() + YEAR) expect(ending, seed).toBeDefined();
    }
  }

  const log = {
    async append(stream: string, position: number, entry: TradeEntry, expires: number) {
      await hazard();
      const entries = streams.get(stream) ?? [];
      if (entries.length !== position) return false;
      streams.set(stream, [...entries, entry]);
      audit(stream, [...entries, entry], expires);
      await hazard();
      return true;
    },
    read: async (stream: string, from: number) => streams.get(stream)?.slice(from) ?? [],
    follow: () => () => {},
  } as unknown as Log;
  const markets = [0, 1].map(() => new Market(log, () => [{ id: 'c', title: '', trophies }], faults.push.bind(faults)));

  const profiles: Profile[] = NAMES.map(() => ({
    ...NEW_PROFILE,
    trophies: { copies: { c: { 1: 1, 2: 2 } }, deeds: {} },
  }));
  /** Two to a profile. */
  const tabs = [...NAMES, ...NAMES].map((name) => {
    const [who, views] = [Number(name), [] as TradeView[]];
    async function deliver(request: string, asked: never) {
      await hazard();
      const market = pick(rng, markets);
      if (request !== 'trade-watch') return market[request.slice('trade-'.length) as 'cancel'](asked);
      return (await market.watch(asked, (view) => launch(hazard().then(() => trader.take(view))))).view;
    }
    const ask = (async (request: string, asked: never) => {
      if (weather.stormy && request !== 'trade-watch' && below(rng, 6) === 0) launch(deliver(request, asked));
      const trade = await deliver(request, asked);
      await hazard();
      return { trade };
    }) as unknown as AskTrade;
    const trader: Trader = new Trader(
      ask,
      (change) => hazard().then(() => (profiles[who] = change(profiles[who]))),
      (view) => views.push(view),
    );
    return { name, who, views, trader };
  });
  return { rng, paused, faults, streams, weather, profiles, tabs, launch };
}

async function storm(seed: string) {
  const { rng, paused, faults, streams, weather, profiles, tabs, launch } = world(seed);
  const agreed = new Set<string>();
  const codes: string[] = [];
  const someLots = () => NUMBERS.flatMap((number) => (below(rng, 2) ? { collection: 'c', number, count: 1 } : []));

  async function act() {
    const { name, who, views, trader } = pick(rng, tabs);
    const [roll, arrival] = [below(rng, 20), { name, give: someLots() }];
    const code = pick(rng, codes.slice(-2));
    if (roll === 0 || code === undefined) return codes.push(await trader.open(arrival));
    if (tradeOf(profiles[who], code) === undefined) return trader.join(code, arrival);
    const seen = views.filter((view) => view.code === code).at(below(rng, 4) === 0 ? -2 : -1);
    if (roll < 5 || seen === undefined) return trader.resume(code);
    if (roll < 7) return trader.offer(code, arrival.give);
    if (roll === 7 && below(rng, 2)) return trader.cancel(code);
    profiles[who] = parseProfile(profileText(profiles[who]));
    agreed.add(JSON.stringify([name, code, seen.round, seen.give, seen.get]));
    return trader.confirm(seen);
  }

  for (let step = 0; step < 1000; step++) {
    if (below(rng, paused.length + 1) === 0) launch(act());
    else paused.splice(below(rng, paused.length), 1)[0]();
    await setImmediate();
  }
  weather.stormy = false;
  while (paused.length > 0) for (const resume of paused.splice(0)) await setImmediate(resume());

  const owed = NAMES.map(() => [1, 2]);
  let commits = 0;
  for (const [stream, entries] of streams) {
    const { code, parties, round, isCommitted } = recount(stream, entries);
    if (!isCommitted) continue;
    commits++;
    for (const [side, { name, give }] of parties.entries()) {
      const other = parties[1 - side];
      expect(agreed, seed).toContain(JSON.stringify([name, code, round, give, other.give]));
      for (const { number, count } of give) {
        owed[Number(name)][number - 1] -= count;
        owed[Number(other.name)][number - 1] += count;
      }
    }
  }
  for (const { who, trader } of tabs) {
    for (const { code } of tradesOf(profiles[who]).filter(needsServer)) {
      await trader.cancel(code);
      await trader.resume(code);
    }
  }
  expect(faults, seed).toEqual([]);
  expect(
    profiles.flatMap(tradesOf).filter((trade) => needsServer(trade) || trade.pledge),
    seed,
  ).toEqual([]);
  expect(
    profiles.map((profile) => NUMBERS.map((number) => copiesOf(profile, 'c', number))),
    seed,
  ).toEqual(owed);
  return commits;
}

test('whatever goes wrong, everyone ends with just what the trades that both confirmed have moved', async () => {
  let commits = 0;
  for (let seed = 0; seed < 60; seed++) commits += await storm(`storm ${seed}`);
  expect(commits).toBeGreaterThan(100);
}, 60_000);
