import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeXml } from '../../art/svg.ts';
import { nodeMachine } from '../../print/node-machine.ts';
import { STARTERS_PATH, starterPath } from '../../server/published.ts';
import { appFolder, openGames } from '../../server/serve.ts';
import { bundledGames } from '../../sheets/load.ts';
import type { Files } from '../../sheets/write.ts';
import { type Edition, editionTag, LICENCES_PATH, PAGE_PATH } from '../edition.ts';
import type { Gathered } from '../gather.ts';
import { keyed } from '../keys.ts';
import { publishedFiles, type SharedGame, TEMPLATE_PATH, titleOf } from '../page.ts';

type Entry = readonly [path: string, content: Uint8Array | string];

async function builtFiles(): Promise<Entry[]> {
  const folder = appFolder();
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  // Any browser that can run the app takes the WOFF2 twin.
  const paths = [TEMPLATE_PATH, LICENCES_PATH, ...assets.filter((path) => !path.endsWith('.woff'))];
  return Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path))] as const));
}

/** What the Studio offers to copy: the bundled games, and never a designer's, whose folder is their own affair. */
async function starterFiles({ served }: Gathered): Promise<Entry[]> {
  const opened = bundledGames().map(
    async ({ id, folder }) => served.find(({ key }) => key === id) ?? (await openGames([folder], console.error))[0],
  );
  const starters = await Promise.all(opened);
  const archives = starters.map(async (game) => [starterPath(game.id), await game.archive(true)] as const);
  return [[STARTERS_PATH, JSON.stringify(starters.map((game) => game.listing()))], ...(await Promise.all(archives))];
}

/** A site may be built on any computer, so where a designer's game is kept has no part in this. */
function lastingId({ key, game }: SharedGame): string {
  return bundledGames().some(({ id }) => id === key) ? '' : game.shareId || `${game.ruleset} ${game.title}`;
}

/** The app, with all that a server would work out for it, as plain files. `tags` are added to its page's head. */
export async function staticApp(gathered: Gathered, edition: Edition, tags: readonly string[] = []): Promise<Files> {
  const { games, trophyFiles } = gathered;
  const head = [`<title>${escapeXml(titleOf(games))}</title>`, editionTag(edition, games), ...tags].join('\n    ');
  const page = (await readFile(join(appFolder(), PAGE_PATH), 'utf8')).replace(/<title>.*<\/title>/, () => head);
  const published = Object.entries(await publishedFiles(keyed(games, lastingId), nodeMachine));
  const trophies = [...trophyFiles].map(
    async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const,
  );
  return new Map([
    ...(await builtFiles()),
    ...(await Promise.all(trophies)),
    ...(await starterFiles(gathered)),
    ...published.map(([path, value]): Entry => [path, JSON.stringify(value)]),
    [PAGE_PATH, page],
  ]);
}
