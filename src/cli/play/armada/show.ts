/** The Armada table as text. */
import { address } from '../../../core/address.ts';
import type { Pip } from '../../../core/looks/look.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import { capitalise, counted } from '../../../core/words.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import { type ArmadaView, type BaseView, cardAt, type PieceView } from '../../../rulesets/armada/view.ts';
import { table } from '../../table.ts';

export const seatOf = ({ viewer }: ArmadaView): Seat => viewer as Seat;

export const nameOf = (view: ArmadaView, seat: Seat): string => address(seat, view.viewer, view.bases.length).name;

export const titleOf = (game: Armada, view: ArmadaView, card: CardIndex): string =>
  cardAt(game.content, view, card).title;

const showPrice = (price: readonly Pip[]): string =>
  price.map(({ color, amount }) => `${amount} ${color}`).join(' + ') || 'free';

/** `Ashwing Raider 5/9 [1 red] Charge.` A card in hand shows its numbers as they stand. */
export function showCard(game: Armada, view: ArmadaView, index: CardIndex, held?: PieceView): string {
  const { title, kind, stats, look, text, mercenary } = cardAt(game.content, view, index);
  const [attack, defense] = held?.stats ?? [stats.attack, stats.defense];
  const body = look.kind === 'ship' ? `${attack}/${defense}` : '';
  const sort = mercenary ? '(mercenary)' : kind === 'ship' ? '' : `(${kind})`;
  return [title, body, sort, `[${showPrice(held?.price ?? look.price ?? [])}]`, text]
    .filter((part) => part !== '')
    .join(' ');
}

const amounts = (of: Readonly<Record<string, number>>): string[] =>
  Object.entries(of).flatMap(([name, amount]) => (amount > 0 ? `${name} ${amount}` : []));

/** `Aegis Frigate 6/13! (shield 3)` */
export function showShip(game: Armada, view: ArmadaView, ship: PieceView, briefly = false): string {
  const { card, stats, ready, keywords, stunned, silenced, resist, shield, retaliation, repair } = ship;
  const notes = [
    ...amounts({ resist, shield, retaliation, repair }),
    ...keywords.filter((word) => word !== 'charge'),
    ...(stunned ? ['stunned'] : []),
    ...(silenced ? ['silenced'] : []),
  ];
  const flag = cardAt(game.content, view, card).kind === 'flagship' ? '*' : '';
  return `${flag}${titleOf(game, view, card)} ${stats[0]}/${stats[1]}${ready ? '!' : ''}${notes.length > 0 && !briefly ? ` (${notes.join(', ')})` : ''}`;
}

function showFlagship(game: Armada, view: ArmadaView, { flagship }: BaseView): string[] {
  if (flagship === null || flagship.state === 'play') return [];
  const waiting = flagship.assemble > 0 ? `ready in ${counted(flagship.assemble, 'turn')}` : 'ready';
  return [`flagship ${titleOf(game, view, flagship.card)}: ${flagship.state === 'hand' ? waiting : 'destroyed'}`];
}

function showBase(game: Armada, view: ArmadaView, seat: Seat): string[] {
  const base = view.bases[seat];
  const { handCount, deckCount, discard } = view.sides[seat];
  const { health, fullHealth, mitigation, resist, retaliation, repair, energy, structures } = base;
  const own = view.bases[seatOf(view)];
  const stance = seat === view.viewer || view.bases.length === 2 ? '' : base.team === own.team ? ' (ally)' : ' (enemy)';
  const name = capitalise(nameOf(view, seat)) + stance;
  if (base.defeated) return [`${name}: defeated`];
  const stats = [`base ${health}/${fullHealth}`, ...amounts({ mitigation, resist, retaliation, repair })].join(', ');
  const held = `energy ${energy.map(({ color, amount }) => `${amount} ${color}`).join(', ')}`;
  const built =
    structures.length === 0
      ? []
      : [`structures: ${structures.map(({ card }) => titleOf(game, view, card)).join(', ')}`];
  const more = [...showFlagship(game, view, base), ...built];
  return [
    `${name}: ${stats} | ${held} | hand ${handCount}, deck ${deckCount}, scrapyard ${discard.length}`,
    ...(more.length > 0 ? [`  ${more.join(' | ')}`] : []),
  ];
}

/** The viewer's ships stand beside those that they face. */
function showSlots(game: Armada, view: ArmadaView): string[] {
  const { bases } = view;
  const own = seatOf(view);
  const { facing } = bases[own];
  const others = [...bases.keys()].filter(
    (seat) => seat !== own && seat !== facing && !bases[seat].defeated && bases[seat].ships.some(Boolean),
  );
  const seats = [own, facing, ...others];
  const heads = seats.map(
    (seat) => capitalise(nameOf(view, seat)) + (seat === facing && bases.length > 2 ? ' (faced)' : ''),
  );
  const cell = (ship: PieceView | null, seat: Seat): string =>
    ship === null ? '-' : showShip(game, view, ship, others.includes(seat));
  const rows = bases[own].ships.map((_, slot) => [
    String(slot + 1),
    ...seats.map((seat) => cell(bases[seat].ships[slot], seat)),
  ]);
  return table([['Slot', ...heads], ...rows], () => false);
}

export function showTable(game: Armada, view: ArmadaView): string[] {
  const { environment } = view;
  const seats = [...view.bases.keys()].filter((seat) => seat !== view.viewer);
  const weather =
    environment === null
      ? []
      : [`Environment: ${titleOf(game, view, environment.card)}. ${cardAt(game.content, view, environment.card).text}`];
  return [
    ...[...seats, seatOf(view)].flatMap((seat) => showBase(game, view, seat)),
    ...weather,
    '',
    ...showSlots(game, view),
  ];
}
