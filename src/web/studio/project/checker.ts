import type { Game } from '../../../core/game.ts';
import type { Pictures } from '../../../core/looks/picture.ts';
import { type Problem, problemAt } from '../../../core/source.ts';
import { compileGame } from '../../../sheets/compile.ts';
import { gamePictures, type IconSet } from '../../../sheets/pictures.ts';
import { threadOf } from '../../thread.ts';
import { explain } from '../../ui/Failure.tsx';
import { Watched } from '../../watched.ts';
import type { Verdict } from './check.ts';
import type { Inspector } from './check-worker.ts';
import type { Content } from './content.ts';
import type { Project } from './project.ts';

/** An edit is painted before the sheets are copied to the worker. */
const CHECK_AFTER_MS = 80;

/** A project as it stood when it had no error. */
export interface GoodGame extends Content {
  readonly facts: NonNullable<Verdict['facts']>;
  /** These two are made on first use, which takes a moment for thousands of cards. */
  readonly game: Game;
  readonly pictures: Pictures;
}

export interface Checked {
  /** Of the content last checked. */
  readonly problems: readonly Problem[];
  /** The last content that had no error, if any has since the project was opened. */
  readonly good?: GoodGame;
  /** What was checked. The project may have changed since. */
  readonly content?: Content;
}

function goodGame({ source, files }: Content, { images }: Verdict, facts: GoodGame['facts'], icons: IconSet): GoodGame {
  let game: Game | undefined;
  let pictures: Pictures | undefined;
  return {
    source,
    files,
    facts,
    get game(): Game {
      game ??= compileGame(source);
      return game;
    },
    get pictures(): Pictures {
      const named = [...images].map(([art, path]) => [art, { path, bytes: files.get(path) as Uint8Array }] as const);
      pictures ??= gamePictures(this.game, new Map(named), icons);
      return pictures;
    },
  };
}

/** Checks a project in a Web Worker after each change, so that no size of game holds up typing. */
export class Checker extends Watched {
  state: Checked = { problems: [] };

  constructor(
    private readonly project: Project,
    private readonly icons: IconSet,
  ) {
    super();
  }

  /** Follows the project until the function that it gives is called. */
  start(): () => void {
    const worker = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    const inspector = threadOf<Inspector>(worker, 'The check', (remote) => remote.learnIcons([...this.icons.keys()]));
    const failure = (reason: unknown): Verdict => ({
      problems: [problemAt('error', `The sheets could not be checked. ${explain(reason)}`)],
      images: new Map(),
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let busy = false;
    const run = async (): Promise<void> => {
      const { source, files } = this.project.state;
      if (busy || (source === this.state.content?.source && files === this.state.content.files)) return;
      busy = true;
      this.take(
        { source, files },
        await inspector.ask((remote) => remote.check(source, [...files.keys()])).catch(failure),
      );
      busy = false;
      soon();
    };
    const soon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(run, CHECK_AFTER_MS);
    };
    void run();
    const unsubscribe = this.project.subscribe(soon);
    return () => {
      unsubscribe();
      clearTimeout(timer);
      inspector.close();
    };
  }

  private take(content: Content, verdict: Verdict): void {
    const good = verdict.facts ? goodGame(content, verdict, verdict.facts, this.icons) : this.state.good;
    this.state = { problems: verdict.problems, good, content };
    this.announce();
  }
}
