/** The forms in which the app is handed out. Only `served`, from `cardwright serve`, has a Cardwright server behind it. */
export type Edition = 'served' | 'file' | 'site' | 'program';

export const PAGE_PATH = 'index.html';

/** Where the page finds every `Licence` of its build, relative to itself. */
export const LICENCES_PATH = 'licences.json';

/** What a page posts to, to stop the program that serves it. */
export const QUIT_PATH = 'quit';

/** Beside the page, so that it controls the site's folder and no other. */
export const SERVICE_WORKER_PATH = 'service-worker.js';

/** A package whose code or data is in the build. */
export interface Licence {
  readonly name: string;
  readonly version: string;
  /** Such as `MIT`. */
  readonly identifier: string;
  readonly text: string;
}

/** Tells a page its edition. With just one game, it opens at that game's menu. */
export function editionTag(edition: Edition, games: readonly { readonly id: string }[]): string {
  return `<meta name="edition" content="${edition}"${games.length === 1 ? ` data-game="${games[0].id}"` : ''} />`;
}

/** A file that is named by its content has no `revision`. */
export interface KeptFile {
  readonly url: string;
  readonly revision: string | null;
  readonly integrity?: string;
}

/** What a page may ask of its site's service worker. */
export type Errand = 'take over' | 'keep the studio';

/** What a site's service worker keeps for playing offline. */
export interface Kept {
  /** The entry that answers for the page. */
  readonly page: string;
  readonly entries: KeptFile[];
  /** Fetched only once the Studio has been opened. */
  readonly studio: KeptFile[];
}
