/** What `cardwright serve` and the packaged program both do with a port and a request. */
import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../core/errors.ts';
import { quote } from '../core/words.ts';
import { addressAt, type Gate, hostAsked } from './gate.ts';
import { PortTakenError } from './port-taken.ts';
import { DEFAULT_HOST } from './published.ts';

/** Those that can be reached at `DEFAULT_HOST`. */
const USUAL_ADDRESSES = [DEFAULT_HOST, '0.0.0.0', '::'];

const HEADERS = new Map([
  ['Cache-Control', 'no-cache'],
  ['X-Content-Type-Options', 'nosniff'],
  [
    'Content-Security-Policy',
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline'; " +
      // In a frame, another page could have a player press Quit, or a reset, unawares.
      "frame-ancestors 'self'",
  ],
]);

export async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new PortTakenError(port, urlOf(host, port));
    if (code === 'EACCES' || code === 'ERR_SOCKET_BAD_PORT') {
      throw new InputError(`Port ${port} cannot be used. Choose one from 1024 to 65535 with --port.`);
    }
    throw new InputError(`Cannot serve on ${quote(host)} (${code}). Give --host an address of this computer.`);
  }
}

export function urlOf(host: string, port: number): string {
  return addressAt(USUAL_ADDRESSES.includes(host) ? DEFAULT_HOST : host, port);
}

export function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

export function sendJson(response: ServerResponse, value: unknown, status: number = 200): void {
  send(response, status, 'application/json', JSON.stringify(value));
}

/** Gives the path asked for, relative to the page at `url`; or answers the request itself, and gives undefined. */
export function admit(request: IncomingMessage, response: ServerResponse, gate: Gate, url: string): string | undefined {
  for (const [name, value] of HEADERS) response.setHeader(name, value);
  if (!gate.admits(request)) return void send(response, 403, 'text/plain', `Open Cardwright at ${url}`);
  const path = (request.url ?? '/').split('?')[0].slice(1);
  // A browser would keep a second profile for this other name of the same computer.
  const isPage = path === '' || path === 'index.html';
  if (isPage && hostAsked(request) === 'localhost' && USUAL_ADDRESSES.includes(gate.bound.address)) {
    response.setHeader('Location', `http://${request.headers.host?.replace(/localhost/i, DEFAULT_HOST)}/`);
    return void send(response, 302, 'text/plain', '');
  }
  return path;
}
