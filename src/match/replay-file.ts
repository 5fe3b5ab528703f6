/** Opens saved matches. A file may come from anyone, so every part of it is checked. Needs no Node API. */

import * as z from 'zod/mini';
import { InputError } from '../core/errors.ts';
import type { Game, RulesetDefinition } from '../core/game.ts';
import { Book } from '../core/reading/book.ts';
import { contentHash, REPLAY_FORMAT, type Replay } from '../core/replay.ts';
import type { Viewer } from '../core/ruleset.ts';
import { fold, quote } from '../core/words.ts';
import { RULESETS } from '../rulesets/registry.ts';
import { checkSource, errorOf } from '../sheets/compile.ts';
import { type Frame, Match } from './match.ts';
import { REPLAY } from './replay-shape.ts';
import { retrace } from './retrace.ts';

const STAMP = z.object({ format: z.int(), game: z.object({}) });

export interface OpenedReplay {
  readonly replay: Replay;
  /** Compiled from the sheets inside the replay. */
  readonly game: Game;
  /** Standing after the last saved move. */
  readonly match: Match;
}

function damaged(reason: string): InputError {
  return new InputError(`This replay is damaged: ${reason} Use another copy of the file.`);
}

/** Runs a step whose refusal means that the file is damaged. */
function checking<Result>(what: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof InputError ? damaged(`${what}. ${error.message}`) : error;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('This is not a Cardwright replay, or it has been cut short. Choose a saved match.');
  }
}

function parseReplay(text: string): Replay {
  const json = parseJson(text);
  const { data: stamp } = STAMP.safeParse(json);
  if (stamp === undefined) throw new InputError('This is not a Cardwright replay. Choose a saved match.');
  if (stamp.format > REPLAY_FORMAT) {
    throw new InputError(`This replay was saved by a newer Cardwright (format ${stamp.format}). Update to open it.`);
  }
  const { data, error } = REPLAY.safeParse(json);
  if (error !== undefined) throw damaged(`"${error.issues[0].path.join('.')}" is missing or wrong.`);
  return data;
}

/** Checks a replay file's text and plays it through, or throws an `InputError` that says what is wrong with it. */
export function openReplay(text: string, own?: RulesetDefinition): OpenedReplay {
  const replay = parseReplay(text);
  const { hash, source } = replay.game;
  if (contentHash(source) !== hash) throw damaged('its sheets were changed after the match was saved.');
  const { game, problems } = checkSource(source, own);
  if (game === undefined) {
    const { message } = errorOf(problems);
    const named = new Book(source).setting('ruleset').text;
    if (own === undefined ? named === '' || RULESETS.has(fold(named)) : own.id === fold(named))
      throw damaged(`its sheets have errors. ${message}`);
    const advice = RULESETS.has(fold(named)) ? 'Leave out --ruleset' : 'Give its file with --ruleset FILE';
    throw new InputError(`This replay is for the ruleset ${quote(named)}, and a replay never loads code. ${advice}.`);
  }
  const match = checking('its match cannot be dealt', () => new Match(game, replay));
  for (const [at, [seat, move]] of replay.moves.entries()) {
    checking(`move ${at + 1} is against the rules${own === undefined ? '' : ', or they have changed since'}`, () =>
      match.play(seat, move),
    );
  }
  if (replay.fates !== undefined) checking('its change of seat is against the rules', () => retrace(game, replay));
  return { replay, game, match };
}

/** Everything that a viewer saw of a saved match, from the deal on. */
export function replayFrames({ game, replay }: OpenedReplay, viewer: Viewer = 'spectator'): Frame[] {
  const frames: Frame[] = [];
  const match = new Match(game, replay);
  match.watch(viewer, (frame) => frames.push(frame));
  for (const [seat, move] of replay.moves) match.play(seat, move);
  return frames;
}
