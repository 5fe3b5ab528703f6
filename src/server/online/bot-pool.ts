import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Game } from '../../core/game.ts';
import type { Move } from '../../core/ruleset.ts';
import type { Terms } from '../../online/entries.ts';
import type { Question } from '../../online/house.ts';
import { startThreads } from '../threads.ts';
import type { BotTask } from './bot-thread.ts';

const require = createRequire(import.meta.url);

/** Never just one, so that an expert's long search holds up no quicker bot. */
const MOST_THREADS = Math.max(2, availableParallelism() - 1);

/** Threads for bots to think on, started when the first is asked. */
export class BotPool {
  readonly #sheets = new WeakMap<Game, string>();
  #threads: Promise<Piscina<BotTask, Move>> | undefined;

  async think(game: Game, { game: { hash }, mode }: Terms, question: Question): Promise<Move> {
    const sheets = this.#sheets.get(game) ?? JSON.stringify(game.source);
    this.#sheets.set(game, sheets);
    this.#threads ??= startThreads(require.resolve('#bot-thread'), MOST_THREADS);
    return (await this.#threads).run({ ...question, hash, mode, sheets });
  }

  async close(): Promise<void> {
    await (await this.#threads)?.destroy();
  }
}
