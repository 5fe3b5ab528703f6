import { describe, expect, test } from 'vitest';
import { loadGame } from '../../sheets/load.ts';
import { modeOf } from '../game.ts';
import { next } from '../rng.ts';
import { checkContract } from './contract.ts';

const sound = modeOf(await loadGame('fantasy'), 'classic').ruleset;

/** The duel with some members replaced. */
function broken(changes) {
  return new Proxy(sound, {
    get: (target, key) => changes[key] ?? (typeof target[key] === 'function' ? target[key].bind(target) : target[key]),
  });
}

const policy = (hard) => ({ policies: { ...sound.policies, hard } });
const afterApply = (meddle) => ({
  apply(state, seat, move, log) {
    sound.apply(state, seat, move, log);
    meddle(state, seat, log);
  },
});
const afterStart = (meddle) => ({
  start: (setup, rng, log, reuse) => meddle(sound.start(setup, rng, log, reuse), rng, reuse),
});
const inView = (extra) => ({ view: (state, viewer) => ({ ...sound.view(state, viewer), extra: extra(state) }) });
const swapQueue = ({ first: { deck } }) => deck.set([deck[5], deck[4]], 4);
let calls = 0;

class Bonus {
  get points() {
    return 1;
  }
}

const FAULTS = [
  ['progress', /has no move/, { moves: () => [] }],
  ['progress', /not a whole number/, { moves: () => [0.5] }],
  ['progress', /hard policy chose 99/, policy(() => 99)],
  ['progress', /not ended after 200 moves/, { apply() {} }],
  ['progress', /nobody is waited for/, { outcome: () => undefined }],
  ['progress', /waited for after the end/, { waiting: (state) => sound.waiting(state) || 1 }],
  ['replay', /went differently/, afterStart((state) => Object.assign(state, { environment: calls++ % 5 }))],
  ['replay', /was advanced/, afterStart((state, rng) => next(rng) && state)],
  ['replay', /other events/, afterApply((_state, _seat, log) => log?.push({ type: 'cycled', call: calls++ }))],
  ['logging', /without a log/, afterApply((state, _seat, log) => log && swapQueue(state))],
  ['clone', /changed the original/, { clone: (state) => ({ ...sound.clone(state), first: state.first }) }],
  ['clone', /differs from its original/, { clone: (state) => ({ ...sound.clone(state), environment: 0 }) }],
  [
    'storage',
    /after structuredClone/,
    { ...afterStart((state) => Object.assign(state, { bonus: new Bonus() })), lead: (state) => state.bonus?.points },
  ],
  ['reuse', /differs from a fresh one/, afterStart((state, _rng, reuse) => (reuse && swapQueue(state)) || state)],
  ['reuse', /did not return the state/, { start: (setup, rng, log) => sound.start(setup, rng, log) }],
  ['reuse', /did not follow/, { sight: (state, seat) => sound.sight(sound.clone(state), seat) }],
  ['arrival order', /order/, afterApply((state, seat) => seat === 0 && sound.waiting(state) === 3 && swapQueue(state))],
  ['json', /view of 0 is not plain JSON/, inView(() => new Int32Array(2))],
  ['json', /event is not plain JSON/, afterApply((_state, _seat, log) => log?.push({ type: 'cycled', size: NaN }))],
  [
    'json',
    /changed after it was made/,
    {
      ...afterStart((state) => Object.assign(state, { notes: [] })),
      ...afterApply((state) => state.notes?.push(1)),
      ...inView((state) => state.notes),
    },
  ],
  ['words', /described as "You draw undefined"/, { describe: (event) => `You draw ${event.nothing}` }],
  ['words', /labelled "NaN"/, { label: (view) => `${view.nothing + 1}` }],
  ['sample', /\.round is 0/, { sample: (view, rng) => ({ ...sound.sample(view, rng), round: 0 }) }],
  ['sample', /\.extra/, inView((state) => sound.dealt(state, 1)[5])],
  ['sample', /\.moves/, { moves: (state) => [...sound.moves(), ...(sound.dealt(state, 1)[5] % 2 ? [0] : [])] }],
  ['sight', /when secrets change/, { sight: (state, seat) => sound.sight(state, 1 - seat) }],
  ['sealed moves', /\.events/, { redact: (event) => event }],
  ['sealed moves', /\.views/, inView((state) => state.first.sealed)],
  ['every card', /card 13 played$/, { pool: [...sound.pool, 13], deckSize: 0 }],
  ['every card', /give the ruleset cardsPlayed/, { cardsPlayed: () => [] }],
];

describe('the contract', () => {
  const options = { seeds: ['1', '2', '3'], mostMoves: 200 };

  test('passes the ruleset that the faults below are put into', () => {
    expect(checkContract(broken({}), options)).toEqual([]);
  });

  test.each(FAULTS)('%s fails with %s', (check, message, changes) => {
    const failure = checkContract(broken(changes), options).find((found) => found.check === check);
    expect(failure?.message).toMatch(message);
  });

  test('names a seed and step that give the failure again', () => {
    const ruleset = broken({ label: (view) => (view.round === 4 && view.environment === 2 ? '' : 'fine') });
    const [{ seed, message }] = checkContract(ruleset);
    expect(message).toBe(`words (seed "${seed}", step 8): move 0 is labelled ""`);
    expect(checkContract(ruleset, { seeds: [seed] })).toMatchObject([{ message }]);
  });
});
