export interface WorkerOptions {
  /** `redis://HOST:PORT` */
  readonly redis: string;
  /** Threads to play on. Default: the number of cores. */
  readonly workers?: number;
  /** The file of a ruleset of your own. Without it, a game that needs one is refused: no batch can name code to run. */
  readonly ruleset?: string;
  /** Told when Redis is lost, and when it is back. */
  readonly report?: (message: string) => void;
}

export interface Working {
  /** The URL, without its password. */
  readonly redis: string;
  readonly threads: number;
  /** It takes batches only from programs of this same version. */
  readonly version: string;
  /** Finishes the batches in hand, and stops. */
  close(): Promise<void>;
}

/** Plays batches for any `simulate`, `balance` or `tune` that is given the same `redis`, until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<Working> {
  return (await import('../redis/hand.ts')).takeBatches(options);
}
