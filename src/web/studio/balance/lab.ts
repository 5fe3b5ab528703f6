import { type Game, modeOf } from '../../../core/game.ts';
import { type Pace, paceOf } from '../../../lab/balance/forecast.ts';
import { Study } from '../../../lab/balance/study.ts';
import type { Balance } from '../../../lab/balance/types.ts';
import type { Pool } from '../../../lab/pool/pool.ts';
import { Tuner } from '../../../lab/tune/tuner.ts';
import type { Change, Tuning } from '../../../lab/tune/types.ts';
import { explain } from '../../ui/Failure.tsx';
import type { GoodGame } from '../project/checker.ts';
import { Kept, keptByProject } from '../ui/kept.ts';
import { optionsOf, type Request, seatedFor, type Terms } from './request.ts';
import { withWorkers } from './worker-pool.ts';

const REDRAW_MS = 700;
/** A run this long tells the pace better than the pilot did. */
const TELLING_SECONDS = 2;

export interface Job {
  readonly kind: 'measure' | 'tune' | 'report';
  readonly done: number;
  /** A forecast; 0 until there is one. */
  readonly total: number;
  readonly seconds: number;
}

export interface Measured {
  readonly good: GoodGame;
  readonly request: Request;
  readonly balance: Balance;
  /** False while it runs, and for good if it was stopped. */
  readonly complete: boolean;
}

export interface Advice {
  readonly tuning: Tuning;
  readonly before: Balance;
  readonly refused: readonly Change[];
}

interface LabState {
  /** What the designer has chosen. The rest follows from the game. */
  readonly choices: Partial<Omit<Request, 'cards'>> & { readonly scope?: string; readonly card?: string };
  /** By `paceKey`. */
  readonly paces: Readonly<Record<string, Pace | undefined>>;
  /** The game as it last was when every card was measured. */
  readonly lastMeasured?: Game;
  readonly job?: Job;
  readonly measured?: Measured;
  readonly advice?: Advice;
  /** The page of the report on `measured`. */
  readonly report?: string;
  readonly fault?: string;
}

export const paceKey = ({ mode, teams, bot }: Terms): string => `${mode} ${teams} ${bot}`;

/** A card may have been deleted since it was measured. */
const stillIn = ({ game }: GoodGame, ids: readonly string[]): string[] =>
  ids.filter((id) => game.cards.some((card) => card.id === id));

type Work = (
  pool: Pool,
  watching: { signal: AbortSignal; onProgress(done: number, total: number): void },
) => Promise<void>;

/** One project's measurements. One job runs at a time, and goes on while other tabs are shown. */
export class Lab extends Kept<LabState> {
  #running: AbortController | undefined;

  constructor() {
    super({ choices: {}, paces: {} });
  }

  choose(change: LabState['choices']): void {
    this.set({ choices: { ...this.state.choices, ...change } });
  }

  readonly stop = (): void => this.#running?.abort();

  /** Plays for a moment to learn the pace. Gives a function that calls it off. */
  pilot({ game }: GoodGame, terms: Terms): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    const { pool: cards } = modeOf(game, terms.mode).ruleset;
    const play = async (): Promise<Pace> =>
      withWorkers(seatedFor(game, terms), signal, (pool) => paceOf({ ...terms, pool, signal }, cards));
    play().then(
      (pace) => this.#learn(terms, pace),
      (error) => signal.aborted || this.set({ fault: explain(error) }),
    );
    return () => stop.abort();
  }

  measure(good: GoodGame, asked: Request): void {
    const request = { ...asked, cards: asked.cards && stillIn(good, asked.cards) };
    let study: Study | undefined;
    const show = (balance: Balance, complete: boolean): void =>
      this.set({ measured: { good, request, balance, complete }, report: undefined, advice: undefined });
    const work: Work = async (pool, watching) => {
      study = new Study(seatedFor(good.game, request), { ...optionsOf(request), ...watching });
      const balance = await study.run(pool);
      study = undefined;
      show(balance, true);
      if (request.cards === undefined) this.set({ lastMeasured: good.game });
      const pace = this.state.paces[paceKey(request)];
      if (pace && balance.seconds > TELLING_SECONDS)
        this.#learn(request, { ...pace, gamesASecond: balance.games / balance.seconds });
    };
    void this.#run('measure', good, request, work, () => study && show(study.soFar(), false));
  }

  /** Looks for changes to these cards, in the game as it now stands. */
  tune(good: GoodGame, { request, balance: before }: Measured, ids: readonly string[]): void {
    const { mode, bot } = request;
    const cards = stillIn(good, ids);
    void this.#run('tune', good, request, async (pool, watching) => {
      const tuning = await new Tuner(good.game, { mode, bot, cards, seed: before.seed, ...watching }).run(pool);
      this.set({ advice: { tuning, before, refused: [] } });
    });
  }

  writeReport(measured: Measured): void {
    void this.#run('report', measured.good, measured.request, async (pool, watching) => {
      const { reportOn } = await import('./report.ts');
      const report = await reportOn(pool, measured, watching);
      watching.signal.throwIfAborted();
      this.set({ report });
    });
  }

  #learn(terms: Terms, pace: Pace): void {
    this.set({ paces: { ...this.state.paces, [paceKey(terms)]: pace } });
  }

  async #run(kind: Job['kind'], { game }: GoodGame, terms: Terms, work: Work, redraw?: () => void): Promise<void> {
    if (this.#running !== undefined) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const started = performance.now();
    let [done, total] = [0, 0];
    const publish = (): void =>
      this.set({ job: { kind, done, total, seconds: (performance.now() - started) / 1000 }, fault: undefined });
    const timer = setInterval(() => {
      if (done > 0) redraw?.();
      publish();
    }, REDRAW_MS);
    publish();
    try {
      await withWorkers(seatedFor(game, terms), signal, (pool) =>
        work(pool, { signal, onProgress: (...counts) => ([done, total] = counts) }),
      );
    } catch (error) {
      if (!signal.aborted) this.set({ fault: explain(error) });
    }
    clearInterval(timer);
    this.#running = undefined;
    this.set({ job: undefined });
  }
}

export const useLab = keptByProject(() => new Lab());
