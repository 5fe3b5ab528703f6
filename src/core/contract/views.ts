/** The checks on what players are shown, and on what is kept from them. */

import type { GameEvent, Move, Seat, Viewer } from '../ruleset.ts';
import { demand, demandSame, type Subject, snapshot } from './match.ts';

/** Whether JSON carries the value unchanged. A property that is undefined counts as absent. */
function isJson(value: unknown): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  if (Array.isArray(value)) return [...value].every(isJson);
  const plain = Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every((part) => part === undefined || isJson(part));
}

function json(subject: Subject): void {
  const { ruleset, viewers } = subject;
  const handedOut: [unknown, string][] = [];
  function keep(value: unknown, what: string): void {
    demand(isJson(value), `${what} is not plain JSON`);
    handedOut.push([value, snapshot(value)]);
  }
  function push(event: GameEvent): void {
    keep(event, `a "${event.type}" event`);
    for (const viewer of viewers) keep(ruleset.redact(event, viewer) ?? null, `a redacted "${event.type}" event`);
  }
  for (const state of subject.retrace({ push })) {
    for (const viewer of viewers) keep(ruleset.view(state, viewer), `the view of ${viewer}`);
  }
  for (const [value, then] of handedOut) demandSame(then, snapshot(value), 'a view or event changed after it was made');
}

function words(subject: Subject): void {
  const { ruleset, viewers } = subject;
  const readable = (text: string): boolean => typeof text === 'string' && !/\b(undefined|NaN)\b|\[object /.test(text);
  function push(secret: GameEvent): void {
    for (const viewer of viewers) {
      const event = ruleset.redact(secret, viewer);
      const text = event === undefined ? '' : ruleset.describe(event, viewer);
      demand(readable(text), `a "${secret.type}" event is described as "${text}"`);
    }
  }
  for (const state of subject.retrace({ push })) {
    for (const seat of subject.waiting(state)) {
      const view = ruleset.view(state, seat);
      for (const move of [...ruleset.moves(state, seat)]) {
        const label = ruleset.label(view, move);
        demand(label !== '' && readable(label), `move ${move} is labelled "${label}"`);
      }
    }
  }
}

function legalMoves(subject: Subject, state: unknown, seat: Seat): Move[] {
  return subject.waiting(state).includes(seat) ? [...subject.ruleset.moves(state, seat)] : [];
}

function sample(subject: Subject): void {
  const { ruleset } = subject;
  for (const state of subject.retrace()) {
    for (const viewer of subject.viewers) {
      const view = ruleset.view(state, viewer);
      const guess = ruleset.sample(view, subject.rng('sample'));
      const fault = `a sample differs for viewer ${viewer}, so it is wrong or a secret shows`;
      demandSame(snapshot(view), snapshot(ruleset.view(guess, viewer)), fault);
      if (viewer === 'spectator') continue;
      const [real, guessed] = [state, guess].map((one) => snapshot({ moves: legalMoves(subject, one, viewer) }));
      demandSame(real, guessed, fault);
    }
  }
}

function sight(subject: Subject): void {
  const { ruleset } = subject;
  for (const state of subject.retrace()) {
    for (const seat of subject.waiting(state)) {
      const guess = ruleset.sample(ruleset.view(state, seat), subject.rng('sample'));
      const [real, guessed] = [state, guess].map((one) => snapshot(subject.choices(one, seat)));
      demandSame(real, guessed, `a policy of seat ${seat} plays differently when secrets change`);
    }
  }
}

/** All that the others can learn when a seat makes this move. */
function seenByOthers(subject: Subject, state: unknown, mover: Seat, move: Move): string {
  const { ruleset } = subject;
  const copy = ruleset.clone(state);
  const log: GameEvent[] = [];
  ruleset.apply(copy, mover, move, log);
  const viewers = subject.viewers.filter((viewer) => viewer !== mover);
  const waiting = subject.waiting(copy).filter((seat) => seat !== mover);
  return snapshot({
    views: viewers.map((viewer) => ruleset.view(copy, viewer)),
    events: viewers.map((viewer) => log.flatMap((event) => ruleset.redact(event, viewer) ?? [])),
    choices: waiting.map((seat) => subject.choices(copy, seat)),
  });
}

function sealedMoves(subject: Subject): void {
  for (const state of subject.retrace()) {
    const waiting = subject.waiting(state);
    for (const seat of waiting.length > 1 ? waiting : []) {
      const moves = [legalMoves(subject, state, seat)[0], subject.randomMove(state, seat)];
      const [one, other] = moves.map((move) => seenByOthers(subject, state, seat, move));
      demandSame(one, other, `others can tell whether seat ${seat} sealed move ${moves.join(' or ')}`);
    }
  }
}

/** Where only secrets differ, before a move and after it, a viewer must hear of the same cards. */
function story(subject: Subject): void {
  const { ruleset } = subject;
  if (ruleset.unveiled === undefined) return;
  function compare(viewer: Viewer, real: (log: GameEvent[]) => unknown, other: (log: GameEvent[]) => unknown): void {
    const [one, two] = [real, other].map((play) => {
      const log: GameEvent[] = [];
      const view = snapshot(ruleset.view(play(log), viewer));
      return { view, named: log.flatMap((event) => ruleset.unveiled?.(event, viewer) ?? []) };
    });
    const secret = one.view === two.view ? one.named.find((name) => !two.named.includes(name)) : undefined;
    const advice =
      'Word it for each viewer if it is a secret; or else show it in the view, or tell it as the card played';
    demand(secret === undefined, `viewer ${viewer} is told of "${secret}", which their view hides. ${advice}`);
  }
  for (const viewer of subject.viewers)
    compare(
      viewer,
      (log) => subject.start(log),
      (log) => ruleset.start(subject.setup, subject.rng('other deal'), log),
    );
  for (const state of subject.retrace()) {
    if (subject.step === subject.moves.length) return;
    const [seat, move] = subject.moves[subject.step];
    const moved =
      (from: unknown) =>
      (log: GameEvent[]): unknown => {
        ruleset.apply(from, seat, move, log);
        return from;
      };
    for (const viewer of subject.viewers) {
      const guess = ruleset.sample(ruleset.view(state, viewer), subject.rng('sample'));
      if (legalMoves(subject, guess, seat).includes(move)) compare(viewer, moved(ruleset.clone(state)), moved(guess));
    }
  }
}

export const VIEW_CHECKS = { json, words, story, sample, sight, 'sealed moves': sealedMoves };
