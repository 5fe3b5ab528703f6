import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { series } from '../../core/words.ts';
import { appFolder } from '../../server/serve.ts';
import type { Files } from '../../sheets/write.ts';
import { type Kept, type KeptFile, PAGE_PATH, SERVICE_WORKER_PATH } from '../edition.ts';
import { type Gathered, gather, type ShareOptions } from '../gather.ts';
import { titleOf } from '../page.ts';
import { earlierSite, replaceSite } from './folder.ts';
import { installFiles, installTags } from './manifest.ts';
import { staticApp } from './static-app.ts';

export interface WrittenSite {
  readonly path: string;
  /** How many. */
  readonly files: number;
  readonly bytes: number;
}

const ICON_PATH = 'icon.svg';
const NAMED_BY_CONTENT = /^(assets|trophies)\//;

/** Two thirds of a site's bytes, which no player needs: every icon, the print fonts, and what a project starts from. */
const STUDIO_ONLY = /^(starters\/|player\.html|assets\/(icons-.*\.json$|.*\.ttf$|(check|lab|print)-worker-))/;

const hashOf = (content: Uint8Array | string): Buffer => createHash('sha256').update(content).digest();

/**
 * A host that is half updated must not give a player a mixture of two versions. Games are checked against their hash.
 * The page cannot be, as some hosts add to it, so the worker takes a copy that is named by its content.
 */
async function offlineFiles(files: Files): Promise<Files> {
  const html = files.get(PAGE_PATH) as string;
  const page = `assets/page-${hashOf(html).toString('hex', 0, 8)}.html`;
  const entries = [...files, [page, html] as const].flatMap(([url, content]): KeptFile[] => {
    if (url === PAGE_PATH) return [];
    if (NAMED_BY_CONTENT.test(url)) return [{ url, revision: null }];
    const hash = hashOf(content);
    const integrity = url.endsWith('.json') ? `sha256-${hash.toString('base64')}` : undefined;
    return [{ url, revision: hash.toString('hex', 0, 8), integrity }];
  });
  const kept: Kept = {
    page,
    entries: entries.filter(({ url }) => !STUDIO_ONLY.test(url)),
    studio: entries.filter(({ url }) => STUDIO_ONLY.test(url)),
  };
  const worker = await readFile(join(appFolder(), SERVICE_WORKER_PATH), 'utf8');
  return new Map([
    [page, html],
    [SERVICE_WORKER_PATH, `self.kept = ${JSON.stringify(kept)};\n${worker}`],
  ]);
}

export async function siteFiles(gathered: Gathered): Promise<Files> {
  const { games } = gathered;
  const title = titleOf(games);
  const description = games.length === 1 ? games[0].game.description : series(games.map(({ game }) => game.title));
  const app = await staticApp(gathered, 'site', installTags(title));
  const icon = await readFile(join(appFolder(), ICON_PATH));
  const files = new Map([...app, ...(await installFiles(title, description, icon))]);
  return new Map([...files, ...(await offlineFiles(files))]);
}

/**
 * Writes an installable web app that plays the games offline, for any static host. `folder` must be new, empty or an
 * earlier site, which is replaced. Throws an `InputError` if it is not, or if a game has an error.
 */
export async function writeSite(
  names: readonly string[],
  folder: string,
  options?: ShareOptions,
): Promise<WrittenSite> {
  const earlier = await earlierSite(folder);
  const files = await siteFiles(await gather(names, options));
  await replaceSite(folder, files, earlier);
  const bytes = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  return { path: folder, files: files.size, bytes };
}
