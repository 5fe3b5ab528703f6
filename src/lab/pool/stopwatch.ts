import type { Pool } from './pool.ts';

/** Gives the seconds since it was made, without any that the pool spent starting threads. */
export function stopwatch({ waited = () => 0 }: Pool): () => number {
  const now = (): number => (performance.now() - waited()) / 1000;
  const started = now();
  return () => now() - started;
}
