/** How a board for two speaks of its seats: as you and they to a player, and by name to a spectator. */
import type { Seat, Viewer } from '../../core/ruleset.ts';

export interface Seating {
  readonly view: { readonly viewer: Viewer };
  readonly names: readonly string[];
}

export const isSpectator = ({ view }: Pick<Seating, 'view'>): boolean => view.viewer === 'spectator';

/** `You`, `They`, `Ana`. */
export function who(table: Seating, seat: Seat): string {
  return isSpectator(table) ? table.names[seat] : seat === table.view.viewer ? 'You' : 'They';
}

/** `Your`, `Their`, `Ana’s`. */
export function whose(table: Seating, seat: Seat): string {
  return isSpectator(table) ? `${table.names[seat]}’s` : seat === table.view.viewer ? 'Your' : 'Their';
}

/** `You score`, `They score`, `Ana scores`. */
export function does(table: Seating, seat: Seat, verb: string, ofOne: string = `${verb}s`): string {
  return `${who(table, seat)} ${isSpectator(table) ? ofOne : verb}`;
}
