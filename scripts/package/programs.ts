/** Makes the zips that hold the executables. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type DeflateOptions, strToU8, zipSync } from 'fflate';
import { LICENCES_PATH, type Licence } from '../../src/share/edition.ts';
import type { Gathered } from '../../src/share/gather.ts';
import { staticApp } from '../../src/share/site/static-app.ts';
import { zipFiles } from '../../src/sheets/archive.ts';
import type { Files } from '../../src/sheets/write.ts';
import { licencesOf } from '../licences.mjs';
import { BUN_LICENCE, bundle, compile } from './bun.ts';
import { readMe, type Target } from './targets.ts';

const PROGRAM = resolve(import.meta.dirname, '../../src/share/program/run.ts');
const ENTRY = `import app from './app.zip' with { type: 'file' };
import { run } from './run.js';
process.exit(await run(await Bun.file(app).bytes()));`;

/** Marks a zip's entry as a Unix file with this mode. A bare download would lose the right to be run. */
const unixFile = (mode: number): { os: number; attrs: number } => ({ os: 3, attrs: (0o100000 | mode) << 16 });

/** The app, with the program's own packages added to its Credits. */
function credited(app: Files, sources: readonly string[]): Files {
  const all: Licence[] = [...JSON.parse(String(app.get(LICENCES_PATH))), BUN_LICENCE, ...licencesOf(sources)];
  const each = new Map(all.map((licence) => [`${licence.name} ${licence.version}`, licence]));
  return new Map([...app, [LICENCES_PATH, JSON.stringify([...each.values()])]]);
}

/** Gives each target's zip in turn, with its file name. `level` 0 is much quicker, and the zip twice the size. */
export async function* programZips(
  gathered: Gathered,
  targets: readonly Target[],
  level: DeflateOptions['level'],
): AsyncGenerator<[string, Uint8Array]> {
  const folder = await mkdtemp(join(tmpdir(), 'cardwright-package-'));
  try {
    const [app, sources] = await Promise.all([staticApp(gathered, 'program'), bundle(PROGRAM, folder, 'run.js')]);
    await writeFile(join(folder, 'app.zip'), zipFiles(credited(app, sources)));
    await writeFile(join(folder, 'cardwright.js'), ENTRY);
    for (const target of targets) {
      const executable = await compile('cardwright.js', folder, target.platform);
      const zip = zipSync(
        { [target.program]: [executable, unixFile(0o755)], 'Read me.txt': [strToU8(readMe(target)), unixFile(0o644)] },
        { level },
      );
      yield [`Cardwright-${target.name}.zip`, zip];
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
