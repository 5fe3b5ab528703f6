/** A round's events. They are built here to keep the round itself small. */
import { firstSeat, type Log, type Move, type Seat } from '../../../core/ruleset.ts';
import type { ValueTable } from '../values.ts';
import type { Duel } from './duel.ts';
import { sealedPlays } from './perspective.ts';
import { type DuelState, sealedPlace } from './state.ts';
import { type DuelEvent, statOf } from './view.ts';

export function logSealing(log: Log<DuelEvent>, seat: Seat, move: Move): void {
  log.push({ type: 'sealed', seat, move });
}

export function revealedEvent(duel: Duel, state: DuelState): DuelEvent {
  return { type: 'revealed', round: state.round + 1, plays: sealedPlays(duel, state) };
}

export function contestEvent({ first, second }: DuelState, table: ValueTable): DuelEvent {
  const cards = [first, second].map((player) => player.deck[sealedPlace(player)]);
  const stats = [first, second].map(({ sealed }) => statOf(sealed));
  const values = cards.map((card, seat) => table.values(card)[stats[seat]]);
  const winner = values[0] === values[1] ? null : +(values[1] > values[0]);
  return { type: 'contest', cards, stats, values, winner, parts: null };
}

export function logRoundEnd(log: Log<DuelEvent>, state: DuelState, environmentChanged: boolean): void {
  const { outcome, first, second, environment } = state;
  log.push({ type: 'cycled' });
  if (outcome !== undefined) {
    const winner = outcome.drawn ? null : firstSeat(outcome.winners);
    log.push({ type: 'ended', winner, points: [first.points, second.points], loop: outcome.aborted ?? null });
  } else if (environmentChanged) log.push({ type: 'environment', environment });
}
