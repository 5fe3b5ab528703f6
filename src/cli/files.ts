import { readFile, writeFile } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';

function refusal(
  action: string,
  path: string,
  advice: Record<string, string>,
): (error: NodeJS.ErrnoException) => never {
  const known: Record<string, string> = { EISDIR: 'It is a folder. Name a file.', ...advice };
  return (error) => {
    throw new InputError(`Cannot ${action} "${path}". ${known[error.code ?? ''] ?? error.message}`);
  };
}

export function readText(path: string): Promise<string> {
  return readFile(path)
    .then((bytes) => new TextDecoder().decode(bytes))
    .catch(refusal('read', path, { ENOENT: 'There is no such file. Check its name and folder.' }));
}

/** Refuses to replace a file unless `force` is set. */
export function writeText(path: string, text: string, force: boolean): Promise<void> {
  const advice = {
    EEXIST: 'It already exists. Choose another name, or add --force to replace it.',
    ENOENT: 'Its folder does not exist. Make the folder first.',
  };
  return writeFile(path, text, { flag: force ? 'w' : 'wx' }).catch(refusal('write', path, advice));
}
