import { loadIcons } from './icons.ts';

/** The build puts the list itself in this file's place, so that checking a name need not read every picture. */
export function iconNames(): readonly string[] {
  return [...loadIcons().keys()];
}
