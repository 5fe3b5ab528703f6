/** The lines that start with `expect`. */
import { InputError } from '../core/errors.ts';
import { hasSeat, type Outcome } from '../core/ruleset.ts';
import { fold, unknown } from '../core/words.ts';
import { refusalStep } from './moves.ts';
import { itemsOf, type Names, playerName } from './names.ts';
import { positionStep } from './position.ts';
import type { Step } from './run.ts';

const sayLoop = (ids: readonly string[]): string =>
  ids.length === 0 ? 'aborted' : `aborted (${ids.toSorted().join(', ')})`;

export function sayOutcome(outcome: Outcome | undefined, seats: number): string {
  if (outcome === undefined) return 'playing';
  if (outcome.aborted !== undefined) return sayLoop(outcome.aborted);
  if (outcome.drawn) return 'draw';
  const winners = Array.from({ length: seats }, (_, seat) => seat).filter((seat) => hasSeat(outcome.winners, seat));
  return winners.map((seat) => (seat === 0 ? 'I win' : `${playerName(seat)} wins`)).join(', ') || 'loss';
}

function result(names: Names, value: string): Step {
  const [winner, rest] = names.owner(value);
  const loop = /^aborted(?: ?\((.*)\))?$/.exec(value);
  const wins = winner !== undefined && /^wins?$/.test(rest);
  const plain = ['draw', 'loss', 'playing'];
  if (!wins && loop === null && !plain.includes(value))
    throw new InputError(unknown('result', value, ['I win', 'enemy wins', 'aborted', ...plain]));
  const wanted = loop === null ? value : sayLoop(itemsOf(loop[1] ?? '').map((id) => names.ability(id)));
  return ({ ruleset, state }) => {
    const outcome = ruleset.outcome(state);
    const actual = sayOutcome(outcome, names.seats);
    return (wins ? hasSeat(outcome?.winners ?? 0, winner) : actual === wanted) ? undefined : actual;
  };
}

function abilities(names: Names, value: string): Step {
  const wanted = itemsOf(value).map((id) => names.ability(id));
  return ({ acted }) => (acted.join() === wanted.join() ? undefined : acted.join(', ') || 'none');
}

function sought(value: string): (line: string) => boolean {
  if (value === '') throw new InputError('give some words of a line of the log.');
  return (line) => fold(line).includes(value);
}

function log(_names: Names, value: string): Step {
  const holds = sought(value);
  return (run) => {
    const { story, matched } = run;
    const at = story.findIndex((line, place) => place >= matched && holds(line));
    if (at < 0) return story.some(holds) ? 'it is only earlier in the log' : 'it is not in the log';
    run.matched = at + 1;
    return undefined;
  };
}

function notInLog(_names: Names, value: string): Step {
  const holds = sought(value);
  return ({ story }) => story.find(holds);
}

const EXPECTATIONS: ReadonlyMap<string, (names: Names, value: string) => Step> = new Map([
  ['result', result],
  ['abilities', abilities],
  ['refused', refusalStep],
  ['log', log],
  ['not in log', notInLog],
]);

/** `key` is what stands between `expect` and the colon. */
export function expectationStep(names: Names, key: string, value: string): Step {
  return EXPECTATIONS.get(key)?.(names, value) ?? positionStep(names, key, value, [...EXPECTATIONS.keys()]);
}
