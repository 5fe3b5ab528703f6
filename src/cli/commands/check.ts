import type { Command } from 'commander';
import { counted } from '../../core/words.ts';
import { checkTrophies } from '../../profile/trophies/load.ts';
import { checkGame } from '../../sheets/load.ts';
import { checkTutorials } from '../../tutorial/load.ts';
import type { RulesetFlag } from '../options.ts';
import { example, gameArgument, type JsonFlag } from '../options.ts';
import { printJson, say } from '../output.ts';

async function check(path: string, { json, ruleset }: JsonFlag & RulesetFlag): Promise<void> {
  const { game, problems: inSheets } = await checkGame(path, { ruleset });
  const beside = game === undefined ? [] : await Promise.all([checkTrophies(path, game), checkTutorials(path, game)]);
  const problems = [...inSheets, ...beside.flatMap((checked) => checked.problems)];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = 1;
  if (json) return printJson({ ok: errors === 0, problems });

  say(problems.map(({ severity, message }) => `${severity}: ${message}`));
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  if (game === undefined || errors > 0) say(`${found}. Fix the errors and check again.`);
  else say(`${game.title} is ready to play: ${counted(game.cards.length, 'card')}, ${found}.`);
}

export function define(command: Command): void {
  command
    .description("list every problem in a game's sheets")
    .addArgument(gameArgument())
    .addHelpText('after', example('check my-game'))
    .action(check);
}
