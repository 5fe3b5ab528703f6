/** The page's side of the site's service worker. It never reloads unless the player asks. */
import { useSyncExternalStore } from 'react';
import { type Errand, SERVICE_WORKER_PATH } from '../../share/edition.ts';
import { refreshProfile } from '../profile/store.ts';
import { Watched } from '../watched.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

interface SiteState {
  /** Whether the games are stored, so that they open with no connection. */
  readonly isKept?: boolean;
  /** A new version, stored and waiting. */
  readonly update?: ServiceWorker;
  /** Whether the update was refused because the app is open elsewhere. */
  readonly hasOtherTabs?: boolean;
  /** The browser's offer to install the app. It can be taken up once. */
  readonly offer?: { prompt(): Promise<unknown> };
}

let state: SiteState = {};
const watched = new Watched();

function publish(changed: SiteState): void {
  state = { ...state, ...changed };
  watched.announce();
}

export function useSite(): SiteState {
  return useSyncExternalStore(watched.subscribe, () => state);
}

function follow(registration: ServiceWorkerRegistration): void {
  function look(): void {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting]) worker?.addEventListener('statechange', look);
    publish({ isKept: active !== null, update: (active && waiting) ?? undefined });
  }
  // With no connection it fails, and is tried again later.
  const check = (): void => void (document.hidden || registration.update().catch(() => undefined));
  registration.addEventListener('updatefound', look);
  look();
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

/** Call once. Where a browser allows no service worker, as over plain HTTP, the site still plays while online. */
export function keepOffline(): void {
  addEventListener('beforeinstallprompt', (event) => publish({ offer: event as Event & SiteState['offer'] }));
  addEventListener('appinstalled', () => publish({ offer: undefined }));
  addEventListener('load', () => navigator.serviceWorker?.register(SERVICE_WORKER_PATH).then(follow, console.warn));
}

/** Has the Studio's large files stored too. Outside a site no worker is ever ready, and nothing happens. */
export function keepStudioOffline(): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('keep the studio' satisfies Errand));
}

export function install(): void {
  void state.offer?.prompt();
  publish({ offer: undefined });
}

export async function applyUpdate(update: ServiceWorker): Promise<void> {
  // It takes its turn behind every save.
  await refreshProfile();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => publish({ hasOtherTabs: true });
  update.onstatechange = () => update.state === 'activated' && location.reload();
  update.postMessage('take over' satisfies Errand, [port2]);
}
