/** The checks that a state can be replayed, copied, stored and reused. */

import { makeRng } from '../rng.ts';
import type { GameEvent } from '../ruleset.ts';
import { demand, demandSame, type Subject, snapshot } from './match.ts';

/** Node and browsers both have it, but the language's own types do not. */
declare function structuredClone(value: unknown): unknown;

/** Enough for a clone to disturb whatever it shares with its original. */
const MOVES_ON_A_CLONE = 8;

const STRAY = 'as with Math.random, a clock or a variable outside the state';

function replay(subject: Subject): void {
  const rng = makeRng(subject.seed);
  subject.playOn(subject.ruleset.start(subject.setup, rng), subject.rng('play'));
  demandSame(snapshot(makeRng(subject.seed)), snapshot(rng), 'the stream given to start was advanced');
  const logs: GameEvent[][] = [[], []];
  for (const log of logs) {
    for (const state of subject.retrace(log))
      subject.demandAsRecorded(state, `the same seed and moves went differently, ${STRAY}`);
  }
  demandSame(snapshot(logs[0]), snapshot(logs[1]), 'the same seed and moves gave other events');
}

function logging(subject: Subject): void {
  for (const state of subject.retrace(null)) subject.demandAsRecorded(state, 'the match differs without a log');
}

/** Plays the match again, moving to a new copy of the state before each move. */
function throughCopies(subject: Subject, copy: (state: unknown) => unknown, fault: string): void {
  let state = subject.start([]);
  for (const _ of subject.retrace()) {
    state = copy(state);
    subject.demandAsRecorded(state, fault);
    if (subject.step < subject.moves.length) subject.ruleset.apply(state, ...subject.moves[subject.step], []);
  }
}

function clone(subject: Subject): void {
  const { ruleset } = subject;
  for (const state of subject.retrace()) {
    const before = snapshot(state);
    subject.playOn(ruleset.clone(state), subject.rng('clone'), MOVES_ON_A_CLONE);
    demandSame(before, snapshot(state), 'playing on a clone changed the original');
  }
  throughCopies(subject, (state) => ruleset.clone(state), 'a clone differs from its original');
}

function storage(subject: Subject): void {
  throughCopies(subject, (state) => structuredClone(state), 'the state differs after structuredClone');
}

function reuse(subject: Subject): void {
  const { ruleset } = subject;
  const used = ruleset.start({}, subject.rng('earlier deal'));
  const sights = subject.seats.map((seat) => ruleset.sight(used, seat));
  subject.playOn(used, subject.rng('earlier moves'));
  demand(subject.start([], used) === used, 'start did not return the state it was given to reuse');
  for (const state of subject.retrace([], used)) {
    subject.demandAsRecorded(state, 'a reused state differs from a fresh one');
    for (const seat of subject.waiting(state)) {
      const [fresh, kept] = [subject.choices(state, seat), subject.choices(state, seat, sights[seat])];
      demandSame(
        snapshot(fresh),
        snapshot(kept),
        `a sight made earlier did not follow the state, or a bot chose differently, ${STRAY}`,
      );
    }
  }
}

function arrivalOrder(subject: Subject): void {
  const { ruleset } = subject;
  for (const state of subject.retrace()) {
    const waiting = subject.waiting(state);
    if (waiting.length < 2) continue;
    const moves = waiting.map((seat) => [seat, subject.randomMove(state, seat)] as const);
    const [forwards, backwards] = [moves, moves.toReversed()].map((order) => {
      const copy = ruleset.clone(state);
      for (const [seat, move] of order) ruleset.apply(copy, seat, move);
      // A difference in something hidden shows only later.
      return [subject.observe(copy), subject.observe(subject.playOn(copy, subject.rng('onwards')))];
    });
    for (const at of [0, 1]) demandSame(forwards[at], backwards[at], 'the order of simultaneous moves mattered');
  }
}

export const STATE_CHECKS = { replay, logging, clone, storage, reuse, 'arrival order': arrivalOrder };
