/**
 * The entry of a shared file. The one script is both the page and each of its workers, so the engine is held once.
 * scripts/player.mjs builds it.
 */
import { type GameListing, LIST_PATH } from '../../server/published.ts';
import { unwrap } from '../../share/parcel.ts';
import { holdFiles } from '../fetch-text.ts';
import { gameLink } from '../router.ts';

/** Set by player.html. */
declare const unpacked: { readonly code: string; readonly games: string };

const WORKERS = import.meta.glob(['../**/*-worker.ts', '!../studio/**']);

function startPage(): void {
  const script = URL.createObjectURL(new Blob([unpacked.code], { type: 'text/javascript' }));
  Object.assign(globalThis, { startWorker: (name: string) => new Worker(script, { name }) });
  const files = unwrap(JSON.parse(unpacked.games));
  holdFiles(files);
  const games = files[LIST_PATH] as GameListing[];
  if (games.length === 1 && location.hash === '') history.replaceState(null, '', gameLink(games[0].id));
  void import('../main.tsx');
}

if ('document' in globalThis) startPage();
else void WORKERS[`../${self.name}`]();
