/** What the rulesets say in the same words. `abilities/narrate.ts` has the sentences for what happens to cards. */
import type { CompiledCard } from '../../abilities/ability.ts';
import { address, type Company } from '../../core/address.ts';
import type { Seat, Viewer } from '../../core/ruleset.ts';
import { quote, series } from '../../core/words.ts';

export function sayTurn(
  { turn, seat }: { readonly turn: number; readonly seat: Seat },
  viewer: Viewer,
  seats: Company,
): string {
  return `Turn ${turn}: ${seat === viewer ? 'your' : `${address(seat, viewer, seats).name}'s`} turn.`;
}

/** `loop` holds the ids of the abilities that looped; none, if a limit on turns was reached. */
export function sayCutOff(match: 'match' | 'duel', loop: readonly string[]): string {
  return loop.length === 0
    ? `The ${match} has gone on too long, and is a draw.`
    : `The ${match} is a draw: ${sayLoop(loop)}.`;
}

export const sayLoop = (loop: readonly string[]): string => `${series(loop.map(quote))} set off an endless loop`;

/** `Imp 2/3`; for a card with no body, its title alone. */
export function withBody({ title, type, numbers }: CompiledCard, stats: readonly number[] = numbers): string {
  return type === 'monster' ? `${title} ${stats[0]}/${stats[1]}` : title;
}

export function labelActivation({ title, bindings }: CompiledCard, ability: number): string {
  return `Activate ${title}: ${bindings[ability].ability.clause}`;
}

/** Why a card cannot be played, once its price and its room are known not to be the reason. */
export function sayRequirements({ requirements }: CompiledCard): string {
  return `It needs enough targets to ${series(requirements.map(({ ability }) => ability.clause))}.`;
}
