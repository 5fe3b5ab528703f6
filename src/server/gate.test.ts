import type { IncomingMessage } from 'node:http';
import { expect, test, vi } from 'vitest';
import { Gate, parsePublicUrl } from './gate.ts';

const card = (address: string, family = 'IPv4', internal = false) => ({ address, family, internal });
vi.mock('node:os', () => ({
  networkInterfaces: () => ({
    lo: [card('127.0.0.1', 'IPv4', true)],
    bridge: [card('172.17.0.1')],
    wifi: [card('fe80::1', 'IPv6'), card('192.168.1.5')],
  }),
}));

const gateOn = (address: string, publicUrl?: URL) => new Gate(address, { address, port: 4747 }, publicUrl);
const request = (remoteAddress: string, headers: object, localAddress = '192.168.1.5') =>
  ({ socket: { remoteAddress, localAddress }, headers }) as IncomingMessage;

test.each([
  ['127.0.0.1', []],
  ['0.0.0.0', ['http://192.168.1.5:4747/', 'http://172.17.0.1:4747/']],
  ['fd00::5', ['http://[fd00::5]:4747/']],
])('a server on %s gives friends %j', (address, addresses) => {
  expect(gateOn(address).addresses()).toEqual(addresses);
});

test('on a network, only a browser on the same computer is the owner', () => {
  const gate = gateOn('0.0.0.0');
  expect(gate.isOwner(request('192.168.1.5', { host: '192.168.1.5:4747' }))).toBe(true);
  expect(gate.isOwner(request('127.0.0.1', { host: '127.0.0.1:4747' }, '127.0.0.1'))).toBe(true);
  expect(gate.isOwner(request('192.168.1.9', { host: '127.0.0.1:4747' }))).toBe(false);
  expect(gate.isOwner(request('127.0.0.1', { host: 'other.example:4747' }, '127.0.0.1'))).toBe(false);
});

test('a forwarded address is believed only from a proxy nearby, and only if there is said to be one', () => {
  const [headers, proxied] = [{ 'x-forwarded-for': '192.0.2.1' }, gateOn('0.0.0.0', new URL('https://cards.example'))];
  expect(proxied.addressOf(request('::ffff:10.0.0.2', headers))).toBe('192.0.2.1');
  expect(proxied.addressOf(request('198.51.100.7', headers))).toBe('198.51.100.7');
  expect(gateOn('0.0.0.0').addressOf(request('10.0.0.2', headers))).toBe('10.0.0.2');
});

test('a public address is a web address, and ends in a slash', () => {
  expect(parsePublicUrl('https://Cards.example/play?x#y').href).toBe('https://cards.example/play/');
  expect(() => parsePublicUrl('cards.example')).toThrow('https://cards.example.com');
});
