import { InputError } from '../core/errors.ts';
import { loadSharedTrophies } from '../profile/trophies/load.ts';
import { openGames } from '../server/serve.ts';
import type { ServedGame } from '../server/served-game.ts';
import { ServedTrophies } from '../server/served-trophies.ts';
import type { SharedGame } from './page.ts';

export interface ShareOptions {
  /** Told of a tutorial that is left out. Writes to standard error unless given. */
  readonly report?: (message: string) => void;
}

/** Games read from disk, ready to be made into any edition. */
export interface Gathered {
  readonly served: readonly ServedGame[];
  readonly games: readonly SharedGame[];
  /** Every trophy's picture and shape, by address. */
  readonly trophyFiles: ReadonlyMap<string, Blob>;
}

export async function gather(
  names: readonly string[],
  { report = console.error }: ShareOptions = {},
): Promise<Gathered> {
  if (names.length === 0) throw new InputError('Name at least one game to share.');
  const served = await openGames(names, report);
  const common = new ServedTrophies(await loadSharedTrophies());
  const files = [common, ...served.map(({ trophies }) => trophies)].flatMap((each) => [...each.files]);
  const blobs = files.map(
    async ([address, { type, body }]) => [address, new Blob([(await body()) as BlobPart], { type })] as const,
  );
  return {
    served,
    games: served.map((one) => ({ id: one.id, game: one.game, ...one.published(common) })),
    trophyFiles: new Map(await Promise.all(blobs)),
  };
}
