/**
 * The entry of a shared file. The one script is both the page and each of its workers, so the engine is held once.
 * scripts/editions.mjs builds it.
 */
import { LICENCES_PATH } from '../../share/edition.ts';
import { unwrap } from '../../share/parcel.ts';
import { holdFiles } from '../fetch-text.ts';

/** Set by player.html. */
declare const unpacked: Readonly<Record<'code' | 'games' | 'licences', string>>;

const WORKERS = import.meta.glob(['../**/*-worker.ts', '!../studio/**']);

function startPage(): void {
  const script = URL.createObjectURL(new Blob([unpacked.code], { type: 'text/javascript' }));
  Object.assign(globalThis, { startWorker: (name: string) => new Worker(script, { name }) });
  holdFiles({ ...unwrap(JSON.parse(unpacked.games)), [LICENCES_PATH]: JSON.parse(unpacked.licences) });
  void import('../main.tsx');
}

if ('document' in globalThis) startPage();
else void WORKERS[`../${self.name}`]();
