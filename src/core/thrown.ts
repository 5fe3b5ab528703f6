import { InputError } from './errors.ts';

/** A line of a stack: the file's path or URL, without any query, and the line in it. */
const FRAME = /^\s+at (?:.*?\()?(.+?)(?:\?\w+)?:(\d+):\d+\)?$/gm;

const framesOf = ({ stack = '' }: Error): string[][] => [...stack.matchAll(FRAME)].map((frame) => frame.slice(1));

/** What someone's own code threw, with the last line of theirs that ran: `x is not defined (rules.mjs line 12)`. */
export function describeFault(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  const ours = framesOf(new Error())[0]?.[0].replace(/[^/\\]*$/, '') ?? '';
  const theirs = framesOf(thrown).find(([file]) => !file.startsWith(ours) && !file.startsWith('node:'));
  const what = thrown instanceof InputError || thrown.name === 'Error' ? thrown.message : String(thrown);
  return theirs === undefined ? what : `${what} (${theirs[0].split(/[/\\]/).at(-1)} line ${theirs[1]})`;
}
