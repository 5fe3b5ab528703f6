/**
 * Each screen and each game's main tap, with the usual data and with ten times as much. Variables: `TOURS=armada,studio`
 * and `SIZES=1` take only those, `SLOWDOWN=4` slows the CPU as a cheap phone's is, and `BUILD` names another build.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { say, warn } from '../../src/cli/output.ts';
import { InputError } from '../../src/core/errors.ts';
import { unknown } from '../../src/core/words.ts';
import { profileText } from '../../src/profile/format.ts';
import { visit, withBrowser } from '../browser/launch.ts';
import { multipliedGames } from '../browser/many-cards.ts';
import { profileWith } from '../browser/profile.ts';
import { type Timing, tapper } from '../browser/taps.ts';
import { TOURS } from '../browser/tours.ts';
import { report } from '../measure.ts';

const USUAL_MATCHES = 100;
const { TOURS: named = Object.keys(TOURS).join(), SIZES = '1,10', SLOWDOWN = '1' } = process.env;

/** With so many times the cards and the matches. */
async function timeTours(times: number): Promise<Map<string, Timing>> {
  const timings = new Map<string, Timing>();
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-screens-'));
  await withBrowser(
    async (chrome, url) => {
      const profile = profileText(await profileWith(USUAL_MATCHES * times, url));
      for (const name of named.split(',')) {
        if (!(name in TOURS)) throw new InputError(unknown('tour', name, Object.keys(TOURS)));
        await visit(chrome, url, profile, async (page) => {
          const tap = await tapper(page, Number(SLOWDOWN), timings);
          await TOURS[name](page, (row, ...rest) => tap(`${name}: ${row}`, ...rest));
        }).catch((error) => {
          warn(`The tour "${name}" was cut short. ${error.message}`);
          process.exitCode = 1;
        });
      }
    },
    times === 1 ? [] : multipliedGames(folder, times),
  ).finally(() => rmSync(folder, { recursive: true }));
  return timings;
}

export default async function screens(): Promise<void> {
  const sizes = SIZES.split(',').map(Number);
  const columns: Map<string, Timing>[] = [];
  for (const times of sizes) columns.push(await timeTours(times));
  say(`Milliseconds to the next paint (at most 100) and until the result is shown, and the main thread's CPU time.`);
  report([
    [`CPU slowed ${SLOWDOWN}×`, ...sizes.flatMap((times) => [`Data ×${times}: paint`, 'shown', 'CPU'])],
    ...[...columns[0].keys()].map((row) => [row, ...columns.flatMap((timings) => timings.get(row) ?? ['', '', ''])]),
  ]);
}
