import { InputError } from '../../../core/errors.ts';
import { problemAt } from '../../../core/source.ts';
import { unzipFiles } from '../../../sheets/archive.ts';
import { errorOf, GAME_SHEETS } from '../../../sheets/compile.ts';
import { checkFileSize, FileError, MOST_UNZIPPED_BYTES } from '../../../sheets/limits.ts';
import { mediaType } from '../../../sheets/pictures.ts';
import { type GameFile, isRequiredTable, kindOf, readSource, stemOf } from '../../../sheets/read.ts';
import { adopt, type Content, type OtherFiles } from './content.ts';

/** A file that was dropped or picked. `name` is its path, with `/` between folders. */
export interface GivenFile extends GameFile {
  readonly size: number;
}

/** One table, for the importer, and the images that came with it. */
export interface LoneTable {
  readonly table: GameFile;
  readonly images: OtherFiles;
}

/** A game comes with what was left unread, and why. */
export type Arrival = { readonly content: Content; readonly remarks: readonly string[] } | LoneTable;

/** Hidden files and folders, lock files, and what file browsers leave behind. */
const LITTER = /(^|\/)(\.|~\$|__MACOSX\/|(desktop\.ini|thumbs\.db)$)/i;

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const depthOf = ({ name }: GivenFile): number => name.split('/').length;

/** Puts a file's name before what is wrong with it. */
export async function naming<Result>(name: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new InputError(problemAt('error', error.message, { name, file: name, row: error.row }).message);
  }
}

async function unpack(given: readonly GivenFile[]): Promise<GivenFile[]> {
  const files = given.filter(({ name }) => !LITTER.test(name));
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_UNZIPPED_BYTES) {
    throw new InputError("These files are larger than the limit of 200 MB in all. Choose only the game's own.");
  }
  if (files.length !== 1 || !/\.zip$/i.test(files[0].name)) return files;
  const inside = await naming(files[0].name, async () => unzipFiles(await files[0].read()));
  return [...inside].flatMap(([name, bytes]) =>
    LITTER.test(name) ? [] : { name, size: bytes.length, read: async () => bytes },
  );
}

/** The files of the outermost folder that holds sheets, by their paths from it. */
function fromGameFolder(files: readonly GivenFile[]): GivenFile[] {
  const sheets = files.filter(({ name }) => kindOf(baseName(name))).toSorted((a, b) => depthOf(a) - depthOf(b));
  const games = sheets.filter(({ name }) => isRequiredTable(baseName(name)) || kindOf(baseName(name)) === 'workbook');
  const [top] = games.length > 0 ? games : sheets;
  const folderOf = ({ name }: GivenFile): string => name.slice(0, name.lastIndexOf('/') + 1);
  const folder = folderOf(top ?? files[0]);
  if (games.some((game) => depthOf(game) === depthOf(top) && folderOf(game) !== folder)) {
    throw new InputError('These folders hold more than one game. Choose the folder of one.');
  }
  return files.flatMap((file) =>
    file.name.startsWith(folder) ? { ...file, name: file.name.slice(folder.length) } : [],
  );
}

function limited(file: GivenFile): GameFile {
  return {
    name: file.name,
    async read(): Promise<Uint8Array> {
      checkFileSize(file.size);
      return file.read();
    },
  };
}

async function readAll(files: readonly GameFile[]): Promise<OtherFiles> {
  const read = new Map<string, Uint8Array>();
  for (const file of files) read.set(file.name, await naming(file.name, file.read));
  return read;
}

/** Works out what some files, a folder or a zip amount to. Throws an `InputError` if they cannot be read. */
export async function readArrival(given: readonly GivenFile[]): Promise<Arrival> {
  const unpacked = await unpack(given);
  if (unpacked.length === 0) throw new InputError('There is nothing here to open. Choose a workbook or CSV files.');
  const files = fromGameFolder(unpacked).map(limited);
  const sheetFiles = files.filter(({ name }) => !name.includes('/') && kindOf(name));
  const [lone] = sheetFiles.length === 0 ? files.filter(({ name }) => /\.txt$/i.test(name)) : sheetFiles;
  if (lone === undefined) {
    throw new InputError('There is no spreadsheet here. Choose a workbook (.xlsx), CSV files, or a zip of them.');
  }
  const asTable = async (): Promise<LoneTable> => ({
    table: lone,
    images: await readAll(files.filter(({ name }) => mediaType(name) !== undefined)),
  });
  if (sheetFiles.length <= 1 && kindOf(lone.name) !== 'workbook' && stemOf(lone.name) !== 'settings') {
    return asTable();
  }
  if (
    sheetFiles.filter(({ name }) => kindOf(name) === 'workbook').length > 1 &&
    !sheetFiles.some(({ name }) => isRequiredTable(name))
  ) {
    throw new InputError('There is more than one workbook here. Choose one, with any images that it uses.');
  }
  const { source, problems } = await readSource(sheetFiles);
  if (source === undefined) throw errorOf(problems);
  const known = source.sheets.filter(({ name }) => GAME_SHEETS.includes(name)).map(({ name }) => name);
  if (sheetFiles.length === 1 && known.every((name) => name === 'cards')) return asTable();
  if (known.length === 0) {
    throw new InputError(
      "None of these files is a game's settings or cards. To make a game from a table, choose just one.",
    );
  }
  const remarks = problems.map(({ message }) => message);
  // A table beside a workbook is not read, and is kept as a file unless it could be taken for one of the sheets.
  const isSpare = ({ name }: GameFile): boolean =>
    kindOf(name) === 'table' && ![...GAME_SHEETS, ...source.sheets.map((sheet) => sheet.name)].includes(stemOf(name));
  const others = await readAll(files.filter((one) => !sheetFiles.includes(one) || isSpare(one)));
  return { content: { source: adopt(source), files: others }, remarks };
}
