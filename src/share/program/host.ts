import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { Gate } from '../../server/gate.ts';
import { admit, listen, send, urlOf } from '../../server/http.ts';
import { DEFAULT_HOST } from '../../server/published.ts';
import type { Files } from '../../sheets/write.ts';
import { PAGE_PATH, QUIT_PATH } from '../edition.ts';

export interface Hosted {
  readonly url: string;
  /** Settles once the page has asked to quit, and the port is free. */
  readonly stopped: Promise<void>;
}

/** Serves the files to this computer alone. Throws a `PortTakenError` or another `InputError` if the port cannot be had. */
export async function host(files: Files, port: number): Promise<Hosted> {
  const server = createServer();
  const bound = await listen(server, port, DEFAULT_HOST);
  const url = urlOf(DEFAULT_HOST, bound.port);
  const gate = new Gate(DEFAULT_HOST, bound);

  function quit({ method, headers }: IncomingMessage, response: ServerResponse): void {
    // A browser names the page that posts, and no page can make it name another.
    if (method !== 'POST' || headers.origin !== new URL(url).origin) {
      send(response, 403, 'text/plain', "Only Cardwright's own Quit button stops it.");
      return;
    }
    response.on('finish', () => {
      server.close();
      server.closeAllConnections();
    });
    send(response, 200, 'text/plain', 'Stopped');
  }

  server.on('request', (request, response) => {
    const asked = admit(request, response, gate, url);
    if (asked === undefined) return;
    const path = asked || PAGE_PATH;
    const file = files.get(path);
    if (path === QUIT_PATH) quit(request, response);
    else if (file === undefined) send(response, 404, 'text/plain', 'Not found');
    else response.setHeader('Content-Type', lookup(path) ?? 'application/octet-stream').end(file);
  });
  return { url, stopped: new Promise((stopped) => server.once('close', stopped)) };
}
