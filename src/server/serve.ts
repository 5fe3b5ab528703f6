import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join, parse, resolve } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';
import { HOSTING_PATH, type Hosting } from '../online/protocol.ts';
import { loadSharedTrophies } from '../profile/trophies/load.ts';
import { bundledGames, gamePath } from '../sheets/load.ts';
import { Gate, parsePublicUrl } from './gate.ts';
import { type HostingOptions, openOnline } from './hosting.ts';
import { admit, listen, send, sendJson, urlOf } from './http.ts';
import { Newsroom } from './news.ts';
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  LIST_PATH,
  NEWS_PATH,
  publishedPath,
  type ShownCollection,
  STARTERS_PATH,
  starterPath,
  TROPHIES_PATH,
} from './published.ts';
import { ServedGame } from './served-game.ts';
import { ServedTrophies } from './served-trophies.ts';

const SHEET_CHECK_MS = 300;
const HEALTH_PATH = 'health';

export interface ServeOptions extends HostingOptions {
  /** Bundled games' ids, folders or workbooks. With none, every bundled game is served. */
  readonly games?: readonly string[];
  /** 0 takes a free one. */
  readonly port?: number;
  readonly host?: string;
  /** The address at which a proxy serves it, such as `https://cards.example.com`. */
  readonly publicUrl?: string;
  /** Told when saved sheets are reloaded or refused. Writes to standard error unless given. */
  readonly report?: (message: string) => void;
}

export interface Serving {
  readonly url: string;
  /** The addresses to give to friends. None if only this computer can reach it. */
  readonly addresses: readonly string[];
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

/** Serves the web app, its games and their rooms. Throws an `InputError` if a game has an error or the port cannot be had. */
export async function serve(options: ServeOptions = {}): Promise<Serving> {
  const { port = DEFAULT_PORT, host: named = DEFAULT_HOST, report = console.error } = options;
  const host = named.toLowerCase() === 'localhost' ? DEFAULT_HOST : named;
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl);
  const games = await openGames(options.games?.length ? options.games : bundledGames().map(({ id }) => id), report);
  const shared = new ServedTrophies(await loadSharedTrophies());
  const trophies = (): ServedTrophies[] => [shared, ...games.map((game) => game.trophies)];
  const collections = (): ShownCollection[] => trophies().flatMap(({ shown }) => shown);
  const files = sirv(appFolder(), { dev: true, etag: true });
  const newsroom = new Newsroom(() => games.map((game) => game.news()));
  const refresh = (): Promise<void> => Promise.all(games.map((game) => game.refresh())).then(() => newsroom.publish());
  const unserved = bundledGames().filter(({ id }) => !games.some(({ key }) => key === id));
  let starters: Promise<ServedGame[]> | undefined;

  async function answerStudio(path: string, response: ServerResponse, isOwner: boolean): Promise<void> {
    const folders = unserved.map(({ folder }) => folder);
    if (isOwner) starters ??= openGames(folders, report, games);
    const [all] = await Promise.all([(isOwner && starters) || games, refresh()]);
    if (path === STARTERS_PATH)
      return sendJson(
        response,
        all.map((game) => game.listing()),
      );
    const game = all.find(({ id }) => starterPath(id) === path);
    if (game === undefined) return send(response, 404, 'text/plain', 'Not found');
    response.setHeader('Content-Type', 'application/zip').end(await game.archive(isOwner));
  }

  const server = createServer();
  const bound = await listen(server, port, host);
  const url = urlOf(host, bound.port);
  const gate = new Gate(host, bound, publicUrl);
  const opening = openOnline(server, { ...options, games, collections, gate, report });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const online = await opening;
    const path = admit(request, response, gate, url);
    if (path === undefined) return;
    const figure = trophies().flatMap((served) => served.files.get(path) ?? [])[0];
    if (figure !== undefined) return void response.setHeader('Content-Type', figure.type).end(await figure.body());
    if (path === NEWS_PATH) return newsroom.join(response, gate.isOwner(request));
    if (path === HOSTING_PATH)
      return sendJson(response, { online: online !== undefined, addresses: gate.addresses() } satisfies Hosting);
    if (path === HEALTH_PATH) {
      const health = await online?.health().catch(() => undefined);
      return sendJson(response, { ok: health !== undefined, ...health }, health ? 200 : 503);
    }
    if (path.startsWith('starters')) return answerStudio(path, response, gate.isOwner(request));
    if (path === TROPHIES_PATH) {
      await refresh();
      return sendJson(response, collections());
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
  const online = await opening.catch((error) => {
    server.close().closeAllConnections();
    throw error;
  });
  const timer = setInterval(refresh, SHEET_CHECK_MS);
  return {
    url,
    addresses: gate.addresses(),
    async close(): Promise<void> {
      clearInterval(timer);
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await online?.close();
      await closed;
    },
  };
}
