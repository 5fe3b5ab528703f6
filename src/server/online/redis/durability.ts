import type { Redis } from 'ioredis';
import { series } from '../../../core/words.ts';

const WANTED = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };
const RISK = 'add --trust-redis to accept the risk';

const lines = (names: readonly string[]): string =>
  series(names.map((name) => `"${name} ${WANTED[name as keyof typeof WANTED]}"`));

/** The rest of a sentence that says why this Redis could lose a move, and what to do. Undefined if it cannot. */
export async function doubtAbout(redis: Redis): Promise<string | undefined> {
  const missing: string[] = [];
  for (const [name, wanted] of Object.entries(WANTED)) {
    const [, value] = (await redis.config('GET', name).catch(() => [])) as (string | undefined)[];
    if (value === undefined)
      return `does not show its settings. Ask its host whether it has ${lines(Object.keys(WANTED))}, then ${RISK}.`;
    if (value !== wanted) missing.push(name);
  }
  if (missing.length === 0) return undefined;
  return `could lose moves that it has accepted. Put ${lines(missing)} in its redis.conf and restart it, or ${RISK}.`;
}
