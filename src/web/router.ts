import { useMemo, useSyncExternalStore } from 'react';

/** `#/games/fantasy/deck?mode=quick` has the path `['games', 'fantasy', 'deck']`. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export const HOME = '#/';
export const CREDITS = '#/credits';

/** The address of one of a game's screens; with no screen, of its menu. */
export function gameLink(id: string, screen?: string, query?: URLSearchParams): string {
  return `#/games/${id}${screen ? `/${screen}` : ''}${query ? `?${query}` : ''}`;
}

/** `from` is the id of the game to come back to. */
export function settingsLink(from?: string): string {
  return from === undefined ? '#/settings' : `#/settings?${new URLSearchParams({ from })}`;
}

/** The address of the Studio's list of projects, or of one tab of a project. */
export function studioLink(project?: string, tab?: string, query?: URLSearchParams): string {
  return `#/${['studio', project, tab].filter(Boolean).join('/')}${query ? `?${query}` : ''}`;
}

/** The address of a room; with no code, of the screen that asks for one. */
export function joinLink(code?: string, screen?: 'replay'): string {
  return `#/${['join', code, screen].filter(Boolean).join('/')}`;
}

/** The address of the screen that makes a room for a game. */
export function hostLink(id: string): string {
  return `#/host/${id}`;
}

/** Where a visitor to the Trophy Room came from: a game's menu, or its result. With neither, from home. */
export interface Origin {
  readonly from?: string;
  readonly result?: boolean;
  /** The code of the room whose result it was. */
  readonly room?: string;
}

/** The address of the Trophy Room, or of one trophy's page. */
export function trophyLink({ from, result, room }: Origin = {}, collection?: string, number?: number): string {
  const fields = Object.entries({ in: collection, number, from, result, room }).filter(([, value]) => value);
  return `#/trophies?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/** The address of a trade; with no code, of the screen that begins one. */
export function tradeLink(code?: string): string {
  return code === undefined ? '#/trade' : `#/trade/${code}`;
}

export function go(link: string): void {
  location.assign(link);
}

/** As `go`, but the browser's Back button will not return to the present address. */
export function goInstead(link: string): void {
  history.replaceState(null, '', link);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [path, query] = hash.slice(1).split('?');
    return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query) };
  }, [hash]);
}
