import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { decode } from '../sheets/csv.ts';
import type { GameFolder } from '../sheets/folder.ts';
import { FileError } from '../sheets/limits.ts';
import { loadStoredGame } from '../sheets/load.ts';
import { runScenarios, type ScenarioFile, type ScenarioReport } from './scenarios.ts';
import { stageOf } from './stages.ts';

/** Hidden files, and what editors and file browsers leave behind. */
const LITTER = /^[.~]|~$|^(desktop\.ini|thumbs\.db)$/i;

async function readFile(folder: GameFolder, name: string): Promise<ScenarioFile> {
  try {
    if (!/\.txt$/i.test(name))
      throw new FileError('scenarios are plain text files ending in .txt. Rename or move this.');
    return { name, text: decode(await folder.read(name), 'Save it as plain text.') };
  } catch (error) {
    throw error instanceof FileError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** The files in the game's `scenarios` folder, and a `scenarios.txt` beside its sheets. */
export function readScenarioFiles(folder: GameFolder): Promise<ScenarioFile[]> {
  const inner = folder.find('scenarios');
  const listed = inner === undefined ? [] : folder.list(inner).filter((name) => !LITTER.test(name));
  const names = [folder.find('scenarios.txt') ?? [], listed.map((name) => `${inner}/${name}`)].flat();
  return Promise.all(names.map((name) => readFile(folder, name)));
}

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
