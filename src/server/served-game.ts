import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Game } from '../core/game.ts';
import { gameKey } from '../profile/game-key.ts';
import { loadOwnTrophies } from '../profile/trophies/load.ts';
import { checkGame, gamePath, type IllustratedGame, loadIllustratedGame } from '../sheets/load.ts';
import { TROPHY_FOLDER, TROPHY_LIST } from '../sheets/trophy-files.ts';
import { checkTutorials, TUTORIAL_FILE } from '../tutorial/load.ts';
import type { Tutorial } from '../tutorial/tutorial.ts';
import { listingOf } from './cover.ts';
import type { GameListing, PublishedGame } from './published.ts';
import { ServedTrophies } from './served-trophies.ts';

async function stampOfFiles(path: string): Promise<string> {
  const names = await readdir(path).catch(() => ['']);
  const stamps = names.map(async (name) => {
    const file = await stat(join(path, name)).catch(() => undefined);
    return [name, file?.mtimeMs, file?.size];
  });
  return JSON.stringify(await Promise.all(stamps));
}

/** Changes whenever the workbook, any file in the folder, or a trophy is saved, added or removed. */
async function stampOf(path: string): Promise<string> {
  const folder = (await stat(path).catch(() => undefined))?.isFile() ? dirname(path) : path;
  const watched = [path, join(folder, TROPHY_LIST), join(folder, TROPHY_FOLDER), join(folder, TUTORIAL_FILE)];
  return (await Promise.all(watched.map(stampOfFiles))).join();
}

/** A game that follows its sheets, and holds on to the last version without errors. */
export class ServedGame {
  #checking: Promise<void> = Promise.resolve();
  #tutorials: readonly Tutorial[] = [];

  private constructor(
    readonly id: string,
    private readonly key: string,
    private readonly path: string,
    private stamp: string,
    public game: IllustratedGame,
    /** Its own. */
    public trophies: ServedTrophies,
    private readonly report: (message: string) => void,
  ) {}

  /** Throws an `InputError` if the game has an error to begin with. */
  static async open(id: string, nameOrPath: string, report: (message: string) => void): Promise<ServedGame> {
    const path = gamePath(nameOrPath);
    const [stamp, game] = [await stampOf(path), await loadIllustratedGame(nameOrPath)];
    const trophies = new ServedTrophies(await loadOwnTrophies(path, game));
    const served = new ServedGame(id, gameKey(path), path, stamp, game, trophies, report);
    await served.#takeTutorials(game);
    return served;
  }

  /** A fault in a tutorial is reported, and never stops the game from being played. */
  async #takeTutorials(game: Game): Promise<void> {
    const { tutorials, problems } = await checkTutorials(this.path, game);
    this.#tutorials = tutorials;
    if (problems.length > 0) this.report(problems.map(({ message }) => message).join('\n'));
  }

  /** Reads the sheets again if they have been saved since. Calls take turns, so each save is reported once. */
  refresh(): Promise<void> {
    this.#checking = this.#checking.then(() => this.#reload()).catch((error: Error) => this.#keep([error.message]));
    return this.#checking;
  }

  async #reload(): Promise<void> {
    const stamp = await stampOf(this.path);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    const { game, pictures, problems } = await checkGame(this.path);
    const messages = problems.map(({ message }) => message);
    if (game === undefined || pictures === undefined) return this.#keep(messages);
    this.trophies = new ServedTrophies(await loadOwnTrophies(this.path, game));
    await this.#takeTutorials(game);
    this.game = { ...game, pictures };
    this.report([`Reloaded ${game.title}. The next match uses the saved sheets.`, ...messages].join('\n'));
  }

  #keep(problems: readonly string[]): void {
    const heading = `${this.game.title} was not reloaded, and stays as it was until you fix this and save again:`;
    this.report([heading, ...problems].join('\n'));
  }

  listing(): GameListing {
    return listingOf(this.id, this.key, this.game, this.game.pictures);
  }

  published(shared: ServedTrophies): PublishedGame {
    const trophies = [...shared.shown, ...this.trophies.shown];
    return {
      key: this.key,
      source: this.game.source,
      pictures: this.game.pictures,
      trophies,
      tutorials: this.#tutorials,
    };
  }
}
