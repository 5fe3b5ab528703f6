/** Reads the lines of a scenario that come before its first move. */
import { InputError } from '../core/errors.ts';
import { type Game, modeOf } from '../core/game.ts';
import type { Seed } from '../core/rng.ts';
import type { Ruleset, Setup } from '../core/ruleset.ts';
import { rulesetFor } from '../core/setup.ts';
import type { Stage, StagedPosition } from '../core/staging.ts';
import { nearest, quote } from '../core/words.ts';
import { type Complain, type Line, reading, type Scenario } from './file.ts';
import { itemsOf, Names, wholeNumber } from './names.ts';
import { withLine } from './position.ts';
import { readSetting, withSettings } from './settings.ts';
import { stageOf } from './stages.ts';

const TERMS = ['setting', 'mode', 'seed', 'deal', 'teams', 'my loadout'];
/** The steps that have a colon, as the lines of a position do. */
export const STEP_WORDS = ['expect', 'finish'];

export interface Start {
  /** Under the scenario's settings. */
  readonly game: Game;
  readonly mode: string;
  readonly setup: Setup;
  readonly ruleset: Ruleset;
  readonly names: Names;
  readonly seed: Seed;
  /** The lines that gave all of the above, as written. */
  readonly terms: readonly string[];
  /** Undefined for an ordinary deal. */
  readonly position: StagedPosition | undefined;
}

const isStep = (line: Line): boolean =>
  nearest(line.key.split(' ')[0], STEP_WORDS) !== undefined || (line.key !== 'deal' && !line.text.includes(':'));

export const firstStep = (lines: readonly Line[]): number =>
  lines.some(isStep) ? lines.findIndex(isStep) : lines.length;

export const blankPosition = ({ seats }: Names): StagedPosition => ({
  sides: Array.from({ length: seats }, () => ({ amounts: {}, piles: {} })),
});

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
): Pick<Start, 'ruleset' | 'setup'> | undefined {
  const seating = (): Setup => ({ teams: teams && itemsOf(teams.value).map((team) => wholeNumber(team)) });
  const under = (setup: Setup): Pick<Start, 'ruleset' | 'setup'> => ({ setup, ruleset: rulesetFor(rules, setup) });
  const seated =
    teams === undefined ? { ruleset: rules, setup: {} } : reading(teams.number, complain, () => under(seating()));
  if (seated === undefined || loadout === undefined) return seated;
  const json = loadout.text.slice(loadout.text.indexOf(':') + 1);
  return reading(loadout.number, complain, () => under({ ...seating(), loadouts: [readJson(json)] }));
}

/** The game with the stage's extra cards at their numbers, and gaps between. */
function withExtras(game: Game, { extras = [] }: Stage): Game {
  const cards = [...game.cards];
  for (const { index, card } of extras) cards[index] = card;
  return { ...game, cards };
}

const namesUnder = new WeakMap<Ruleset, Names>();

/** Reports each mistake. A faulty line of the position is left out; after any other, it gives undefined. */
export function readStart(original: Game, scenario: Scenario, complain: Complain): Start | undefined {
  const { shared, lines } = scenario;
  for (const { number } of shared.filter(isStep)) complain(number, 'this belongs under a line "scenario: NAME".');
  const own = lines.slice(0, firstStep(lines));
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
  const seated = tailored(mode.ruleset, term('teams'), term('my loadout'), complain);
  if (seated === undefined) return undefined;
  const { ruleset } = seated;
  const stage = stageOf(ruleset);
  if (stage === undefined) {
    complain(modeLine, `scenarios cannot play the ${mode.id} mode of a ${game.ruleset} game.`);
    return undefined;
  }

  const known = namesUnder.get(ruleset);
  const names = new Names(known?.game ?? withExtras(game, stage), stage, stage.sides ?? ruleset.seats, known);
  namesUnder.set(ruleset, names);
  let position = blankPosition(names);
  for (const line of setup.filter(({ key }) => !TERMS.includes(key))) {
    if (term('deal')) complain(line.number, '"deal" starts a new match, so no position can go with it. Keep one.');
    position = reading(line.number, complain, () => withLine(names, position, line, TERMS)) ?? position;
  }
  const terms = setup.flatMap(({ key, text }) => (TERMS.includes(key) && key !== 'deal' ? text : []));
  const seed = term('seed')?.value ?? '1';
  return { game, mode: mode.id, ...seated, names, seed, terms, position: term('deal') ? undefined : position };
}
