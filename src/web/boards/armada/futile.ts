import { makeRng } from '../../../core/rng.ts';
import type { Move } from '../../../core/ruleset.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';

/** A few deals of the hidden cards, so that one unlucky guess does not condemn a card. */
const GUESSES = ['1', '2', '3'];
const judged = new WeakMap<ArmadaView, Map<Move, boolean>>();

function comesToNothing(rules: Armada, view: ArmadaView, move: Move, guess: string): boolean {
  const state = rules.sample(view, makeRng(guess));
  const events: ArmadaEvent[] = [];
  rules.apply(state, view.active, move, events);
  return state.table.choice === undefined && events.every(({ type }) => type === 'played' || type === 'triggered');
}

/** Whether playing an action now would only spend it, as a bolt with no ship to hit would. It knows only the view. */
export function isFutile(rules: Armada, view: ArmadaView, move: Move): boolean {
  const known = judged.get(view) ?? new Map<Move, boolean>();
  const futile = known.get(move) ?? GUESSES.every((guess) => comesToNothing(rules, view, move, guess));
  judged.set(view, known.set(move, futile));
  return futile;
}
