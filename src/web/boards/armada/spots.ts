import type { Mode } from '../../../core/game.ts';
import type { Seat } from '../../../core/ruleset.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import type { ArmadaEvent, ArmadaView, PieceView } from '../../../rulesets/armada/view.ts';
import type { BoardProps } from '../board.ts';
import { heldSpot, monsterSpot, type Spot, zoneSpot } from '../table/spots.ts';

export type ArmadaProps = BoardProps<ArmadaView, ArmadaEvent>;

/** A player's plate, which is always on the table. */
export const captainSpot = (seat: Seat): Spot => zoneSpot('player', seat);
/** Their base, which is there while their fleet is. */
export const baseSpot = (seat: Seat): Spot => `base-${seat}`;
export const slotSpot = (seat: Seat, slot: number): Spot => `slot-${seat}-${slot}`;

export const rulesOf = ({ ruleset }: Mode): Armada => ruleset as Armada;

type Named = Pick<ArmadaProps, 'view' | 'names' | 'named'>;
const tailored = new WeakMap<ArmadaView, Armada>();

/** The rules with the cards that a view has seen loadouts bring. */
export function rulesIn({ mode, view }: Pick<ArmadaProps, 'mode' | 'view'>): Armada {
  const rules = tailored.get(view) ?? rulesOf(mode).seenIn(view);
  tailored.set(view, rules);
  return rules;
}

type Seated = Pick<ArmadaProps, 'view' | 'seat'>;

/** The seat whose side of the table is the near one. In a replay it changes when an ally is taken over. */
export const homeOf = ({ view, seat }: Seated): Seat => (view.viewer === 'spectator' ? seat : view.viewer);

export function sideOf(table: Seated, seat: Seat): 'you' | 'them' {
  const { teams } = table.view;
  return teams[seat] === teams[homeOf(table)] ? 'you' : 'them';
}

/** As the log has it, or by name where there is only one other. */
export function nameOf({ view, names, named }: Named, seat: Seat): string {
  if (seat === view.viewer) return 'You';
  return !named && (view.bases.length > 2 || view.viewer === 'spectator') ? `Player ${seat + 1}` : names[seat];
}

export function whose(table: Named, seat: Seat): string {
  return seat === table.view.viewer ? 'Your' : `${nameOf(table, seat)}’s`;
}

/** What a seat is to the viewer; its team's number, to a spectator. */
export function roleOf(table: Seated, seat: Seat): string {
  const { viewer, teams } = table.view;
  if (viewer === 'spectator') return `Team ${teams[seat]}`;
  return seat === viewer ? 'You' : sideOf(table, seat) === 'you' ? 'Ally' : 'Enemy';
}

export interface Placed {
  readonly piece: PieceView;
  readonly seat: Seat;
  readonly spot: Spot;
  readonly where: 'hand' | 'ship' | 'structure' | 'environment';
  readonly slot: number;
}

/** Every card that is in play or in the viewer's hand. */
export function piecesIn({ bases, environment, active }: ArmadaView): Placed[] {
  const list = (seat: Seat, where: Placed['where'], pieces: readonly (PieceView | null)[] | null): Placed[] =>
    (pieces ?? []).flatMap((piece, slot) =>
      piece ? { piece, seat, where, slot, spot: where === 'hand' ? heldSpot(slot) : monsterSpot(piece.serial) } : [],
    );
  return [
    ...bases.flatMap(({ hand, ships, structures }, seat) => [
      ...list(seat, 'hand', hand),
      ...list(seat, 'ship', ships),
      ...list(seat, 'structure', structures),
    ]),
    ...list(active, 'environment', [environment]),
  ];
}
