import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nodeMachine } from '../print/node-machine.ts';
import { appFolder } from '../server/serve.ts';
import { type Gathered, gather, type ShareOptions } from './gather.ts';
import { keyed } from './keys.ts';
import { sharedPage, TEMPLATE_PATH } from './page.ts';

export type { ShareOptions };

export async function singleFile({ games, trophyFiles }: Gathered): Promise<string> {
  return sharedPage(
    keyed(games, ({ game }) => game.shareId),
    {
      template: await readFile(join(appFolder(), TEMPLATE_PATH), 'utf8'),
      convert: nodeMachine.convert,
      trophyFile: async (address) => trophyFiles.get(address) as Blob,
    },
  );
}

/**
 * One HTML page that plays the games offline. Each is a bundled game's id, a folder or a workbook. Throws an
 * `InputError` if one has an error.
 */
export async function share(names: readonly string[], options?: ShareOptions): Promise<string> {
  return singleFile(await gather(names, options));
}
