import { InputError } from '../../../core/errors.ts';
import { counted } from '../../../core/words.ts';
import { FileError } from '../../../sheets/limits.ts';
import type { GivenFile } from '../project/import.ts';

const MOST_FILES = 60_000;

export function givenFile(file: File, name: string = file.webkitRelativePath || file.name): GivenFile {
  const unreadable = (): never => {
    throw new FileError('this file cannot be read. Close it in other programs, and choose it again.');
  };
  return { name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer().catch(unreadable)) };
}

async function gather(entry: FileSystemEntry, found: GivenFile[]): Promise<void> {
  if (found.length > MOST_FILES) {
    throw new InputError(`This folder holds more than ${counted(MOST_FILES, 'file')}. Choose the game's own folder.`);
  }
  if (entry.name.startsWith('.')) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push(givenFile(file, entry.fullPath.slice(1)));
    return;
  }
  // A folder's entries come in batches, of which the last is empty.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, found);
  }
}

/** The files of a drop, with those inside its folders. Call it during the event, as the browser then forgets them. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<GivenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files].map((file) => givenFile(file));
  const found: GivenFile[] = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}
