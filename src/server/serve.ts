import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { dirname, join, parse, resolve } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';
import { quote } from '../core/words.ts';
import { loadSharedTrophies } from '../profile/trophies/load.ts';
import { bundledGames, gamePath } from '../sheets/load.ts';
import { Newsroom } from './news.ts';
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  LIST_PATH,
  NEWS_PATH,
  publishedPath,
  STARTERS_PATH,
  starterPath,
  TROPHIES_PATH,
} from './published.ts';
import { PortTakenError } from './running.ts';
import { ServedGame } from './served-game.ts';
import { ServedTrophies } from './served-trophies.ts';

const SHEET_CHECK_MS = 300;
const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i;

/** Those that can be reached at `DEFAULT_HOST`. */
const USUAL_ADDRESSES = [DEFAULT_HOST, '0.0.0.0', '::'];

const HEADERS = new Map([
  ['Cache-Control', 'no-cache'],
  ['X-Content-Type-Options', 'nosniff'],
  [
    'Content-Security-Policy',
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline'",
  ],
]);

export interface ServeOptions {
  /** Bundled games' ids, folders or workbooks. With none, every bundled game is served. */
  readonly games?: readonly string[];
  /** 0 takes a free one. */
  readonly port?: number;
  readonly host?: string;
  /** Told when saved sheets are reloaded or refused. Writes to standard error unless given. */
  readonly report?: (message: string) => void;
}

export interface Serving {
  readonly url: string;
  close(): Promise<void>;
}

/** Names each game after its folder or file, numbering any repeat. */
export async function openGames(
  names: readonly string[],
  report: (message: string) => void,
  already: readonly ServedGame[] = [],
): Promise<ServedGame[]> {
  const games = [...already];
  for (const name of names) {
    const words = parse(resolve(gamePath(name))).name.toLowerCase();
    const stem = words.match(/[a-z0-9]+/g)?.join('-') ?? 'game';
    let id = stem;
    for (let count = 2; games.some((game) => game.id === id); count++) id = `${stem}-${count}`;
    games.push(await ServedGame.open(id, name, report));
  }
  return games;
}

export function appFolder(): string {
  const folder = join(dirname(createRequire(import.meta.url).resolve('cardwright/package.json')), 'dist', 'web');
  if (!existsSync(folder)) throw new InputError('The web app has not been built. Run "npm run build", then try again.');
  return folder;
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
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

function urlOf(host: string, port: number): string {
  const name = USUAL_ADDRESSES.includes(host) ? DEFAULT_HOST : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

function sendJson(response: ServerResponse, value: unknown): void {
  send(response, 200, 'application/json', JSON.stringify(value));
}

/** Serves the web app and its games. Throws an `InputError` if a game has an error or the port cannot be had. */
export async function serve(options: ServeOptions = {}): Promise<Serving> {
  const { port = DEFAULT_PORT, host: named = DEFAULT_HOST, report = console.error } = options;
  const host = named.toLowerCase() === 'localhost' ? DEFAULT_HOST : named;
  const games = await openGames(options.games?.length ? options.games : bundledGames().map(({ id }) => id), report);
  const shared = new ServedTrophies(await loadSharedTrophies());
  const trophies = (): ServedTrophies[] => [shared, ...games.map((game) => game.trophies)];
  const files = sirv(appFolder(), { dev: true, etag: true });
  const newsroom = new Newsroom(() => games.map((game) => game.news()));
  const refresh = (): Promise<void> => Promise.all(games.map((game) => game.refresh())).then(() => newsroom.publish());
  const unserved = bundledGames().filter(({ id }) => !games.some(({ key }) => key === id));
  let starters: Promise<ServedGame[]> | undefined;

  async function answerStudio(path: string, response: ServerResponse): Promise<void> {
    starters ??= openGames(
      unserved.map(({ folder }) => folder),
      report,
      games,
    );
    const [all] = await Promise.all([starters, refresh()]);
    if (path === STARTERS_PATH)
      return sendJson(
        response,
        all.map((game) => game.listing()),
      );
    const game = all.find(({ id }) => starterPath(id) === path);
    if (game === undefined) return send(response, 404, 'text/plain', 'Not found');
    response.setHeader('Content-Type', 'application/zip').end(await game.archive());
  }

  const server = createServer();
  const bound = await listen(server, port, host);
  const url = urlOf(host, bound.port);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    // A web page could otherwise read a designer's games by pointing its own domain name at this computer.
    const asked = (request.headers.host ?? '').replace(/:\d+$/, '').toLowerCase();
    if (LOOPBACK.test(bound.address) && !LOOPBACK.test(asked) && asked !== host.toLowerCase()) {
      return send(response, 403, 'text/plain', `Open Cardwright at ${url}`);
    }
    const path = request.url?.split('?')[0].slice(1);
    // A browser would keep a second profile for this other name of the same computer.
    if (asked === 'localhost' && (path === '' || path === 'index.html') && USUAL_ADDRESSES.includes(bound.address)) {
      response.setHeader('Location', `http://${request.headers.host?.replace(/localhost/i, DEFAULT_HOST)}/`);
      return send(response, 302, 'text/plain', '');
    }
    const figure = trophies().flatMap((served) => served.files.get(path ?? '') ?? [])[0];
    if (figure !== undefined) return void response.setHeader('Content-Type', figure.type).end(await figure.body());
    if (path === NEWS_PATH) return newsroom.join(response);
    if (path?.startsWith('starters')) return answerStudio(path, response);
    if (path === TROPHIES_PATH) {
      await refresh();
      return sendJson(
        response,
        trophies().flatMap(({ shown }) => shown),
      );
    }
    const game = games.find(({ id }) => publishedPath(id) === path);
    if (game === undefined && path !== LIST_PATH) return files(request, response);
    await refresh();
    sendJson(response, game?.published(shared) ?? games.map((one) => one.listing()));
  }

  server.on('request', (request, response) => {
    answer(request, response).catch((error: Error) => {
      report(error.message);
      response.destroy();
    });
  });
  const timer = setInterval(refresh, SHEET_CHECK_MS);
  return {
    url,
    async close(): Promise<void> {
      clearInterval(timer);
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
