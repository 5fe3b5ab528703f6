import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '../core/errors.ts';
import { quote } from '../core/words.ts';

const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Where a proxy may be: on this computer or its private network. */
const NEARBY = new BlockList();
for (const subnet of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [network, prefix] = subnet.split('/');
  NEARBY.addSubnet(network, Number(prefix), isIPv6(network) ? 'ipv6' : 'ipv4');
}

export const addressAt = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

export const hostAsked = ({ headers }: IncomingMessage): string =>
  (headers.host ?? '').replace(/:\d+$/, '').toLowerCase();

export function parsePublicUrl(typed: string): URL {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new InputError(`${quote(typed)} is not a web address. Give --public-url one like https://cards.example.com.`);
  }
  const { origin, pathname } = new URL(typed);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

/** Decides whom a server answers, and knows by which addresses it is reached. */
export class Gate {
  constructor(
    /** The name that it was told to listen on, and the address that this turned out to be. */
    private readonly host: string,
    readonly bound: { readonly address: string; readonly port: number },
    /** Where a proxy serves it. */
    private readonly publicUrl?: URL,
  ) {}

  /** Where friends find it; none if only this computer can. */
  addresses(): string[] {
    const { address, port } = this.bound;
    if (this.publicUrl !== undefined) return [this.publicUrl.href];
    if (LOOPBACK.test(address)) return [];
    if (!EVERY_ADDRESS.includes(address)) return [addressAt(this.host, port)];
    const own = Object.values(networkInterfaces()).flatMap((all) => all ?? []);
    const outward = own.filter(({ internal, family }) => !internal && family === 'IPv4').map((one) => one.address);
    const isHome = (one: string): number => Number(one.startsWith('192.168.'));
    return outward.sort((a, b) => isHome(b) - isHome(a)).map((one) => addressAt(one, port));
  }

  /** A web page could otherwise read a designer's games by pointing its own domain name at this computer. */
  admits(request: IncomingMessage): boolean {
    const asked = hostAsked(request);
    if (!LOOPBACK.test(this.bound.address) || LOOPBACK.test(asked)) return true;
    return asked === this.host.toLowerCase() || asked === this.publicUrl?.hostname;
  }

  /** A browser names the page that opens a socket, which must be one of ours. Other programs name none. */
  admitsSocket(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    const ours = [undefined, this.publicUrl?.origin, `http://${host}`, `https://${host}`];
    return this.admits(request) && ours.includes(origin);
  }

  /** Whether it comes from a browser on this very computer, and through no proxy. */
  isOwner(request: IncomingMessage): boolean {
    const { socket, headers } = request;
    if (headers['x-forwarded-for'] !== undefined || headers.forwarded !== undefined) return false;
    if (LOOPBACK.test(this.bound.address)) return hostAsked(request) !== this.publicUrl?.hostname;
    const named = [this.host.toLowerCase(), socket.localAddress].includes(hostAsked(request));
    return socket.remoteAddress === socket.localAddress && (named || LOOPBACK.test(hostAsked(request)));
  }

  /** The client's. Only the last forwarded address is the proxy's own word. */
  addressOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
    const proxied =
      this.publicUrl !== undefined && NEARBY.check(remoteAddress, isIPv6(remoteAddress) ? 'ipv6' : 'ipv4');
    return (proxied && `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim()) || remoteAddress;
  }
}
