import type { Piscina } from 'piscina';

const IDLE_MS = 5 * 60 * 1000;

/** Threads for work that would hold the server up. Idle ones keep no process alive. */
export async function startThreads<Task, Result>(filename: string, maxThreads: number): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import('piscina');
  return new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS, recordTiming: false });
}
