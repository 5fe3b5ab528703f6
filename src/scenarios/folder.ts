import { InputError } from '../core/errors.ts';
import { decode } from '../sheets/csv.ts';
import { FileError } from '../sheets/limits.ts';
import type { ImageFolder } from '../sheets/pictures.ts';
import type { ScenarioFile } from './scenarios.ts';

/** Hidden files, and what editors and file browsers leave behind. */
const LITTER = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

async function readFile(folder: ImageFolder, name: string): Promise<ScenarioFile> {
  try {
    if (!/\.txt$/i.test(name))
      throw new FileError('scenarios are plain text files ending in .txt. Rename or move this.');
    return { name, text: decode(await folder.read(name), 'Save it as plain text.') };
  } catch (error) {
    throw error instanceof FileError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** The files in the game's `scenarios` folder, and a `scenarios.txt` beside its sheets. */
export function readScenarioFiles(folder: ImageFolder): Promise<ScenarioFile[]> {
  const inner = folder.find('scenarios');
  const listed = inner === undefined ? [] : folder.list(inner).filter((name) => !LITTER.test(name));
  const names = [folder.find('scenarios.txt') ?? [], listed.map((name) => `${inner}/${name}`)].flat();
  return Promise.all(names.map((name) => readFile(folder, name)));
}
