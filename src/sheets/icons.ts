import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { IconSet } from './pictures.ts';

let icons: IconSet | undefined;

/** Every icon by name. The set is large, so it is read on first use. */
export function loadIcons(): IconSet {
  const path = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  icons ??= new Map(Object.entries(JSON.parse(readFileSync(path, 'latin1')).icons));
  return icons;
}
