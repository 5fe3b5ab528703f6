import iconsUrl from '@iconify-json/game-icons/icons.json?url';
import type { IconSet } from '../../../sheets/pictures.ts';
import { fetchFile } from '../../fetch-text.ts';

let icons: Promise<IconSet> | undefined;

/** Every icon by name. The set is large, so it is fetched when a project first needs it. */
export function fetchIcons(): Promise<IconSet> {
  icons ??= fetchFile(iconsUrl).then(async (response) => new Map(Object.entries((await response.json()).icons)));
  icons.catch(() => {
    icons = undefined;
  });
  return icons;
}
