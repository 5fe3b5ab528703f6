import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseProfile, profileText } from '../format.ts';
import type { TradeView } from './trade.ts';
import { settle, settleUnknown, tradesOf } from './trades.ts';

const golden = readFileSync('test/profiles/trades-1.json', 'utf8');
const profile = parseProfile(golden);
const [{ code, pledge }] = tradesOf(profile);
const view = { ...pledge, code, version: 4, phase: 'done', youConfirmed: true, theyConfirmed: true } as TradeView;

test('a profile saved in mid-trade opens whole, and settles either way', () => {
  expect(JSON.parse(profileText(profile))).toEqual(JSON.parse(golden));
  expect(settle(profile, view).trophies.copies).toEqual({ cardwright: { 1: 0, 3: 2, 7: 1 } });
  expect(settle(profile, { ...view, phase: 'cancelled' }).trophies.copies).toEqual({ cardwright: { 1: 1, 3: 2 } });
});

test('it keeps a trophy from a list that it has never seen', () => {
  const get = [{ collection: 'mine@1234', number: 7, count: 1, name: 'Tin Cup' }];
  expect(parseProfile(profileText(settle(profile, { ...view, get }))).trophies.copies['mine@1234']).toEqual({ 7: 1 });
});

test('of the trades that a server does not know, time drops only one that was abandoned', () => {
  const codesAt = (day: string) =>
    tradesOf(
      tradesOf(profile).reduce((soFar, trade) => settleUnknown(soFar, trade.code, Date.parse(day)), profile),
    ).map((trade) => trade.code);
  expect(codesAt('2027-03-01')).toEqual(['BCDFGH', 'JKMNPQ', 'RTVWXZ']);
  expect(codesAt('2037-01-01')).toEqual(['BCDFGH', 'JKMNPQ']);
});
