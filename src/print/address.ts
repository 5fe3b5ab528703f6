import { InputError } from '../core/errors.ts';
import { quote } from '../core/words.ts';

/** What comes before an image's name, given the web address or the full path of its folder. */
export function addressOf(folder: string): string {
  const typed = folder.trim().replace(/^"(.*)"$/, '$1');
  const within = `${typed.replace(/[/\\]+$/, '')}${typed.includes('\\') ? '\\' : '/'}`;
  if (/^(https?|file):\/\/./i.test(typed)) return within;
  // Tabletop Simulator writes a local path after this prefix as it is, with no percent signs.
  if (/^(\/|\\\\|[a-z]:[/\\])/i.test(typed)) return `file:///${within}`;
  throw new InputError(
    `Tabletop Simulator cannot find images in ${quote(typed)}. Give a folder's full path, or a web address that starts with https://.`,
  );
}
