import { type Remote, wrap } from 'comlink';
import { InputError } from '../core/errors.ts';

export interface Thread<Api> {
  ask<Answer>(question: (remote: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  /** Ends the worker in mid-task. What has been asked is never answered. */
  close(): void;
}

/**
 * Talks to a Web Worker that exposes `Api`. Questions wait for `prepare`. If the worker fails, each is rejected with an
 * `InputError` that names `subject`: `Your opponent`.
 */
export function threadOf<Api>(
  worker: Worker,
  subject: string,
  prepare?: (remote: Remote<Api>) => Promise<void>,
): Thread<Api> {
  const remote = wrap<Api>(worker);
  const unanswered = new Set<(reason: unknown) => void>();
  const ready = Promise.resolve(prepare?.(remote));
  let failure: InputError | undefined;
  ready.catch(() => undefined); // Met again by the first question.
  worker.onerror = (): void => {
    failure = new InputError(`${subject} could not start. Check that Cardwright is still running, then try again.`);
    for (const reject of unanswered) reject(failure);
  };
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure !== undefined) throw failure;
        unanswered.add(reject);
        void ready
          .then(() => question(remote))
          .then(resolve, reject)
          .finally(() => unanswered.delete(reject));
      }),
    close: () => worker.terminate(),
  };
}
