import { type ShownCollection, TROPHIES_PATH } from '../../server/published.ts';
import { fetchText } from '../fetch-text.ts';
import { useLoaded } from '../use-loaded.ts';

/** The shared collection, and those of the games being served. */
export function useCollections(): readonly ShownCollection[] | undefined {
  return useLoaded(async () => JSON.parse(await fetchText(TROPHIES_PATH)) as ShownCollection[]);
}
