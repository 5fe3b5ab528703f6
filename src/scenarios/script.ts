/** Reads one scenario's lines against a game. */

import { parseBotName } from '../bots/bots.ts';
import { InputError } from '../core/errors.ts';
import { type Game, modeOf } from '../core/game.ts';
import type { Ruleset, Setup } from '../core/ruleset.ts';
import { rulesetFor } from '../core/setup.ts';
import type { Stage, StagedPosition } from '../core/staging.ts';
import { nearest, quote, unknown } from '../core/words.ts';
import { expectationStep } from './expectations.ts';
import { type Complain, type Line, reading, type Scenario } from './file.ts';
import { moveStep } from './moves.ts';
import { itemsOf, Names, wholeNumber } from './names.ts';
import { withLine } from './position.ts';
import { Run, type Step } from './run.ts';
import { readSetting, withSettings } from './settings.ts';
import { stageOf } from './stages.ts';

const TERMS = ['setting', 'mode', 'seed', 'deal', 'teams', 'my loadout'];
/** The steps that have a colon, as the lines of a position do. */
const STEP_WORDS = ['expect', 'finish'];

export interface Script {
  readonly run: Run;
  readonly steps: readonly (readonly [Line, Step])[];
}

const isExpectation = ({ key }: Line): boolean => /^expect\b/.test(key);
const isStep = (line: Line): boolean =>
  nearest(line.key.split(' ')[0], STEP_WORDS) !== undefined || (line.key !== 'deal' && !line.text.includes(':'));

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

/** The game under the scenario's settings. A fault is blamed on the first setting that brings it out. */
function gameFor(game: Game, lines: readonly Line[], complain: Complain): Game | undefined {
  const settings = lines.map(({ number, value }) => reading(number, complain, () => readSetting(value)));
  if (!settings.every((setting) => setting !== undefined)) return undefined;
  const upTo = (count: number, report: Complain): Game | undefined =>
    reading(lines[count - 1].number, report, () => withSettings(game, settings.slice(0, count)));
  const changed = lines.length === 0 ? game : upTo(lines.length, () => {});
  if (changed === undefined) lines.some((_, at) => upTo(at + 1, complain) === undefined);
  return changed;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('a loadout is JSON on one line, such as {"deck": ["imp"]}.');
  }
}

/** The rules for the scenario's teams and the first player's loadout. */
function tailored(
  rules: Ruleset,
  teams: Line | undefined,
  loadout: Line | undefined,
  complain: Complain,
): Ruleset | undefined {
  const seating = (): Setup => ({ teams: teams && itemsOf(teams.value).map((team) => wholeNumber(team)) });
  const seated = teams === undefined ? rules : reading(teams.number, complain, () => rulesetFor(rules, seating()));
  if (seated === undefined || loadout === undefined) return seated;
  const json = loadout.text.slice(loadout.text.indexOf(':') + 1);
  return reading(loadout.number, complain, () => rulesetFor(rules, { ...seating(), loadouts: [readJson(json)] }));
}

/** The game with the stage's extra cards at their numbers, and gaps between. */
function withExtras(game: Game, { extras = [] }: Stage): Game {
  const cards = [...game.cards];
  for (const { index, card } of extras) cards[index] = card;
  return { ...game, cards };
}

/** Undefined if the scenario has a mistake. Each one is reported. */
export function readScript(original: Game, scenario: Scenario, report: Complain): Script | undefined {
  let faulty = false;
  const complain: Complain = (line, message) => {
    faulty = true;
    report(line, message);
  };
  const { shared, lines } = scenario;
  for (const { number } of shared.filter(isStep)) complain(number, 'this belongs under a line "scenario: NAME".');
  const start = lines.some(isStep) ? lines.findIndex(isStep) : lines.length;
  const own = lines.slice(0, start);
  const given = new Set<string>();
  for (const { key, number } of own) {
    if (given.has(key) && key !== 'setting') complain(number, `${quote(key)} is given twice. Keep one.`);
    given.add(key);
  }
  const setup = [...shared.filter((line) => !isStep(line)), ...own];
  const term = (key: string): Line | undefined => setup.findLast((line) => line.key === key);
  const settings = setup.filter(({ key }) => key === 'setting');
  const game = gameFor(original, settings, complain);
  const modeLine = term('mode')?.number ?? scenario.line;
  const mode = game && reading(modeLine, complain, () => modeOf(game, term('mode')?.value));
  if (game === undefined || mode === undefined) return undefined;
  const ruleset = tailored(mode.ruleset, term('teams'), term('my loadout'), complain);
  if (ruleset === undefined) return undefined;
  const stage = stageOf(ruleset);
  if (stage === undefined) {
    complain(modeLine, `scenarios cannot play the ${mode.id} mode of a ${game.ruleset} game.`);
    return undefined;
  }

  const names = new Names(withExtras(game, stage), stage, stage.sides ?? ruleset.seats);
  let position: StagedPosition = { sides: Array.from({ length: names.seats }, () => ({ amounts: {}, piles: {} })) };
  for (const line of setup.filter(({ key }) => !TERMS.includes(key))) {
    if (term('deal')) complain(line.number, '"deal" starts a new match, so no position can go with it. Keep one.');
    position = reading(line.number, complain, () => withLine(names, position, line, TERMS)) ?? position;
  }
  const steps = lines.slice(start).flatMap((line) => {
    const step = reading(line.number, complain, () => readStep(names, line));
    return step === undefined ? [] : [[line, step] as const];
  });
  if (!faulty && !lines.some(isExpectation))
    complain(scenario.line, 'this scenario checks nothing. Add a line such as "expect enemy health: 17".');
  if (faulty) return undefined;
  const seed = term('seed')?.value ?? '1';
  const run = reading(
    scenario.line,
    complain,
    () => new Run(ruleset, stage, seed, term('deal') ? undefined : position, steps.length),
  );
  return run && { run, steps };
}
