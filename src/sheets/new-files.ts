import { randomUUID } from 'node:crypto';
import { access, constants, lstat, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { systemReason } from './folder.ts';
import type { Files } from './write.ts';

/** Runs `publish` with the path of a draft inside `folder`, and leaves no draft behind. */
async function withDraft(target: string, folder: string, publish: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(folder, `.draft-${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await publish(draft).finally(() => rm(draft, { recursive: true, force: true }));
  } catch (error) {
    throw unwritable(target, error);
  }
}

function unwritable(path: string, error: unknown): InputError {
  return new InputError(`"${path}" cannot be written (${systemReason(error)}). Choose another place.`);
}

function alreadyThere(path: string): InputError {
  return new InputError(`"${path}" already exists. Choose another name, or remove it first.`);
}

/** Writes a file whole or not at all. Throws an `InputError` if the path is taken. */
export async function writeNewFile(path: string, content: Uint8Array | string): Promise<void> {
  await withDraft(path, dirname(resolve(path)), async (draft) => {
    await writeFile(draft, content);
    // Claiming the name first is what keeps the rename from replacing someone's file.
    await writeFile(path, '', { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EEXIST' ? alreadyThere(path) : error;
    });
    await rename(draft, path);
  });
}

/** Writes a file whole or not at all, in place of any that is there. */
export async function replaceFile(path: string, content: Uint8Array | string): Promise<void> {
  await withDraft(path, dirname(resolve(path)), async (draft) => {
    await writeFile(draft, content);
    await rename(draft, path);
  });
}

/** Refuses now what `writeNewFolder` would refuse later. Tells whether an empty folder is there already. */
export async function requireFreeFolder(path: string): Promise<boolean> {
  let nearest = resolve(path);
  while (!(await lstat(nearest).catch(() => undefined)) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const exists = nearest === resolve(path);
  if (exists && (await readdir(path).catch(() => undefined))?.length !== 0) throw alreadyThere(path);
  await access(join(nearest, sep), constants.W_OK).catch((error: unknown) => {
    throw unwritable(path, error);
  });
  return exists;
}

/** Writes a folder whole or not at all. Throws an `InputError` if the path is anything but free or an empty folder. */
export async function writeNewFolder(path: string, files: Files): Promise<void> {
  const exists = await requireFreeFolder(path);
  await withDraft(path, exists ? path : dirname(resolve(path)), async (draft) => {
    await mkdir(draft);
    for (const [name, content] of files) {
      await mkdir(dirname(join(draft, name)), { recursive: true });
      await writeFile(join(draft, name), content);
    }
    // An empty folder is filled, not replaced: a shell may be standing in it.
    if (exists) for (const name of await readdir(draft)) await rename(join(draft, name), join(path, name));
    else await rename(draft, resolve(path));
  });
}
