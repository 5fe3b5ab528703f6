/** The server's online half with a small game and nothing else, so that it starts in a third of the time. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SHARED } from '../../src/profile/trophies/trophy.ts';
import { addressAt, Gate } from '../../src/server/gate.ts';
import { openOnline } from '../../src/server/hosting.ts';
import { gameOf } from '../known-games.ts';

const HOST = '127.0.0.1';
const PLENTY = { burst: 1e6, perSecond: 1e6 };

const game = gameOf({
  settings: ['setting,value', 'ruleset,fantasy', 'deck size,3', 'rounds,9'],
  cards: ['id,a,b,c', 'ant,1,5,9', 'bee,5,9,1', 'cat,9,1,5', 'dog,4,6,5'],
});
const trophies = [1, 2].map((number) => ({ number, name: `Cup ${number}`, desc: '', stats: {}, drop_rate: 1 }));
const server = createServer().listen(0, HOST, async () => {
  const bound = server.address() as AddressInfo;
  await openOnline(server, {
    data: process.argv[2],
    games: [{ id: 'small', key: 'small', game }],
    collections: () => [{ id: SHARED, title: '', trophies }],
    gate: new Gate(HOST, bound),
    limits: { messages: PLENTY, rooms: PLENTY },
    report: console.error,
  });
  console.log(JSON.stringify({ url: addressAt(HOST, bound.port) }));
});
// It ends with the test, however that ends.
process.stdin.on('end', () => process.exit()).resume();
