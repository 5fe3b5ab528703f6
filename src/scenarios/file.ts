/** Splits a scenario file into scenarios and their lines. It knows no game. */
import { InputError } from '../core/errors.ts';
import { fold, nearest, plain, quote } from '../core/words.ts';

/** The newest `format` that this release reads. */
const FORMAT = 1;

/** `key: value`, or for a line with no colon, all of it as the key. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Both are folded. */
  readonly key: string;
  readonly value: string;
}

export interface Scenario {
  readonly name: string;
  readonly line: number;
  /** Those above the file's first scenario, which all its scenarios share. */
  readonly shared: readonly Line[];
  readonly lines: readonly Line[];
}

/** Takes a mistake in a file, with its line number. */
export type Complain = (line: number, message: string) => void;

/** Runs `read`, and turns its `InputError` into a complaint. */
export function reading<Result>(line: number, complain: Complain, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(line, error.message);
    return undefined;
  }
}

const LONGEST_LINE = 10_000;

export function splitScenarios(content: string, complain: Complain): Scenario[] {
  const shared: Line[] = [];
  const scenarios: Scenario[] = [];
  let lines = shared;
  for (const [at, raw] of content.split(/\r\n?|\n/).entries()) {
    const text = plain(raw).trim();
    if (text === '' || text.startsWith('#')) continue;
    const number = at + 1;
    const [before, ...after] = text.split(':');
    const [key, value] = [fold(before), after.join(':').trim()];
    if (text.length > LONGEST_LINE) complain(number, `this line is too long. The most is ${LONGEST_LINE} characters.`);
    else if (key === 'format') {
      if (value === String(FORMAT)) continue;
      complain(number, `this Cardwright reads format ${FORMAT}, not ${quote(value)}. Update Cardwright.`);
      return [];
    } else if (nearest(key.split(' ')[0], ['scenario']) !== undefined) {
      if (key !== 'scenario' || value === '') complain(number, 'start a scenario with "scenario: " and its name.');
      lines = [];
      scenarios.push({ name: value, line: number, shared, lines });
    } else lines.push({ number, text, key, value: fold(value) });
  }
  if (scenarios.length === 0)
    complain(shared[0]?.number ?? 1, 'this file has no scenario. Start one with a line such as "scenario: Imp hits".');
  return scenarios;
}
