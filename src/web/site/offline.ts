/** The site's service worker. A new version waits, with the old one's files intact, until it is asked or no tab is left. */
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { type Kept, PAGE_PATH } from '../../share/edition.ts';

/** The project is typed as a page, so this declares the little that it uses of a worker's scope. */
declare const self: {
  /** Set ahead of this script when a site is written. */
  readonly kept: Kept;
  readonly registration: { readonly scope: string };
  readonly clients: { matchAll(options: object): Promise<{ readonly url: string }[]> };
  skipWaiting(): Promise<void>;
  onmessage(event: MessageEvent & { waitUntil(work: Promise<void>): void }): void;
};

/** Other pages below the site's folder are not its own. */
function isPage({ origin, pathname }: URL): boolean {
  return [self.registration.scope, self.registration.scope + PAGE_PATH].includes(origin + pathname);
}

/** Taking over removes the old files, which another tab may need for its match. Then it answers, and goes on waiting. */
async function takeOver(answer: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(new URL(url))).length > 1) answer.postMessage('other tabs');
  else await self.skipWaiting();
}

precacheAndRoute(self.kept.entries);
registerRoute(({ url }) => isPage(url), createHandlerBoundToURL(self.kept.page));
clientsClaim();
self.onmessage = (event) => event.waitUntil(takeOver(event.ports[0]));
