import { createServer } from 'node:http';
import { escapeXml } from '../../art/svg.ts';
import { listen, send, urlOf } from '../../server/http.ts';
import { DEFAULT_HOST } from '../../server/published.ts';

const WAIT_FOR_BROWSER_MS = 60_000;
const HEADING = 'Cardwright could not start';

/**
 * Shows the paragraphs in the browser, since a double click leaves no window in which to read them. `open` tells
 * whether a browser was started. Settles once the page has been fetched, or after a minute.
 */
export async function showTrouble(
  paragraphs: readonly string[],
  open: (url: string) => Promise<boolean>,
): Promise<void> {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark"><title>${HEADING}</title>
<main style="max-width: 36em; margin: 3em auto; padding: 1em; font: 1.25rem/1.5 sans-serif">
<h1>${HEADING}</h1>${paragraphs.map((text) => `<p>${escapeXml(text)}</p>`).join('')}</main></html>`;
  const server = createServer();
  const { port } = await listen(server, 0, DEFAULT_HOST);
  const fetched = new Promise((done) => {
    setTimeout(done, WAIT_FOR_BROWSER_MS).unref();
    server.on('request', (_, response) => send(response.on('finish', done), 200, 'text/html', page));
  });
  if (await open(urlOf(DEFAULT_HOST, port))) await fetched;
  server.close();
  server.closeAllConnections();
}
