import type { Command } from 'commander';
import { checkContract, hasSecrets } from '../../core/contract/contract.ts';
import { InputError } from '../../core/errors.ts';
import { modeOf } from '../../core/game.ts';
import { counted } from '../../core/words.ts';
import { loadGame } from '../../sheets/load.ts';
import { example, gameArgument, type JsonFlag, modeOption, type RulesetFlag, wholeNumber } from '../options.ts';
import { printJson, say } from '../output.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends JsonFlag, RulesetFlag {
  readonly games: number;
  readonly seed?: string;
  readonly mode?: string;
}

const MOST_GAMES = 10_000;

async function run(path: string, { json, ruleset, games, seed, mode }: Flags): Promise<void> {
  if (games < 1 || games > MOST_GAMES) throw new InputError(`Check from 1 to ${counted(MOST_GAMES, 'game')}.`);
  const game = await loadGame(path, { ruleset, onWarnings: showWarnings });
  const seeds = seed === undefined ? Array.from({ length: games }, (_, at) => String(at + 1)) : [seed];
  const rules = modeOf(game, mode).ruleset;
  const failures = checkContract(rules, { seeds }).map(({ cause: _, ...failure }) => failure);
  if (failures.length > 0) process.exitCode = 1;
  if (json) printJson({ ok: failures.length === 0, failures });
  else if (failures.length === 0) {
    say(`${game.title} keeps the contract in ${counted(seeds.length, 'match', 'matches')}.`);
    if (rules.seats > 1 && !seeds.some((one) => hasSecrets(rules, one)))
      say('No player\'s view holds a secret from the others. If hands should be hidden, "view" shows too much.');
  } else
    say([
      ...failures.map(({ message }) => message),
      `${counted(failures.length, 'check')} failed. --seed repeats one match.`,
    ]);
}

export function define(command: Command): void {
  command
    .description("test a ruleset's promises: that matches end, replay and clone, and that views keep their secrets")
    .addArgument(gameArgument())
    .option('--games <count>', 'how many seeded matches to examine', wholeNumber, 10)
    .option('--seed <seed>', 'examine only the match that a failure names')
    .addOption(modeOption())
    .addHelpText('after', example('contract my-game --ruleset my-game/ruleset.mjs'))
    .action(run);
}
