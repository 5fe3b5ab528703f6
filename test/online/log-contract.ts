import { expect, test, vi } from 'vitest';
import type { Log } from '../../src/online/log.ts';

const HOUR = 3_600_000;

/** What every `Log` must do. `open` gives two connections to one empty store, and closes them after the test. */
export function testLog(open: () => Promise<[Log, Log]>) {
  const later = Date.now() + HOUR;

  test('entries come back as they were, in order, from any position', async () => {
    const [log, other] = await open();
    const entries = [{ name: 'Łucja \'); -- "\\ \u0000 🂡', at: later }, [1.5, null], 'text', 7];
    for (const [at, entry] of entries.entries()) expect(await log.append('room:a', at, entry, later)).toBe(true);
    expect(await other.read('room:a', 0)).toEqual(entries);
    expect(await log.read('room:a', 3)).toEqual([7]);
    expect(await log.read('room:a', 4)).toEqual([]);
    expect(await log.read('room:b', 0)).toEqual([]);
  });

  test('of all who append at one position exactly one wins, and none can leave a gap', async () => {
    const [log, other] = await open();
    const won = await Promise.all([log, log, other, other].map((one, who) => one.append('s', 0, who, later)));
    expect(won.filter(Boolean)).toHaveLength(1);
    const [gap, beside] = await Promise.all([log.append('s', 2, 'gap', later), log.append('t', 0, 'beside', later)]);
    expect([gap, beside]).toEqual([false, true]);
    expect(await log.read('s', 0)).toEqual([won.indexOf(true)]);
  });

  test('a stream lasts as long as its last entry says, unless it is kept', async () => {
    const [log] = await open();
    for (const stream of ['room:cut', 'room:long', 'trade:other']) await log.append(stream, 0, 0, later);
    // Long enough to be kept in time, by a busy machine, in a store that expires streams by itself.
    const soon = Date.now() + 2000;
    await Promise.all([log.append('room:cut', 1, 1, soon), log.append('room:kept', 0, 0, soon)]);
    expect([await log.keep('room:kept', later), await log.keep('room:long', soon)]).toEqual([true, true]);
    expect(await log.keep('room:none', later)).toBe(false);
    await vi.waitFor(async () => {
      await log.expire(Date.now());
      expect((await log.live('room:')).sort()).toEqual(['room:kept', 'room:long']);
    }, 10_000);
    expect(await log.append('room:cut', 2, 2, later)).toBe(false);
    expect(await log.read('room:cut', 0)).toEqual([]);
  });

  test('a follower hears of what another server appends', async () => {
    const [log, other] = await open();
    let heard: unknown[] = [];
    const stop = log.follow('s', () => void log.read('s', 0).then((entries) => (heard = entries)));
    for (const at of [0, 1]) {
      await other.append('s', at, at, later);
      await vi.waitFor(() => expect(heard).toHaveLength(at + 1), 10_000);
    }
    stop();
  });
}
