import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';

const require = createRequire(import.meta.url);
const IDLE_MS = 5 * 60 * 1000;

/** Threads for work that would hold the server up. `entry` is one of package.json's `imports`. Idle ones keep no process alive. */
export async function startThreads<Task, Result>(entry: string, maxThreads: number): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import('piscina');
  const filename = require.resolve(entry);
  return new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS, recordTiming: false });
}
