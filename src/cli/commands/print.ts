import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { addressOf } from '../../print/address.ts';
import { layoutOf } from '../../print/layout.ts';
import type { PageOptions, Selection } from '../../print/options.ts';
import type { Printed, PrintedFiles } from '../../print/press.ts';
import { printPdf, printPngs, printTabletop } from '../../print/print.ts';
import { loadIllustratedGame } from '../../sheets/load.ts';
import { replaceFile, requireFreeFolder, writeNewFolder } from '../../sheets/new-files.ts';
import type { RulesetFlag } from '../options.ts';
import { example, gameArgument, type JsonFlag, wholeNumber } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { type Watching, withProgress } from '../progress.ts';
import { checkTarget } from '../targets.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends RulesetFlag, Selection, PageOptions, JsonFlag {
  readonly out?: string;
  readonly png?: string;
  readonly tts?: string;
  readonly url?: string;
}

interface Written extends Printed {
  readonly format: 'pdf' | 'png' | 'tts';
  readonly path: string;
  readonly pages?: number;
  readonly files?: readonly string[];
}

const TABLETOP_STEPS = 'Copy its .json file into Tabletop Simulator\'s "Saves/Saved Objects" folder.';
const LOCAL_IMAGES =
  'Leave the images where they are. To play online, upload them with its Cloud Manager, or see --url.';

/** Refuses now whatever would fail once the cards were drawn. */
async function checkFlags(path: string, flags: Flags): Promise<void> {
  const { out, png, tts, url } = flags;
  const targets = [out, png, tts].flatMap((target) => (target === undefined ? [] : resolve(target)));
  if (targets.length === 0) throw new InputError('Say what to write: --out cards.pdf, --png DIR or --tts DIR.');
  if (new Set(targets).size < targets.length) throw new InputError('Give --out, --png and --tts a place each.');
  if (url !== undefined && tts === undefined) throw new InputError('--url is only for a deck. Add --tts DIR.');
  if (out === undefined && (flags.paper || flags.bleed || flags.backs)) {
    throw new InputError('--paper, --bleed and --backs are only for a PDF. Add --out cards.pdf.');
  }
  layoutOf(flags);
  if (url !== undefined) addressOf(url);
  if (out !== undefined) checkTarget(out, ['pdf'], [path]);
  for (const folder of [png, tts]) if (folder !== undefined) await requireFreeFolder(folder);
}

function describe({ format, path, cards, pages = 0 }: Written, { backs, url }: Flags): string[] {
  const wrote = `Wrote ${path}: ${counted(cards, 'card')}`;
  if (format === 'png') return [`${wrote} and the back.`];
  if (format === 'tts') return [`${wrote}. ${TABLETOP_STEPS}`, ...(url === undefined ? [LOCAL_IMAGES] : [])];
  const sides = backs ? ', on both sides, flipping on the long edge' : '';
  return [`${wrote} on ${counted(pages, 'page')}. Print at 100% ("Actual size")${sides}.`];
}

async function run(path: string, flags: Flags): Promise<void> {
  const game = await loadIllustratedGame(path, { ruleset: flags.ruleset, onWarnings: showWarnings });
  await checkFlags(path, flags);
  const { out, png, tts, url } = flags;
  const written: Written[] = [];
  async function writeFolder(
    format: Written['format'],
    folder: string,
    print: (watching: Watching) => Promise<PrintedFiles>,
  ): Promise<void> {
    const { files, ...printed } = await withProgress(print);
    await writeNewFolder(folder, files);
    written.push({ format, path: folder, ...printed, files: [...files.keys()] });
  }

  if (png !== undefined) await writeFolder('png', png, (watching) => printPngs(game, { ...flags, ...watching }));
  if (tts !== undefined) {
    await writeFolder('tts', tts, (watching) => printTabletop(game, url ?? resolve(tts), { ...flags, ...watching }));
  }
  // Last, since it may go into one of those folders, which had to be empty.
  if (out !== undefined) {
    const { pdf, ...printed } = await withProgress((watching) => printPdf(game, { ...flags, ...watching }));
    await replaceFile(out, pdf);
    written.unshift({ format: 'pdf', path: out, ...printed });
  }
  const warnings = [...new Set(written.flatMap((each) => each.warnings))];
  warn(warnings.map((warning) => `warning: ${warning}`));
  if (flags.json) printJson({ written: written.map(({ warnings: _, ...rest }) => rest), warnings });
  else say(written.flatMap((each) => describe(each, flags)));
}

export function define(command: Command): void {
  command
    .description('make a print-and-play PDF, a PNG of each card, or a Tabletop Simulator deck')
    .addArgument(gameArgument())
    .option('--out <file>', 'write a .pdf of 63 × 88 mm cards with crop marks')
    .option('--paper <size>', 'a4 or letter (default: a4)')
    .option('--bleed', 'add 3 mm of edge around each card in the PDF')
    .option('--backs', 'follow each page with its backs, for printing on both sides')
    .option('--png <dir>', 'write a PNG of each card into a new or empty folder')
    .option('--tts <dir>', 'write a Tabletop Simulator deck into a new or empty folder')
    .option('--url <address>', "the web address of the folder that will hold the deck's images (default: --tts)")
    .option('--mode <mode>', "only the cards of one of the game's modes (default: all)")
    .option('--deck <name>', "only the cards of one of the game's ready-made decks, as many as it has")
    .option(
      '--sets <count>',
      'print everything this many times, such as once for each player (default: 1)',
      wholeNumber,
    )
    .option('--tokens <count>', 'how many of each token in a set (default: 2)', wholeNumber)
    .addHelpText(
      'after',
      example('print skirmish --out cards.pdf --sets 2 --backs', 'print my-game --png cards --tts deck'),
    )
    .action(run);
}
