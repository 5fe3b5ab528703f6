import { createRequire } from 'node:module';

export type IconSet = ReadonlyMap<string, { readonly body: string }>;

let icons: IconSet | undefined;

/** Every icon by name. The set is large, so it is read on first use. */
export function loadIcons(): IconSet {
  icons ??= new Map(Object.entries(createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons));
  return icons;
}
