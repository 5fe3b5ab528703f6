/** Reads one scenario's lines against a game. */

import { parseBotName } from '../bots/bots.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { nearest, quote, unknown } from '../core/words.ts';
import { expectationStep } from './expectations.ts';
import { type Complain, type Line, reading, type Scenario } from './file.ts';
import { moveStep } from './moves.ts';
import type { Names } from './names.ts';
import { Run, type Step } from './run.ts';
import { firstStep, readStart, STEP_WORDS } from './start.ts';

export interface Script {
  readonly run: Run;
  readonly steps: readonly (readonly [Line, Step])[];
}

const isExpectation = ({ key }: Line): boolean => /^expect\b/.test(key);

function readStep(names: Names, line: Line): Step {
  const { key, value, text } = line;
  if (isExpectation(line)) {
    if (!text.includes(':')) throw new InputError('a colon is missing. Write it as in "expect my health: 17".');
    return expectationStep(names, key.slice('expect '.length), value);
  }
  if (key === 'finish') {
    const bot = parseBotName(value);
    return (run) => void run.finish(bot);
  }
  if (!text.includes(':')) return moveStep(names, key);
  if (nearest(key.split(' ')[0], STEP_WORDS) !== undefined)
    throw new InputError(unknown('word', key.split(' ')[0], STEP_WORDS));
  throw new InputError(`the position comes before the first move. To check it here, write ${quote(`expect ${key}:`)}.`);
}

/** Undefined if the scenario has a mistake. Each one is reported. */
export function readScript(original: Game, scenario: Scenario, report: Complain): Script | undefined {
  let faulty = false;
  const complain: Complain = (line, message) => {
    faulty = true;
    report(line, message);
  };
  const start = readStart(original, scenario, complain);
  if (start === undefined) return undefined;
  const { ruleset, names, seed, position } = start;
  const { lines } = scenario;
  const steps = lines.slice(firstStep(lines)).flatMap((line) => {
    const step = reading(line.number, complain, () => readStep(names, line));
    return step === undefined ? [] : [[line, step] as const];
  });
  if (!faulty && !lines.some(isExpectation))
    complain(scenario.line, 'this scenario checks nothing. Add a line such as "expect enemy health: 17".');
  if (faulty) return undefined;
  const run = reading(scenario.line, complain, () => new Run(ruleset, names.stage, seed, position, steps.length));
  return run && { run, steps };
}
