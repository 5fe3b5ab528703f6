import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { quantile } from 'simple-statistics';
import { boardgameio, cardwright, type Table } from './tables.ts';

const TABLES = { cardwright, boardgameio };
const SEATED_AT_ONCE = 50;
const WARM_UP_MS = 6000;

export type ServerName = keyof typeof TABLES;

export interface Load {
  readonly matches: number;
  /** Between two moves of a match. With 0, each follows the last at once. */
  readonly gapMs: number;
  readonly seconds: number;
}

export interface Borne {
  readonly movesPerSecond: number;
  /** The server's, in all its threads, with the deals between matches. */
  readonly cpuMicrosPerMove: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly peakMegabytes: number;
}

/** Starts a server in a process of its own, and plays on it from this one. */
export async function bear(name: ServerName, { matches, gapMs, seconds }: Load): Promise<Borne> {
  const data = await mkdtemp(join(tmpdir(), 'cardwright-bench-'));
  const server = fork(new URL('../yardsticks/server.mjs', import.meta.url), [name, data], { execArgv: [] });
  const exited = once(server, 'exit');
  const tables: Table[] = [];
  async function usage(): Promise<{ cpu: number; peak: number }> {
    server.send('usage');
    const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(server, 'message');
    return { cpu: userCPUTime + systemCPUTime, peak: maxRSS };
  }
  try {
    const [url] = await once(server, 'message');
    while (tables.length < matches) {
      const length = Math.min(SEATED_AT_ONCE, matches - tables.length);
      tables.push(...(await Promise.all(Array.from({ length }, () => TABLES[name](url)))));
      await Promise.all(tables.slice(-length).map((table) => table.ready()));
    }
    const begun = performance.now();
    const [from, until] = [begun + WARM_UP_MS, begun + WARM_UP_MS + seconds * 1000];
    const waits: number[] = [];
    const playing = tables.map(async (table, at) => {
      for (let due = begun + (gapMs * at) / matches; performance.now() < until; due += gapMs) {
        await table.ready();
        if (gapMs > 0) await setTimeout(Math.max(0, due - performance.now()));
        const sent = performance.now();
        await table.move();
        if (sent >= from && sent < until) waits.push(performance.now() - sent);
      }
    });
    const usages = [from, until].map((time) => setTimeout(time - begun).then(usage));
    const [before, after] = await Promise.all([usages[0], usages[1], ...playing]);
    return {
      movesPerSecond: waits.length / seconds,
      cpuMicrosPerMove: (after.cpu - before.cpu) / waits.length,
      medianMs: quantile(waits, 0.5),
      p99Ms: quantile(waits, 0.99),
      peakMegabytes: after.peak / 1024,
    };
  } finally {
    for (const table of tables) table.leave();
    if (server.connected) server.disconnect();
    await exited;
    await rm(data, { recursive: true, force: true });
  }
}
