import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { GameFolder } from '../sheets/folder.ts';
import { loadStoredGame } from '../sheets/load.ts';
import { readScenarioFiles } from './folder.ts';
import { runScenarios, type ScenarioReport } from './scenarios.ts';
import { stageOf } from './stages.ts';

const sampleFor = (id: string): string[] => [
  'scenario: My first',
  `my hand: ${id}`,
  `play ${id}`,
  'expect my hand: empty',
];
const MOST_SAMPLES_TRIED = 50;

function howToBegin(game: Game, folder: GameFolder): string {
  if (!game.modes.some(({ ruleset }) => stageOf(ruleset))) return `Scenarios cannot play a ${game.ruleset} game.`;
  const samples = game.cards.slice(0, MOST_SAMPLES_TRIED).map(({ id }) => sampleFor(id));
  const sample = samples.find((lines) => runScenarios(game, [{ name: '', text: lines.join('\n') }]).ok) ?? samples[0];
  return [
    `${game.title} has no scenarios yet. Make a file named scenarios.txt in "${folder.path}" that says:`,
    ...sample.map((line) => `  ${line}`),
    'docs/scenarios.md lists all that a scenario can say.',
  ].join('\n');
}

/** Runs a game's scenarios. Throws an `InputError` if the game has errors, or no scenario files. */
export async function testGame(nameOrPath: string): Promise<ScenarioReport> {
  const { game, folder } = await loadStoredGame(nameOrPath);
  const files = await readScenarioFiles(folder);
  if (files.length > 0) return runScenarios(game, files);
  throw new InputError(howToBegin(game, folder));
}
