import { fileStem } from '../../../print/file-names.ts';
import { inspect, type StoredCollection } from '../../../profile/trophies/inspect.ts';
import { SHARED } from '../../../profile/trophies/trophy.ts';
import { type ShownCollection, TROPHIES_PATH } from '../../../server/published.ts';
import { sharedPage, TEMPLATE_PATH } from '../../../share/page.ts';
import { base64 } from '../../../sheets/pictures.ts';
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

function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${base64(bytes)}`;
}

/** The collection with each picture in place, as a data URL. */
async function withPictures({ figures, trophies, ...collection }: StoredCollection): Promise<ShownCollection> {
  const shown = trophies.map(async (trophy, at) => {
    const figure = figures[at];
    const { type, bytes } =
      'obj' in figure
        ? { type: 'image/png', bytes: (await import('../../../art/model/still.ts')).stillOf(figure) }
        : figure;
    return { ...trophy, picture: dataUrl(type, bytes) };
  });
  return { ...collection, trophies: await Promise.all(shown) };
}

async function trophyPicture(address: string): Promise<string> {
  if (address.startsWith('data:')) return address;
  const blob = await (await fetchFile(address)).blob();
  return dataUrl(blob.type, new Uint8Array(await blob.arrayBuffer()));
}

/** A friend's record is filed under the project's id, so it carries over to each later version that they are sent. */
export async function shareProject(id: string, { game, pictures, files }: GoodGame): Promise<SharedProject> {
  const key = `shared@${id}`;
  const folder = readableFolder(files);
  const [template, served, { tutorials, problems }, own] = await Promise.all([
    fetchText(TEMPLATE_PATH),
    fetchText(TROPHIES_PATH),
    tutorialsOf(folder, game),
    inspect(folder, key, game),
  ]);
  const trophies = (JSON.parse(served) as ShownCollection[]).filter((collection) => collection.id === SHARED);
  if (own.collection !== undefined) trophies.push(await withPictures(own.collection));
  const page = await sharedPage([{ id: 'game', key, game, pictures, tutorials, trophies }], {
    template,
    convert: browserMachine.convert,
    trophyPicture,
  });
  const warnings = [...problems, ...own.problems].map(({ message }) => message);
  return { name: `${fileStem(game.title, 'game')}.html`, page, warnings };
}
