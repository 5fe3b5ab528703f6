import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { capitalise, series } from '../core/words.ts';
import { example } from './options.ts';

/** In the order that help lists them. Only the command that is run gets loaded. Each is given `--json`. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  serve: () => import('./commands/serve.ts'),
  play: () => import('./commands/play.ts'),
  new: () => import('./commands/new.ts'),
  import: () => import('./commands/import.ts'),
  check: () => import('./commands/check.ts'),
  cards: () => import('./commands/cards.ts'),
  simulate: () => import('./commands/simulate.ts'),
  odds: () => import('./commands/odds.ts'),
  score: () => import('./commands/score.ts'),
  balance: () => import('./commands/balance.ts'),
  test: () => import('./commands/test.ts'),
  contract: () => import('./commands/contract.ts'),
  profile: () => import('./commands/profile.ts'),
  tune: () => import('./commands/tune.ts'),
  generate: () => import('./commands/generate.ts'),
  print: () => import('./commands/print.ts'),
  share: () => import('./commands/share.ts'),
  trophies: () => import('./commands/trophies.ts'),
  worker: () => import('./commands/worker.ts'),
  replay: () => import('./commands/replay.ts'),
};

const OPEN_TO_OWN_RULESETS = 'play new check cards simulate balance contract tune print worker replay'.split(' ');

/** Any other command has the flag only to say that it cannot. */
function rulesetOption(command: string): Option {
  const option = new Option('--ruleset <file>', 'run this JavaScript file, which holds a ruleset of your own');
  if (OPEN_TO_OWN_RULESETS.includes(command)) return option;
  return option.hideHelp().argParser(() => {
    throw new InputError(
      `"${command}" works only with the bundled rulesets. Yours works with ${series(OPEN_TO_OWN_RULESETS)}.`,
    );
  });
}

/** With no command, the app is served and opened, and any flags are those of `serve`. */
function withCommand(args: readonly string[]): readonly string[] {
  const flagsOnly = args.length === 0 || args[0].startsWith('-');
  const forProgram = args.some((arg) => Object.hasOwn(COMMANDS, arg) || /^(-h|--help|-V|--version)$/.test(arg));
  return flagsOnly && !forProgram ? ['serve', '--open', ...args] : args;
}

/** Runs one command line. Bad usage is thrown as an `InputError`. */
export async function run(typed: readonly string[]): Promise<void> {
  const args = withCommand(typed);
  const program = new Command('cardwright')
    .description(`${manifest.description}\nWith no command, it opens the app in your browser.`)
    .version(manifest.version)
    .addHelpText('after', example('play fantasy', 'simulate fantasy --bots hard,medium', 'help simulate'))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const named = Object.hasOwn(COMMANDS, args[0]) ? args[0] : undefined;
  for (const name of named === undefined ? Object.keys(COMMANDS) : [named]) {
    const command = program.command(name);
    (await COMMANDS[name]()).define(command);
    command.addOption(rulesetOption(name)).option('--json', 'print one JSON value instead of text');
  }
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const help = `Run "cardwright ${named === undefined ? '' : `${named} `}--help" to see what you can type.`;
    const fault = error.code === 'commander.help' ? 'Name one of these commands.' : error.message;
    throw new InputError(`${capitalise(fault.replace(/^error: /, ''))}\n${help}`);
  }
}
