/** A site's folder, which may also hold the designer's own files, such as `.git` and `CNAME`. */
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { replaceFile, requireFreeFolder } from '../../sheets/new-files.ts';
import type { Files } from '../../sheets/write.ts';

/** Lists the files that were written, one a line, so that the next version removes those and no others. */
const LIST = 'cardwright-site.txt';
/** No path that matches can leave the folder. */
const OWN_PATH = /^([\w-]+\/)?[\w-][\w.-]*$/;

/** The files of the site that is in the folder. Throws an `InputError` if it holds something else. */
export async function earlierSite(folder: string): Promise<string[]> {
  const names: string[] = await readdir(folder).catch(() => []);
  if (names.includes(LIST))
    return (await readFile(join(folder, LIST), 'utf8')).split(/\r?\n/).filter((path) => OWN_PATH.test(path));
  if (names.length === 0) await requireFreeFolder(folder);
  if (names.every((name) => name.startsWith('.'))) return [];
  throw new InputError(`"${folder}" holds other files. Name a new or empty folder, or one that holds an earlier site.`);
}

/** Writes the files in their order. If it is cut short, the next call still knows the folder and all that is in it. */
export async function replaceSite(folder: string, files: Files, earlier: readonly string[]): Promise<void> {
  const list = (paths: readonly string[]): Promise<void> => replaceFile(join(folder, LIST), `${paths.join('\n')}\n`);
  const stale = earlier.filter((path) => !files.has(path));
  await list([...files.keys(), ...stale]);
  for (const [path, content] of files) await replaceFile(join(folder, path), content);
  for (const path of stale) await rm(join(folder, path), { force: true });
  await list([...files.keys()]);
}
