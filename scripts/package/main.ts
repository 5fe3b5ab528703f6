/** Writes the single file, the site, and a zipped executable for each target named, or for all. */
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { gather } from '../../src/share/gather.ts';
import { singleFile } from '../../src/share/share.ts';
import { earlierSite, replaceSite } from '../../src/share/site/folder.ts';
import { siteFiles } from '../../src/share/site/site.ts';
import { bundledGames } from '../../src/sheets/load.ts';
import { replaceFile } from '../../src/sheets/new-files.ts';
import { programZips } from './programs.ts';
import { TARGETS } from './targets.ts';

async function run(asked: string[], { out, quick }: { out: string; quick?: boolean }): Promise<void> {
  async function write(name: string, content: Uint8Array | string): Promise<void> {
    await replaceFile(join(out, name), content);
    console.log(`Wrote ${join(out, name)} (${(Buffer.byteLength(content) / 1e6).toFixed(1)} MB)`);
  }
  const gathered = await gather(bundledGames().map(({ id }) => id));
  await write('Cardwright.html', await singleFile(gathered));
  const site = join(out, 'site');
  await replaceSite(site, await siteFiles(gathered), await earlierSite(site));
  console.log(`Wrote ${site}`);
  const targets = TARGETS.filter(({ name }) => asked.length === 0 || asked.includes(name));
  for await (const [name, zip] of programZips(gathered, targets, quick ? 0 : 6)) await write(name, zip);
}

await program
  .name('npm run package --')
  .addArgument(new Argument('[targets...]', 'default: all').choices(TARGETS.map(({ name }) => name)))
  .option('--out <folder>', 'where to write', 'release')
  .option('--quick', 'leave the zips uncompressed')
  .action(run)
  .parseAsync();
