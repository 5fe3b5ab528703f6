import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { nodeMachine } from '../print/node-machine.ts';
import { loadSharedTrophies } from '../profile/trophies/load.ts';
import { appFolder, openGames } from '../server/serve.ts';
import { ServedTrophies } from '../server/served-trophies.ts';
import { sharedPage, TEMPLATE_PATH } from './page.ts';

export interface ShareOptions {
  /** Told of a tutorial that is left out. Writes to standard error unless given. */
  readonly report?: (message: string) => void;
}

/**
 * One HTML page that plays the games offline. Each is a bundled game's id, a folder or a workbook. Throws an
 * `InputError` if one has an error.
 */
export async function share(names: readonly string[], { report = console.error }: ShareOptions = {}): Promise<string> {
  if (names.length === 0) throw new InputError('Name at least one game to share.');
  const served = await openGames(names, report);
  const common = new ServedTrophies(await loadSharedTrophies());
  const files = new Map([common, ...served.map(({ trophies }) => trophies)].flatMap((each) => [...each.files]));
  const games = served.map((one) => ({ id: one.id, game: one.game, ...one.published(common) }));
  return sharedPage(games, {
    template: await readFile(join(appFolder(), TEMPLATE_PATH), 'utf8'),
    convert: nodeMachine.convert,
    async trophyPicture(address) {
      const file = files.get(address);
      return `data:${file?.type};base64,${Buffer.from((await file?.body()) ?? '').toString('base64')}`;
    },
  });
}
