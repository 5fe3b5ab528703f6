import type { Game } from '../../core/game.ts';
import { outsideFolder } from '../../core/reading/book.ts';
import { isError, type Problem, problemAt } from '../../core/source.ts';
import { fold, quote, unknown } from '../../core/words.ts';
import { decode } from '../../sheets/csv.ts';
import { FileError } from '../../sheets/limits.ts';
import { type ImageFolder, mediaType } from '../../sheets/pictures.ts';
import { findTrophyFile, startOf, TROPHY_FOLDER, TROPHY_LIST } from '../../sheets/trophy-files.ts';
import { type Complain, placeOf, readList } from './list.ts';
import { libraryOf, type Material, type Model, readMaterials, readModel } from './obj.ts';
import type { Collection, Trophy } from './trophy.ts';

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_BYTES_IN_ALL = 20 * MOST_BYTES;

export type Figure = Model | { readonly type: string; readonly bytes: Uint8Array };

export interface StoredCollection extends Collection {
  /** One for each trophy, in order. */
  readonly figures: readonly Figure[];
}

export interface CheckedTrophies {
  /** Absent if there is no list, or if it has an error. */
  readonly collection?: StoredCollection;
  readonly problems: readonly Problem[];
}

/** The files of one collection, within its limits. Each method may throw a `FileError`. */
class Files {
  #bytes = 0;

  constructor(private readonly folder: ImageFolder) {}

  async read(path: string): Promise<Uint8Array> {
    if (this.#bytes > MOST_BYTES_IN_ALL) throw new FileError('the files before it are over 100 MB in all. Use less.');
    const bytes = await this.folder.read(path);
    this.#bytes += bytes.length;
    if (bytes.length > MOST_BYTES) throw new FileError('this file is larger than the limit of 5 MB. Make it smaller.');
    if (bytes.length === 0) throw new FileError('this file is empty. Save it again.');
    return bytes;
  }

  /** Of a file that a program wrote. */
  async #text(path: string): Promise<string> {
    return new TextDecoder().decode(await this.read(path));
  }

  async figure(typed: string, isModel: boolean, warn: (message: string) => void): Promise<Figure> {
    if (isOutside(typed)) throw new FileError(outsideFolder(typed));
    const type = isModel ? /\.obj$/i.exec(typed)?.[0] : mediaType(typed);
    if (!type) throw new FileError(`this is not ${isModel ? 'an .obj file' : 'a png, jpg, webp, gif or svg image'}.`);
    const path = findTrophyFile(this.folder, typed);
    if (path === undefined) {
      throw new FileError(`there is no such file. Put it beside the list, or in a folder called ${TROPHY_FOLDER}.`);
    }
    if (!isModel) return { type, bytes: await this.read(path) };
    const obj = await this.#text(path);
    return readModel(obj, await this.#materials(path, libraryOf(obj), warn));
  }

  async #materials(model: string, typed = '', warn: (message: string) => void): Promise<Map<string, Material>> {
    if (typed === '') return new Map();
    try {
      const path = isOutside(typed) ? undefined : this.folder.find(startOf(model) + typed);
      if (path === undefined) throw new FileError('there is no such file beside the model.');
      return readMaterials(await this.#text(path));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      warn(`its colours are in ${quote(typed)}: ${error.message} It is shown without them for now.`);
      return new Map();
    }
  }
}

function isOutside(typed: string): boolean {
  return /^([/\\]|[a-z]+:)/i.test(typed) || typed.split(/[/\\]/).includes('..');
}

/** A deed that names what its game lacks could never be done. */
function checkNames(trophy: Trophy, game: Game, complain: Complain): void {
  const cards = game.cards.map(({ id }) => fold(id));
  const known = { mode: game.modes.map(({ id }) => id), played: cards, deck: cards };
  for (const field of ['mode', 'played', 'deck'] as const) {
    for (const name of trophy.deed?.[field]?.filter((one) => !known[field].includes(one)) ?? []) {
      complain(placeOf(trophy, `deed.${field}`), unknown(field === 'mode' ? field : 'card id', name, known[field]));
    }
  }
  if (trophy.deed?.game) complain(placeOf(trophy, 'deed.game'), "a game's own deeds count only in it. Remove this.");
}

export async function inspect(folder: ImageFolder, id: string, game?: Game): Promise<CheckedTrophies> {
  const file = folder.find(TROPHY_LIST);
  if (file === undefined) return { problems: [] };
  const problems: Problem[] = [];
  const report = (place: string, message: string, severity: Problem['severity'] = 'error'): void => {
    problems.push(problemAt(severity, message, { name: 'trophies', file, column: place || null }));
  };
  const orReport = <Value>(reading: Promise<Value>, place: string, start = ''): Promise<Value | undefined> =>
    reading.catch((error) => {
      if (!(error instanceof FileError)) throw error;
      return void report(place, start + error.message);
    });

  const files = new Files(folder);
  const listing = files.read(file).then((bytes) => readList(decode(bytes, 'Save it as plain text.'), report));
  const trophies = (await orReport(listing, '')) ?? [];
  const figures: Figure[] = [];
  for (const trophy of trophies) {
    const { model, sprite = '' } = trophy;
    const place = placeOf(trophy, model === undefined ? 'sprite' : 'model');
    const reading = files.figure(model ?? sprite, model !== undefined, (text) => report(place, text, 'warning'));
    const figure = await orReport(reading, place, `${quote(model ?? sprite)}: `);
    if (figure !== undefined) figures.push(figure);
    if (game !== undefined) checkNames(trophy, game, report);
  }
  if (problems.some(isError) || trophies.length === 0) return { problems };
  return { collection: { id, title: game?.title ?? 'Cardwright', trophies, figures }, problems };
}
