import { wrap } from 'comlink';
import { InputError } from '../../../core/errors.ts';
import type { GameSource } from '../../../core/source.ts';
import type { Thinker } from './bot-worker.ts';
import type { SessionHost } from './session.ts';

export interface BotThread extends Pick<SessionHost, 'askBot'> {
  close(): void;
}

/** Bots for one match, thinking in a Web Worker so that the page never stalls. */
export function startBots(source: GameSource, mode: string): BotThread {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  const thinker = wrap<Thinker>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    worker.onerror = () =>
      reject(new InputError('Your opponent could not start. Check that Cardwright is still running, then try again.'));
    thinker.learn(source, mode).then(resolve, reject);
  });
  return {
    askBot: (...question) => ready.then(() => thinker.choose(...question)),
    close: () => worker.terminate(),
  };
}
