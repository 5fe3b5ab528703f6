import { Book } from '../core/book.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { GameSource, Problem } from '../core/source.ts';
import { RULESETS } from '../rulesets/registry.ts';

export interface Checked {
  /** Undefined when any problem is an error. */
  readonly game: Game | undefined;
  readonly problems: readonly Problem[];
}

/** Checks and compiles sheets. Needs no Node API, so workers and browsers call it too. */
export function checkSource(source: GameSource): Checked {
  const book = new Book(source);
  const id = book.setting('ruleset').word([...RULESETS.keys()], '');
  const title = book.setting('title').text || 'Untitled game';
  const description = book.setting('description').text;
  const content = RULESETS.get(id)?.compile(book);
  book.reportUnknownSettings();
  const game = content && !book.failed ? { ...content, title, description, ruleset: id, source } : undefined;
  return { game, problems: book.problems };
}

/** As `checkSource`, but throws an `InputError` that lists the errors. */
export function compileGame(source: GameSource): Game {
  const { game, problems } = checkSource(source);
  if (game === undefined) throw new InputError(problems.map((problem) => problem.message).join('\n'));
  return game;
}
