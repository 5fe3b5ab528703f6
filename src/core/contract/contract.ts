/** What every ruleset must keep to, checked over seeded random matches. It needs no test framework. */

import { InputError } from '../errors.ts';
import { pick, type Seed } from '../rng.ts';
import type { CardIndex, GameEvent, Ruleset } from '../ruleset.ts';
import { cardsPlayed } from '../ruleset.ts';
import { demand, Subject, snapshot } from './match.ts';
import { STATE_CHECKS } from './states.ts';
import { VIEW_CHECKS } from './views.ts';

const MATCH_CHECKS = { ...STATE_CHECKS, ...VIEW_CHECKS };
const MOST_MOVES = 10_000;
const DEFAULT_SEEDS = Array.from({ length: 20 }, (_, at) => String(at + 1));
/** Matches in which each card may turn up: a fixed number, and more for each card of the pool. */
const SEARCH = { matches: 500, perCard: 20 };

/** `progress`: each waiting seat has a move, policies choose legal ones, and the match ends. */
export type ContractCheck = 'progress' | keyof typeof MATCH_CHECKS | 'every card';

export interface ContractOptions {
  /** One match for each. Default `1` to `20`. */
  readonly seeds?: readonly Seed[];
  /** A longer match is taken never to end. Default 10,000. */
  readonly mostMoves?: number;
}

export interface ContractFailure {
  readonly check: ContractCheck;
  /** Give it as the only one of `seeds` to see the failure again. */
  readonly seed: Seed;
  /** How many moves had been made. */
  readonly step: number;
  /** Whole, with the check, seed and step. Seats are counted from 0, as in code. */
  readonly message: string;
  /** What was thrown, for its stack. */
  readonly cause: unknown;
}

function everyCard(subject: Subject): void {
  const { ruleset } = subject;
  const unplayed = new Set(ruleset.pool);
  const dealt = new Set<CardIndex>();
  const push = (event: GameEvent): void => {
    for (const card of cardsPlayed(ruleset, event)) unplayed.delete(card);
  };
  const most = SEARCH.matches + SEARCH.perCard * ruleset.pool.length;
  for (let match = 0; match < most && unplayed.size > 0; match++) {
    // A card that deals do hold, but that is seldom affordable, gets more chances by being put on trial.
    const card = match % 4 === 1 ? [...unplayed].find((one) => dealt.has(one)) : undefined;
    const setup = card === undefined ? {} : { trial: { seat: 0, card, holds: true } };
    const state = ruleset.start(setup, subject.rng(`deal ${match}`), { push });
    for (const seat of subject.seats) for (const held of ruleset.dealt(state, seat)) dealt.add(held);
    const rng = subject.rng(`moves ${match}`);
    if (match % 2 === 0) subject.playOn(state, rng, subject.mostMoves, { push });
    else subject.playByHabit(state, rng, { push });
    // A lone player must last to reach some cards, and random play never does.
    if (ruleset.seats === 1 && unplayed.size > 0) subject.playTrial(pick(rng, [...unplayed]), rng, { push });
  }
  const hint = unplayed.size === ruleset.pool.length ? '. Log "played" events, or give the ruleset cardsPlayed' : '';
  demand(unplayed.size === 0, `in ${most} matches, no event showed card ${[...unplayed].join(', ')} played${hint}`);
}

/** Whether, at some point of a match, a seat's view holds anything that another seat cannot work out from theirs. */
export function hasSecrets(ruleset: Ruleset, seed: Seed): boolean {
  const subject = new Subject(ruleset, seed, MOST_MOVES);
  const viewsOf = (state: unknown): string => snapshot(subject.seats.map((seat) => ruleset.view(state, seat)));
  subject.record();
  for (const state of subject.retrace()) {
    const guesses = subject.seats.map((seat) => ruleset.sample(ruleset.view(state, seat), subject.rng('sample')));
    if (guesses.some((guess) => viewsOf(guess) !== viewsOf(state))) return true;
  }
  return false;
}

/** The first failure of each check that fails: none, for a sound ruleset. */
export function checkContract(ruleset: Ruleset, options: ContractOptions = {}): ContractFailure[] {
  const { seeds = DEFAULT_SEEDS, mostMoves = MOST_MOVES } = options;
  if (seeds.length === 0) throw new InputError('The contract needs at least one seed.');
  const failures = new Map<ContractCheck, ContractFailure>();

  function attempt(check: ContractCheck, subject: Subject, run: (subject: Subject) => void): void {
    if (failures.has(check)) return;
    subject.step = 0;
    try {
      run(subject);
    } catch (cause) {
      const { seed, step } = subject;
      const message = `${check} (seed "${seed}", step ${step}): ${cause instanceof Error ? cause.message : cause}`;
      failures.set(check, { check, seed, step, message, cause });
    }
  }

  for (const seed of seeds) {
    const subject = new Subject(ruleset, seed, mostMoves);
    attempt('progress', subject, () => subject.record());
    // The other checks need matches that can be played to the end.
    if (failures.has('progress')) return [...failures.values()];
    for (const [check, run] of Object.entries(MATCH_CHECKS)) {
      attempt(check as ContractCheck, subject, run);
      // The others replay the match too, and would fail for the same reason.
      if (failures.has('replay')) return [...failures.values()];
    }
  }
  attempt('every card', new Subject(ruleset, seeds[0], mostMoves), everyCard);
  return [...failures.values()];
}
