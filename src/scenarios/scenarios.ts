import type { Game } from '../core/game.ts';
import { type Complain, splitScenarios } from './file.ts';
import { readScript, type Script } from './script.ts';

export interface ScenarioFile {
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
}

/** The first line of a scenario that did not hold. */
export interface ScenarioFailure {
  readonly line: number;
  /** The line as written. */
  readonly expected: string;
  readonly actual: string;
  /** The match up to there, as the first player reads it. */
  readonly log: readonly string[];
}

export interface ScenarioResult {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  /** Null if it passed. */
  readonly failure: ScenarioFailure | null;
}

/** A mistake in a file. The scenario that has it is not run. */
export interface ScenarioProblem {
  readonly file: string;
  readonly line: number;
  /** Whole, with its place. */
  readonly message: string;
}

export interface ScenarioReport {
  /** Whether there were scenarios, and no failure or mistake. */
  readonly ok: boolean;
  readonly passed: number;
  readonly failed: number;
  readonly scenarios: readonly ScenarioResult[];
  readonly problems: readonly ScenarioProblem[];
}

function firstFailure({ run, steps }: Script): ScenarioFailure | null {
  for (const [{ number, text }, step] of steps) {
    const actual = step(run);
    if (actual !== undefined) return { line: number, expected: text, actual, log: run.story };
  }
  return null;
}

/** Plays the scenarios of some files. Needs no Node API. */
export function runScenarios(game: Game, files: readonly ScenarioFile[]): ScenarioReport {
  const scenarios: ScenarioResult[] = [];
  const problems: ScenarioProblem[] = [];
  for (const { name: file, text } of files) {
    // A mistake in a shared line comes up once for each scenario.
    const found = new Map<string, number>();
    const complain: Complain = (line, message) => void found.set(`${file} line ${line}: ${message}`, line);
    for (const scenario of splitScenarios(text, complain)) {
      const script = readScript(game, scenario, complain);
      if (script) scenarios.push({ file, line: scenario.line, name: scenario.name, failure: firstFailure(script) });
    }
    for (const [message, line] of [...found].sort((a, b) => a[1] - b[1])) problems.push({ file, line, message });
  }
  const passed = scenarios.filter(({ failure }) => failure === null).length;
  const failed = scenarios.length - passed;
  return { ok: passed > 0 && failed + problems.length === 0, passed, failed, scenarios, problems };
}
