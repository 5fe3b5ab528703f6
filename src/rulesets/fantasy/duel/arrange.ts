/** Sets up a scenario's position. */

import { LARGEST, statField, writeField } from '../../../abilities/play/unit.ts';
import { InputError } from '../../../core/errors.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { StagedCard, StagedPosition, StagedSide } from '../../../core/staging.ts';
import { bare } from '../../../core/staging.ts';
import { counted, quote } from '../../../core/words.ts';
import type { Duel } from './duel.ts';
import { type DuelState, isStaged, playerAt } from './state.ts';
import { duelMove } from './view.ts';

export const ENVIRONMENT = 'environment';
export const NEXT = 'next environment';

/** The hand and then the queue. Places left open go to the mode's other cards, those without abilities first. */
function deckOf({ facts, terms }: Duel, { hand = [], queue = [] }: StagedSide['piles']): StagedCard[] {
  const named = [...hand, ...queue].map(({ card }) => card);
  const twice = named.find((card, at) => named.indexOf(card) !== at);
  if (twice !== undefined) throw new InputError(`a deck holds ${quote(facts.cards[twice].id)} only once.`);
  const spare = terms.pool
    .filter((card) => !named.includes(card))
    .sort((a, b) => facts.cards[a].abilities.length - facts.cards[b].abilities.length);
  const filled = (pile: string, cards: readonly StagedCard[], size: number): StagedCard[] => {
    if (cards.length > size) throw new InputError(`a ${pile} holds ${size} here, and one has ${cards.length}.`);
    return [...cards, ...spare.splice(0, size - cards.length).map(bare)];
  };
  return [...filled('hand', hand, terms.handSize), ...filled('queue', queue, terms.deckSize - terms.handSize)];
}

function setNumbers(duel: Duel, state: DuelState, seat: Seat, place: number, { card, numbers }: StagedCard): void {
  for (const [stat, { id }] of duel.facts.stats.entries()) {
    if (!Object.hasOwn(numbers, id)) continue;
    if (duel.stage === undefined || !isStaged(state))
      throw new InputError(`cards never change in this mode. Give only the id of ${quote(duel.facts.cards[card].id)}.`);
    writeField(duel.stage.unitAt(state, seat, place), statField(stat, false), Math.min(numbers[id], LARGEST));
  }
}

/** The position is at the start of a round. Any rounds before it went as if each card had been played in turn. */
export function arrangeDuel(duel: Duel, { sides, turn = 1, circumstances = {} }: StagedPosition, rng: Rng): DuelState {
  const state = duel.start({}, rng);
  const { rounds, deckSize, handSize, environments } = duel.terms;
  if (turn > rounds) throw new InputError(`this mode has only ${counted(rounds, 'round')}.`);
  const placeOf = (id: string | undefined): number | undefined =>
    environments.find((environment) => duel.facts.environments[environment].id === id);
  const decks = sides.map(({ piles }) => deckOf(duel, piles));
  state.round = turn - 1;
  for (const [seat, { amounts }] of sides.entries()) {
    if (amounts.total !== undefined) throw new InputError('a total comes from a round. Check it with "expect".');
    const player = playerAt(state, seat);
    player.deck.set(decks[seat].map(({ card }) => card));
    player.points = amounts.points ?? 0;
    for (let at = 0; at < deckSize - handSize + state.round; at++)
      player.line[at] = duelMove((handSize + at + (deckSize - 1) * state.round) % deckSize, 0);
  }
  state.environment = placeOf(circumstances[ENVIRONMENT]) ?? environments[0];
  duel.setStage(state, state.rng);
  state.nextEnvironment = placeOf(circumstances[NEXT]) ?? state.nextEnvironment;
  for (const [seat, deck] of decks.entries()) {
    for (const [place, staged] of deck.entries()) setNumbers(duel, state, seat, place, staged);
  }
  state.outcome = duel.result(state);
  return state;
}
