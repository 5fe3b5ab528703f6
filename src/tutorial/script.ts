/** Plays a tutorial's steps on a real match. Whatever does not fit the game throws an `InputError`. */

import { InputError } from '../core/errors.ts';
import { type Game, modeOf } from '../core/game.ts';
import { withSettingRows } from '../core/reading/settings.ts';
import type { Replay } from '../core/replay.ts';
import type { Move, Seat } from '../core/ruleset.ts';
import type { GameSource } from '../core/source.ts';
import { fold, quote, series, unknown } from '../core/words.ts';
import { Match } from '../match/match.ts';
import { PERSON } from '../match/retrace.ts';
import { compileGame } from '../sheets/compile.ts';
import type { Step, Tutorial } from './tutorial.ts';

export const LEARNER: Seat = 0;
const OPPONENT: Seat = 1;

function sourceOf({ source }: Game, { sheets, settings }: Tutorial): GameSource {
  const own = Object.entries(sheets).map(([name, rows]) => ({ name: fold(name), file: `its ${name} sheet`, rows }));
  const all = [...source.sheets.filter((sheet) => !own.some(({ name }) => name === sheet.name)), ...own];
  return withSettingRows({ sheets: all }, Object.entries(settings));
}

function placeAmong(names: readonly string[], kind: string, name: string): number {
  const place = names.findIndex((known) => fold(known) === fold(name));
  if (place < 0) throw new InputError(unknown(kind, name, names));
  return place;
}

/** The match before its first move, on the tutorial's own sheets and settings. */
export function beginTutorial(base: Game, tutorial: Tutorial): Match {
  const game = compileGame(sourceOf(base, tutorial), base.own);
  const mode = modeOf(game, tutorial.mode);
  const idsOf = ({ cards }: Game): string[] => cards.map(({ id }) => id);
  // A card has the picture of the game's own card with its id.
  if (Object.keys(tutorial.sheets).map(fold).includes('cards')) {
    for (const id of idsOf(game)) placeAmong(idsOf(base), 'card id', id);
  }
  const ready = mode.ruleset.presets?.map(({ name }) => name) ?? [];
  const presets = tutorial.decks.map((deck) => (typeof deck === 'string' ? placeAmong(ready, 'deck', deck) : null));
  const decks = tutorial.decks.map((deck) =>
    typeof deck === 'string' ? null : deck.map((id) => placeAmong(idsOf(game), 'card id', id)),
  );
  // The bot is only a name for the seat: its moves come from the steps.
  const players = [PERSON, 'easy'].slice(0, mode.ruleset.seats);
  return new Match(game, { mode: mode.id, setup: { decks, presets }, seed: tutorial.seed, players });
}

/** The seat's legal moves that have one of the labels: at least one. */
function movesCalled(match: Match, seat: Seat, labels: readonly string[]): Move[] {
  const view = match.view(seat);
  const legal = match.moves(seat).map((move) => ({ move, label: match.ruleset.label(view, move) }));
  const wanted = new Set(labels.map(fold));
  const found = legal.filter(({ label }) => wanted.has(fold(label))).map(({ move }) => move);
  if (found.length > 0) return found;
  const others = series([...new Set(legal.map(({ label }) => `"${label}"`))].slice(0, 30), 'or');
  const who = seat === LEARNER ? 'the player' : 'the opponent';
  const advice = legal.length === 0 ? 'It is not their move.' : `They can make ${others}.`;
  throw new InputError(`${who} cannot make the move ${series(labels.map(quote), 'or')}. ${advice}`);
}

/** The moves that a step lets through, after those of the replay. None, in a step that only explains. */
export function movesAllowed(game: Game, replay: Replay, { play }: Step): Move[] {
  return play.length === 0 ? [] : movesCalled(Match.resume(game, replay), LEARNER, play);
}

/** The replay with the player's move, if the step has one, and then the opponent's. */
export function afterStep(game: Game, replay: Replay, step: Step, move?: Move): Replay {
  const match = Match.resume(game, replay);
  const log: string[] = [];
  match.listen(LEARNER, (_, text) => log.push(text));
  if (move !== undefined) match.play(LEARNER, move);
  for (const label of step.opponent) match.play(OPPONENT, movesCalled(match, OPPONENT, [label])[0]);
  const said = log.filter(Boolean).join(' ');
  const missing = step.expect.find((words) => !fold(said).includes(fold(words)));
  if (missing !== undefined) throw new InputError(`the log does not say ${quote(missing)}. It says "${said}"`);
  return { ...replay, moves: match.replay().moves };
}
