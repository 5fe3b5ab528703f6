/** All that the command prints goes through here, so that text from a sheet or a file cannot steer the terminal. */
import { stripVTControlCharacters } from 'node:util';

/** One line, or several. A line break inside a line becomes a space. */
export type Lines = string | readonly string[];

const STEERING = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The text on one line, without escape sequences, control characters or changes of writing direction. */
export function plain(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t\r\n\u2028\u2029]+/g, ' ')
    .replace(STEERING, '');
}

function write(stream: NodeJS.WriteStream, lines: Lines): void {
  stream.write((typeof lines === 'string' ? [lines] : lines).map((line) => `${plain(line)}\n`).join(''));
}

/** To standard output. */
export function say(lines: Lines): void {
  write(process.stdout, lines);
}

/** To standard error. */
export function warn(lines: Lines): void {
  write(process.stderr, lines);
}

/** Keeps every character, but as an escape where a terminal would act on it. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value, null, 2).replace(STEERING, escaped)}\n`);
}

/** `0.8612` as `86.12%`. */
export function percent(fraction: number, places: number = 1): string {
  return `${(100 * fraction).toFixed(places)}%`;
}

export const seedLine = (seed: string): string => `Seed: ${seed} (give it to --seed to get this result again)`;

/** A path as it would be typed in a command. */
export function asTyped(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return /["$`!]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}
