import { InputError } from '../../core/errors.ts';
import type { GameEvent, Move, Ruleset } from '../../core/ruleset.ts';
import { fold, quote } from '../../core/words.ts';
import { chooseFrom, numbered } from './choice.ts';
import type { Question } from './terminal.ts';

/** A second question that a move needs. Its answer is undefined to go back, as is typing `back`. */
export interface FollowUp extends Question<Move | undefined> {
  readonly shown: readonly string[];
}

/** How one ruleset looks in the terminal. It is given the person's view, and nothing secret. */
export interface Board<View = unknown, Event = GameEvent> {
  /** Shown before the first move, and on `help`. */
  readonly help: readonly string[];
  /** Shown before each of the person's moves. */
  show(view: View, moves: readonly Move[]): string[];
  /** The move that folded text stands for. Throws an `InputError` that says what to type. */
  read(typed: string, view: View, moves: readonly Move[]): Move | FollowUp;
  /** The answer, if the text is a question and not a move. */
  aside?(typed: string, view: View): string[] | undefined;
  /** The lines for an event, in place of the ruleset's own sentence. */
  tell?(event: Event, sentence: string): string[];
}

const WIDTH = 80;

/** Breaks a long line of a menu between words, under its last column. */
function wrapped(line: string): string[] {
  const indent = /^.{0,40} {2}(?=\S)|^\d+ - /.exec(line)?.[0].length ?? 0;
  if (line.length <= WIDTH) return [line];
  const parts = line.slice(indent).match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?!\\S)|\\S+`, 'g')) ?? [];
  return parts.map((part, at) => (at === 0 ? line.slice(0, indent) : ' '.repeat(indent)) + part);
}

/** Serves any ruleset: a numbered list of the legal moves. */
export function listBoard(ruleset: Ruleset): Board {
  return {
    help: [...(ruleset.help ?? []), 'Type the number of a move or the start of its name, and press Enter.'],
    show: (view, moves) => [
      ...(ruleset.show?.(view) ?? []),
      ...numbered(moves.map((move) => ruleset.label(view, move))).flatMap(wrapped),
    ],
    read(typed, view, moves) {
      const labelOf = (move: Move): string => ruleset.label(view, move);
      // Labels are too long to list again in a refusal.
      if (!/^\d*$/.test(typed) && !moves.some((move) => ` ${fold(labelOf(move))}`.includes(` ${typed}`)))
        throw new InputError(`No move matches ${quote(typed)}. Choose one from 1 to ${moves.length}, or type help.`);
      return chooseFrom('move', typed, moves, (move) => [labelOf(move)]);
    },
  };
}
