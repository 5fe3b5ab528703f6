import { strToU8, unzipSync, zipSync } from 'fflate';
import { FileError, MOST_UNZIPPED_BYTES } from './limits.ts';
import type { Files } from './write.ts';

/** Throws a `FileError` if a zip holds too much, without unpacking it. `noun` is what the message calls it. */
export function checkUnzippedSize(bytes: Uint8Array, noun: string): void {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  if (size > MOST_UNZIPPED_BYTES) throw new FileError(`unzipped, this ${noun} is larger than the limit of 200 MB.`);
}

export function zipFiles(files: Files): Uint8Array {
  const entries = [...files].map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content]);
  return zipSync(Object.fromEntries(entries));
}

/** A zip's files by path. Throws a `FileError` if it cannot be read. */
export function unzipFiles(bytes: Uint8Array): Map<string, Uint8Array> {
  try {
    checkUnzippedSize(bytes, 'zip');
    const entries = Object.entries(unzipSync(bytes)).map(([path, file]) => [path.replaceAll('\\', '/'), file] as const);
    return new Map(entries.filter(([path]) => !path.endsWith('/')));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('this is not a zip, or it is damaged or has a password. Unzip it, and choose its files.');
  }
}
