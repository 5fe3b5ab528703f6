import type { Command } from 'commander';
import { ProfileFile } from '../../profile/file.ts';
import type { Profile } from '../../profile/profile.ts';
import { trophyNumbered } from '../../profile/trophies/calls.ts';
import { copiesOf, statsOf } from '../../profile/trophies/copies.ts';
import { loadCollections } from '../../profile/trophies/load.ts';
import type { Collection, Trophy } from '../../profile/trophies/trophy.ts';
import { deedProgress, statsText, trophyLines } from '../../profile/trophies/words.ts';
import { type DataFlag, dataOption, example, type JsonFlag, wholeNumber } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { table } from '../table.ts';

interface Flags extends JsonFlag, DataFlag {
  readonly show?: number;
}

function rowOf(profile: Profile, id: string, trophy: Trophy): string[] {
  const copies = copiesOf(profile, id, trophy.number);
  const progress = copies === 0 ? deedProgress(profile, id, trophy) : undefined;
  const name = copies === 0 && progress === undefined ? '???' : trophy.name;
  const how = trophy.deed?.text ?? 'Found by luck when you win.';
  const source = progress === undefined ? how : `${how} (${progress.text})`;
  return [String(trophy.number), copies === 0 ? 'locked' : String(copies), name, source];
}

function entryOf(profile: Profile, id: string, trophy: Trophy): object {
  const copies = copiesOf(profile, id, trophy.number);
  const progress = copies > 0 ? trophy.deed?.count : deedProgress(profile, id, trophy)?.done;
  return { collection: id, ...trophy, copies, progress };
}

function showOne(profile: Profile, collection: Collection, number: number, json?: boolean): void {
  const trophy = trophyNumbered(collection, number);
  const [, copies, , source] = rowOf(profile, collection.id, trophy);
  if (json) printJson(entryOf(profile, collection.id, trophy));
  else if (copies === 'locked') say(`No. ${number} is locked. ${source}`);
  else say([...trophyLines(trophy), `Copies: ${copies}`]);
}

async function run(game: string | undefined, { json, data, show }: Flags): Promise<void> {
  const collections = await loadCollections(game);
  const profile = await new ProfileFile(data, warn).read();
  if (show !== undefined) return showOne(profile, collections[collections.length - 1], show, json);
  if (json) {
    const trophies = collections.flatMap(({ id, trophies }) => trophies.map((one) => entryOf(profile, id, one)));
    return printJson({ ...statsOf(profile, collections), trophies });
  }
  for (const collection of collections) {
    const rows = collection.trophies.map((trophy) => rowOf(profile, collection.id, trophy));
    const lines = table([['No.', 'Copies', 'Trophy', 'How'], ...rows], (column) => column < 2);
    say([`${collection.title} trophies: ${statsText(statsOf(profile, [collection]))}`, '', ...lines, '']);
  }
  say('Add --show and a number to read about one.');
}

export function define(command: Command): void {
  command
    .description('list your trophies, and your progress towards each deed')
    .argument('[game]', 'a folder of sheets or a workbook, to list its own trophies too')
    .option('--show <number>', "one trophy's story and stats, from the game's own if it has any", wholeNumber)
    .addOption(dataOption())
    .addHelpText('after', example('trophies', 'trophies --show 22', 'trophies my-game'))
    .action(run);
}
