import { createInterface } from 'node:readline';
import { InputError } from '../../core/errors.ts';
import { fold } from '../../core/words.ts';
import { type Lines, plain, say, warn } from '../output.ts';

export interface Terminal {
  /** Whether a person is typing, rather than a pipe. */
  readonly interactive: boolean;
  say(lines: Lines): void;
  /** The next line, or undefined once input has ended. */
  readLine(prompt: string): Promise<string | undefined>;
}

/** Talks on standard error when standard output is kept for JSON. Ctrl-C ends the input. */
export function openTerminal(json: boolean): Terminal & { close(): void } {
  const output = json ? process.stderr : process.stdout;
  const interactive = process.stdin.isTTY === true;
  const reader = createInterface({ input: process.stdin, output: interactive ? output : undefined });
  const lines = reader[Symbol.asyncIterator]();
  const tell = json ? warn : say;
  let open = true;
  reader.once('close', () => {
    open = false;
  });
  return {
    interactive,
    say: tell,
    async readLine(prompt: string): Promise<string | undefined> {
      if (interactive && open) {
        reader.setPrompt(plain(prompt));
        reader.prompt();
      }
      const { value, done } = await lines.next();
      if (done) tell('');
      else if (!interactive) tell(prompt + value);
      return done ? undefined : value;
    },
    close: () => reader.close(),
  };
}

export interface Question<Answer> {
  readonly prompt: string;
  readonly help: readonly string[];
  /** Takes folded text. Throws an `InputError` to have the question asked again. */
  read(typed: string): Answer;
  /** Lines to show, if the text is a question of the person's own. */
  aside?(typed: string): string[] | undefined;
}

/** Why a person gave no answer. */
export type Leaving = 'conceded' | 'input ended';

export type Reply<Answer> = { answer: Answer } | { leaving: Leaving };

export async function ask<Answer>(
  terminal: Terminal,
  { prompt, help, read, aside }: Question<Answer>,
): Promise<Reply<Answer>> {
  for (;;) {
    const line = await terminal.readLine(`${prompt}> `);
    if (line === undefined) return { leaving: 'input ended' };
    const typed = fold(line);
    if (['quit', 'concede', 'exit'].includes(typed)) return { leaving: 'conceded' };
    try {
      const helping = typed === 'help' || typed === '?';
      const lines = helping ? [...help, 'Type quit or concede to give up and leave.'] : aside?.(typed);
      if (lines === undefined) return { answer: read(typed) };
      terminal.say(lines);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      terminal.say(error.message);
    }
  }
}

/** As `ask`, after showing the question's help. */
export function offer<Answer>(terminal: Terminal, question: Question<Answer>): Promise<Reply<Answer>> {
  terminal.say(['', ...question.help]);
  return ask(terminal, question);
}
