import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { capitalise } from '../core/words.ts';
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
  profile: () => import('./commands/profile.ts'),
  tune: () => import('./commands/tune.ts'),
  generate: () => import('./commands/generate.ts'),
  print: () => import('./commands/print.ts'),
  share: () => import('./commands/share.ts'),
  trophies: () => import('./commands/trophies.ts'),
  worker: () => import('./commands/worker.ts'),
  replay: () => import('./commands/replay.ts'),
};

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
    command.option('--json', 'print one JSON value instead of text');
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
