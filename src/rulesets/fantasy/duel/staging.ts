/** The duel as scenarios see it. */

import { readField, statField } from '../../../abilities/play/unit.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { Stage, StagedCard, StagedSide } from '../../../core/staging.ts';
import { arrangeDuel, ENVIRONMENT, NEXT } from './arrange.ts';
import type { Duel } from './duel.ts';
import { type DuelState, isStaged, playerAt } from './state.ts';
import { type DuelEvent, slotOf, statOf } from './view.ts';

/** A card's numbers are its own, before the environment. */
function readSide(duel: Duel, state: DuelState, seat: Seat): StagedSide {
  const { facts, terms, stage } = duel;
  const { deck, points } = playerAt(state, seat);
  const cards = duel.order(state, seat).map((place): StagedCard => {
    const unit = stage && isStaged(state) ? stage.unitAt(state, seat, place) : undefined;
    const numbers = facts.stats.map(({ id }, stat) => [
      id,
      unit ? readField(unit, statField(stat, false)) : facts.cards[deck[place]].stats[id],
    ]);
    return { card: deck[place], numbers: Object.fromEntries(numbers), marks: {} };
  });
  return { amounts: { points }, piles: { hand: cards.slice(0, terms.handSize), queue: cards.slice(terms.handSize) } };
}

export function stageDuel(duel: Duel): Stage<DuelState, DuelEvent> {
  const { facts, terms } = duel;
  const idOf = (environment: number): string => facts.environments[environment].id;
  const environments = terms.environments.map(idOf);
  return {
    amounts: ['points', 'total'],
    piles: ['hand', 'queue'],
    numbers: facts.stats.map(({ id }) => id),
    marks: [],
    verbs: { play: 'play CARD for STAT' },
    cards: terms.pool,
    simultaneous: true,
    circumstances: {
      [ENVIRONMENT]: environments,
      ...(terms.environmentLasts < terms.rounds && { [NEXT]: environments }),
    },
    arrange: (position, rng) => arrangeDuel(duel, position, rng),
    resume: ({ environment }, log) => log?.push({ type: 'environment', environment }),
    read: (state) => ({
      sides: [0, 1].map((seat) => readSide(duel, state, seat)),
      turn: state.outcome === undefined ? state.round + 1 : state.round,
      active: 0,
      circumstances: { [ENVIRONMENT]: idOf(state.environment), [NEXT]: idOf(state.nextEnvironment) },
    }),
    amountsIn: (event) => (event.type === 'contest' ? event.values.map((total) => ({ total })) : undefined),
    moves(state, seat) {
      const { hand } = readSide(duel, state, seat).piles;
      return duel.moves().map((move) => ({
        move,
        verb: 'play',
        things: [{ seat, card: hand[slotOf(move)].card, nth: 1 }, facts.stats[statOf(move)].id],
      }));
    },
  };
}
