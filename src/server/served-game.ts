import { stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { counted } from '../core/words.ts';
import { gameKey } from '../profile/game-key.ts';
import { loadOwnTrophies } from '../profile/trophies/load.ts';
import { zipFiles } from '../sheets/archive.ts';
import { checkGame, gamePath, type IllustratedGame, loadIllustratedGame, loadStoredGame } from '../sheets/load.ts';
import { companionFiles, imageFiles } from '../sheets/save.ts';
import { sheetFiles } from '../sheets/write.ts';
import { checkTutorials } from '../tutorial/load.ts';
import type { Tutorial } from '../tutorial/tutorial.ts';
import { listingOf } from './cover.ts';
import type { GameListing, GameNews, PublishedGame } from './published.ts';
import { ServedTrophies } from './served-trophies.ts';
import { Stamp } from './stamp.ts';

/** How long a save that is refused gets to finish. Excel's moves the sheet away for a moment, and holds it locked. */
const SETTLE_MS = 250;
const MOST_PROBLEMS_SHOWN = 50;

/** A game that follows its sheets, and holds on to the last version without errors. */
export class ServedGame {
  #checking: Promise<void> = Promise.resolve();
  #tutorials: readonly Tutorial[] = [];
  #version = '';
  #refused = false;
  #problems: readonly string[] = [];

  private constructor(
    readonly id: string,
    readonly key: string,
    private readonly path: string,
    private readonly stamp: Stamp,
    public game: IllustratedGame,
    /** Its own. */
    public trophies: ServedTrophies,
    private readonly report: (message: string) => void,
  ) {}

  /** Throws an `InputError` if the game has an error to begin with. */
  static async open(id: string, nameOrPath: string, report: (message: string) => void): Promise<ServedGame> {
    const path = gamePath(nameOrPath);
    const stamp = new Stamp(
      path,
      await stat(path).then(
        (found) => found.isFile(),
        () => false,
      ),
    );
    await stamp.changed();
    const game = await loadIllustratedGame(nameOrPath);
    const trophies = new ServedTrophies(await loadOwnTrophies(path, game));
    const served = new ServedGame(id, gameKey(path), path, stamp, game, trophies, report);
    await served.#takeTutorials(game);
    served.#followImages();
    await served.refresh();
    served.#version = stamp.mark;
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
    if (!(await this.stamp.changed())) return;
    let checked = await checkGame(this.path);
    if (checked.game === undefined) {
      await setTimeout(SETTLE_MS);
      await this.stamp.changed();
      checked = await checkGame(this.path);
    }
    const { game, pictures, problems } = checked;
    const messages = problems.map(({ message }) => message);
    if (game === undefined || pictures === undefined) return this.#keep(messages);
    this.trophies = new ServedTrophies(await loadOwnTrophies(this.path, game));
    await this.#takeTutorials(game);
    this.game = { ...game, pictures };
    this.#followImages();
    [this.#version, this.#refused, this.#problems] = [this.stamp.mark, false, messages];
    this.report([`Reloaded ${game.title}. The next match uses the saved sheets.`, ...messages].join('\n'));
  }

  #followImages(): void {
    this.stamp.followImages([...this.game.cards.map(({ art }) => art), ...Object.keys(this.game.pictures.images)]);
  }

  #keep(problems: readonly string[]): void {
    [this.#refused, this.#problems] = [true, problems];
    const heading = `${this.game.title} was not reloaded, and stays as it was until you fix this and save again:`;
    this.report([heading, ...problems].join('\n'));
  }

  news(): GameNews {
    const unlisted = this.#problems.length - MOST_PROBLEMS_SHOWN;
    const problems = [
      ...this.#problems.slice(0, MOST_PROBLEMS_SHOWN),
      ...(unlisted > 0 ? [`…and ${counted(unlisted, 'other')}.`] : []),
    ];
    return { id: this.id, title: this.game.title, version: this.#version, refused: this.#refused, problems };
  }

  listing(): GameListing {
    return listingOf(this.id, this.key, this.game, this.game.pictures);
  }

  /**
   * The last good sheets, with the game's other files if the sheets on disk still say which those are. Of those, a
   * guest gets only the cards' images.
   */
  async archive(isOwner: boolean): Promise<Uint8Array> {
    const others = await loadStoredGame(this.path).then(isOwner ? companionFiles : imageFiles, () => []);
    return zipFiles(new Map([...(await sheetFiles(this.game.source)), ...others]));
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
