/** The site's service worker. A new version waits, with the old one's files intact, until it is asked or no tab is left. */
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, PrecacheController, PrecacheRoute, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { type Errand, type Kept, PAGE_PATH } from '../../share/edition.ts';

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };

/** The project is typed as a page, so this declares the little that it uses of a worker's scope. */
declare const self: {
  /** Set ahead of this script when a site is written. */
  readonly kept: Kept;
  readonly registration: { readonly scope: string };
  readonly clients: { matchAll(options: object): Promise<{ readonly url: string }[]> };
  skipWaiting(): Promise<void>;
  onmessage(event: MessageEvent<Errand> & Lasting): void;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
};

const studio = new PrecacheController({ cacheName: `cardwright-studio-${self.registration.scope}` });
const studioCache = (): Promise<Cache> => caches.open(studio.strategy.cacheName);

async function keepStudio(): Promise<void> {
  const cache = await studioCache();
  for (const [url, key] of studio.getURLsToCacheKeys()) {
    if (await cache.match(key)) continue;
    const response = await fetch(url, { cache: 'no-cache', integrity: studio.getIntegrityForCacheKey(key) });
    if (!response.ok) throw new Error(`${url} could not be fetched.`);
    await cache.put(key, response);
  }
}

/** A Studio that worked offline goes on doing so in the next version. */
async function renewStudio(): Promise<void> {
  if ((await (await studioCache()).keys()).length > 0) await keepStudio();
}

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
studio.addToCacheList(self.kept.studio);
registerRoute(new PrecacheRoute(studio));
registerRoute(({ url }) => isPage(url), createHandlerBoundToURL(self.kept.page));
clientsClaim();
self.oninstall = (event) => event.waitUntil(renewStudio());
self.onactivate = (event) => void studio.activate(event);
self.onmessage = (event) => event.waitUntil(event.data === 'take over' ? takeOver(event.ports[0]) : keepStudio());
