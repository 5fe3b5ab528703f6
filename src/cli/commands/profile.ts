import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { fold } from '../../core/words.ts';
import { ProfileFile } from '../../profile/file.ts';
import { parseProfile, profileText } from '../../profile/format.ts';
import { NEW_PROFILE } from '../../profile/profile.ts';
import { describeProfile, matchesIn, totalOf, winLossRatio } from '../../profile/statistics.ts';
import { readText, writeText } from '../files.ts';
import { type DataFlag, dataOption, example, type JsonFlag } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { openTerminal } from '../play/terminal.ts';
import { table } from '../table.ts';

interface Flags extends JsonFlag, DataFlag {
  readonly export?: string;
  readonly import?: string;
  readonly force?: boolean;
}

async function show(file: ProfileFile, { json }: Flags): Promise<void> {
  const games = Object.entries((await file.read()).games).flatMap(([key, { title, player }]) => {
    const total = totalOf(player);
    const played = matchesIn(total);
    return played === 0 ? [] : { key, title, played, ...total, cardsPlayed: player.cardsPlayed };
  });
  if (json) return printJson({ path: file.path, games });
  const header = ['Game', 'Kept as', 'Played', 'Won', 'Lost', 'Drawn', 'Wins per loss', 'Cards played'];
  const rows = games.map((game) => {
    const { title, key, played, won, lost, drawn, cardsPlayed } = game;
    return [title, key, played, won, lost, drawn, winLossRatio(game), cardsPlayed].map(String);
  });
  if (rows.length === 0) say('No matches yet. Try "cardwright play fantasy".');
  else say(table([header, ...rows], (column) => column > 1));
  say(['', `Profile: ${file.path}`, 'Your browser keeps its own. Move one across with --export or --import.']);
}

async function exportTo(path: string, file: ProfileFile, { json, force = false }: Flags): Promise<void> {
  const profile = await file.read();
  await writeText(path, profileText(profile), force);
  if (json) printJson({ exported: path });
  else say(`Exported ${describeProfile(profile)} to ${path}`);
}

async function agrees(question: readonly string[], json: boolean): Promise<boolean> {
  const terminal = openTerminal(json);
  terminal.say(question);
  const answer = await terminal.readLine('Replace it? Type yes or no> ').finally(terminal.close);
  return ['y', 'yes'].includes(fold(answer ?? ''));
}

async function importFrom(path: string, file: ProfileFile, { json = false, force }: Flags): Promise<void> {
  const incoming = parseProfile(await readText(path));
  const present = await file.read();
  const question = [`Your profile has ${describeProfile(present)}.`, `The file has ${describeProfile(incoming)}.`];
  if (present !== NEW_PROFILE && !force && !(await agrees(question, json))) {
    throw new InputError('Nothing was imported. Answer yes, or add --force, to replace your profile.');
  }
  const setAside = await file.replace(incoming);
  if (json) return printJson({ imported: path, setAside: setAside ?? null });
  say(`Imported ${describeProfile(incoming)}.`);
  if (setAside !== undefined) say(`Your old profile is kept at ${setAside}`);
}

function run(flags: Flags): Promise<void> {
  const file = new ProfileFile(flags.data, warn);
  if (flags.export !== undefined) return exportTo(flags.export, file, flags);
  return flags.import === undefined ? show(file, flags) : importFrom(flags.import, file, flags);
}

export function define(command: Command): void {
  command
    .description('show your record in each game, or export or import your profile')
    .addOption(
      new Option('--export <file>', 'write your profile to a file, which the app can import').conflicts('import'),
    )
    .option('--import <file>', 'replace your profile with an exported one, and keep the old one beside it')
    .option('--force', 'let --export replace a file, and --import go ahead without asking')
    .addOption(dataOption())
    .addHelpText('after', example('profile', 'profile --export me.json'))
    .action(run);
}
