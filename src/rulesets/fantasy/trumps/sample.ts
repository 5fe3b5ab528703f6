import { forkRng, type Rng, shuffle } from '../../../core/rng.ts';
import { without } from '../../../core/tally.ts';
import type { Pack } from './pack.ts';
import { blankState, fill, type TrumpsState } from './state.ts';
import type { TrumpsView } from './view.ts';

/** A state that gives this view, but for its outcome. */
export function sampleTrumps(pack: Pack, view: TrumpsView, rng: Rng): TrumpsState {
  const { round, leader, environment, piles, pot } = view;
  const state = { ...blankState(pack.inPlay, forkRng(rng)), round, leader, environment };
  const top = view.top === null ? [] : [view.top];
  const seen = [...top, ...pot, ...piles.flatMap(({ won }) => won)];
  // A fresh deal is a random draw from the pack, which costs the same however large the pack is.
  const unseen = round < pack.each ? shuffle(rng, without(pack.deal(rng), seen)) : [];
  fill(state.pot, pot);
  for (const [seat, { size, won, shuffled }] of piles.entries()) {
    const known = seat === view.viewer ? top : [];
    const hidden =
      round < pack.each ? unseen.splice(0, size - won.length - known.length) : shuffle(rng, without(shuffled, known));
    fill(state.players[seat].pile, [...hidden, ...known]);
    fill(state.players[seat].won, won);
  }
  return state;
}
