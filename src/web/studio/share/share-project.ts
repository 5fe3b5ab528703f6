import { fileStem } from '../../../print/file-names.ts';
import { inspect, type StoredCollection } from '../../../profile/trophies/inspect.ts';
import { SHARED } from '../../../profile/trophies/trophy.ts';
import { type ShownCollection, TROPHIES_PATH } from '../../../server/published.ts';
import { keyed } from '../../../share/keys.ts';
import { sharedPage, TEMPLATE_PATH } from '../../../share/page.ts';
import { tutorialsOf } from '../../../tutorial/check.ts';
import { fetchFile, fetchText } from '../../fetch-text.ts';
import { browserMachine } from '../print/browser-machine.ts';
import { readableFolder } from '../project/check.ts';
import type { GoodGame } from '../project/checker.ts';

export interface SharedProject {
  readonly name: string;
  readonly page: string;
  /** Why any tutorial or trophy is left out. */
  readonly warnings: readonly string[];
}

/** The collection as a page shows it. Its pictures and shapes are added to `files`, by address. */
async function shown(stored: StoredCollection, files: Map<string, Blob>): Promise<ShownCollection> {
  const { figures, trophies, ...collection } = stored;
  const addressed = trophies.map(async (trophy, at) => {
    const [figure, picture, shape] = [figures[at], `own/${at}`, `own/${at}.json`];
    if (!('obj' in figure)) {
      files.set(picture, new Blob([figure.bytes as BlobPart], { type: figure.type }));
      return { ...trophy, picture };
    }
    const { stillOf } = await import('../../../art/model/still.ts');
    files.set(picture, new Blob([stillOf(figure) as BlobPart], { type: 'image/png' }));
    files.set(shape, new Blob([JSON.stringify(figure)]));
    return { ...trophy, picture, shape };
  });
  return { ...collection, trophies: await Promise.all(addressed) };
}

/** A friend's record is filed under the share id, or else the project's, so it carries over to each later version. */
export async function shareProject(id: string, { game, pictures, files }: GoodGame): Promise<SharedProject> {
  const folder = readableFolder(files);
  const [template, served, { tutorials, problems }, own] = await Promise.all([
    fetchText(TEMPLATE_PATH),
    fetchText(TROPHIES_PATH),
    tutorialsOf(folder, game),
    inspect(folder, id, game),
  ]);
  const trophies = (JSON.parse(served) as ShownCollection[]).filter((collection) => collection.id === SHARED);
  const ownFiles = new Map<string, Blob>();
  if (own.collection !== undefined) trophies.push(await shown(own.collection, ownFiles));
  const games = keyed([{ id: 'game', key: id, game, pictures, tutorials, trophies }], () => game.shareId || id);
  const page = await sharedPage(games, {
    template,
    convert: browserMachine.convert,
    trophyFile: async (address) => ownFiles.get(address) ?? (await fetchFile(address)).blob(),
  });
  const warnings = [...problems, ...own.problems].map(({ message }) => message);
  return { name: `${fileStem(game.title, 'game')}.html`, page, warnings };
}
