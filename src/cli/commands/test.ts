import type { Command } from 'commander';
import { counted } from '../../core/words.ts';
import type { ScenarioResult } from '../../scenarios/scenarios.ts';
import { testGame } from '../../scenarios/test-game.ts';
import { example, gameArgument, type JsonFlag } from '../options.ts';
import { printJson, say } from '../output.ts';

const MOST_LOG_LINES = 30;

function failureLines({ file, name, failure }: ScenarioResult): string[] {
  if (failure === null) return [];
  const { line, expected, actual, log } = failure;
  const earlier = log.length > MOST_LOG_LINES ? [`(${counted(log.length - MOST_LOG_LINES, 'earlier line')})`] : [];
  return [
    `failed: ${name}`,
    `  ${file} line ${line}: ${expected}`,
    `  but found: ${actual}`,
    ...(log.length > 0 ? ['  log:'] : []),
    ...[...earlier, ...log.slice(-MOST_LOG_LINES)].map((entry) => `    ${entry}`),
    '',
  ];
}

async function test(path: string, { json }: JsonFlag): Promise<void> {
  const report = await testGame(path);
  if (!report.ok) process.exitCode = 1;
  if (json) return printJson(report);

  const { passed, failed, scenarios, problems } = report;
  say(scenarios.flatMap(failureLines));
  say(problems.map(({ message }) => `error: ${message}`));
  const mistakes = problems.length > 0 ? `, ${counted(problems.length, 'error')} to fix` : '';
  say(`${counted(passed, 'scenario')} passed, ${failed} failed${mistakes}.`);
}

export function define(command: Command): void {
  command
    .description("run a game's scenarios: positions, moves and what must follow")
    .addArgument(gameArgument())
    .addHelpText('after', example('test skirmish', 'test my-game'))
    .action(test);
}
