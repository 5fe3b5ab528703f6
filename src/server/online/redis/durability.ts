import type { Redis } from 'ioredis';

const WANTED = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

/** The settings that Redis lacks for a stored move to be safe. None, if it will not say, as rented ones often will not. */
export async function missingSettings(redis: Redis): Promise<string[]> {
  const missing: string[] = [];
  for (const [name, wanted] of Object.entries(WANTED)) {
    const [, value = wanted] = (await redis.config('GET', name).catch(() => [])) as string[];
    if (value !== wanted) missing.push(`"${name} ${wanted}"`);
  }
  return missing;
}
