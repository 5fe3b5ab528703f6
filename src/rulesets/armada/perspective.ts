/** From a match to what one viewer sees of it, and back. */

import { guessCards, TableSampler } from '../../abilities/perspective/sample.ts';
import { TableViewer } from '../../abilities/perspective/view.ts';
import { slotOf } from '../../abilities/play/slots.ts';
import { cardIn, opponentOf } from '../../abilities/play/table.ts';
import { ASLEEP, BOARD, BURIED, DISCARD, defenseLeft, HAND, type Unit } from '../../abilities/play/unit.ts';
import { attacksLeft } from '../../abilities/play/usable.ts';
import { COLORS } from '../../core/looks/look.ts';
import type { Rng } from '../../core/rng.ts';
import { type CardIndex, hasSeat, type Seat, type Viewer } from '../../core/ruleset.ts';
import { sampleOutcome, viewOutcome } from '../common/outcome.ts';
import type { Armada } from './armada.ts';
import { colorsOf } from './dialect.ts';
import {
  baseOf,
  ENVIRONMENT_PLAYER,
  environmentOn,
  FIRST_ENERGY,
  FLAGSHIP_CARD,
  firstStructure,
  HOME_COLOR,
  isOut,
} from './play/base.ts';
import { pipsOf } from './play/energy.ts';
import { flagshipState } from './play/flagship.ts';
import { ASSEMBLE, gaugeOf, MITIGATION, REPAIR, RESIST, RETALIATION, SHIELD, shieldLeft } from './play/gauges.ts';
import { type ArmadaState, ENDING } from './state.ts';
import { type ArmadaView, type BaseView, type ExtraCard, PHASES, type PieceView } from './view.ts';

/** Whether a ship will attack in its owner's next attack phase, as things stand. */
function isReady({ table, phase }: ArmadaState, ship: Unit): boolean {
  if (ship.zone !== BOARD || ship.attack === 0) return false;
  if (ship.owner === table.active && phase !== ENDING) return attacksLeft(ship, table.turn) > 0;
  const seats = table.sides.length;
  const wait = (ship.owner - table.active + seats) % seats || seats;
  return attacksLeft({ ...ship, flags: ship.flags & ~ASLEEP, strikes: 0 }, table.turn + wait) > 0;
}

function viewPiece(game: Armada, state: ArmadaState, viewer: TableViewer, unit: Unit): PieceView {
  return {
    ...viewer.unit(unit),
    resist: gaugeOf(unit, RESIST),
    shield: shieldLeft(unit),
    fullShield: gaugeOf(unit, SHIELD),
    retaliation: gaugeOf(unit, RETALIATION),
    repair: gaugeOf(unit, REPAIR),
    assemble: unit.zone === HAND ? gaugeOf(unit, ASSEMBLE) : 0,
    price: pipsOf(unit.cost, game.needs[unit.card]),
    ready: isReady(state, unit),
  };
}

function viewBase(
  game: Armada,
  state: ArmadaState,
  seat: Seat,
  own: boolean,
  piece: (unit: Unit) => PieceView,
): BaseView {
  const { table } = state;
  const side = table.sides[seat];
  const { player, board, aside, hand, team } = side;
  const base = baseOf(player);
  const color = COLORS[base[HOME_COLOR]];
  const flagship = flagshipState(side);
  const ships = new Array<PieceView | null>(game.terms.shipSlots).fill(null);
  for (const ship of board) ships[slotOf(ship)] = piece(ship);
  return {
    team,
    defeated: isOut(table, seat),
    health: Math.max(0, defenseLeft(player)),
    fullHealth: player.defense,
    retaliation: base[RETALIATION],
    repair: base[REPAIR],
    resist: base[RESIST],
    mitigation: base[MITIGATION],
    color,
    energy: colorsOf(game.content.factions)
      .map((one) => ({ color: one, amount: base[FIRST_ENERGY + COLORS.indexOf(one)] }))
      .filter((held) => held.amount > 0 || held.color === color),
    facing: opponentOf(table, seat),
    ships,
    structures: aside.slice(firstStructure(table, seat)).map(piece),
    hand: own ? hand.map(piece) : null,
    flagship:
      flagship === undefined
        ? null
        : { card: base[FLAGSHIP_CARD], state: flagship, assemble: flagship === 'hand' ? base[ASSEMBLE] : 0 },
    mercenarySpent: hasSeat(state.spent, seat),
    preset: state.presets[seat],
  };
}

/** Flagships, the viewer's own cards, whatever they are being offered, and all that has been in play or in a scrapyard. */
function seenExtras({ extras }: Armada, { table, known }: ArmadaState, viewer: Viewer): ExtraCard[] {
  if (extras.length === 0) return [];
  const seen = new Set<CardIndex>([...known, ...table.sides.map(({ player }) => baseOf(player)[FLAGSHIP_CARD])]);
  for (const { card, serial, flags, zone, owner } of table.units.slice(0, table.made))
    if (serial > 0 || flags & BURIED || zone === DISCARD || owner === viewer) seen.add(card);
  for (const entry of viewer === 'spectator' ? [] : table.sides[viewer].deck) seen.add(cardIn(entry));
  if (table.choice?.seat === viewer)
    for (const { card } of [...table.choice.options, ...table.choice.picked]) seen.add(card);
  return extras.filter(({ index }) => seen.has(index));
}

export function viewArmada(game: Armada, state: ArmadaState, viewer: Viewer): ArmadaView {
  const { table, outcome } = state;
  const tableViewer = new TableViewer(game.catalogue, table, viewer);
  const piece = (unit: Unit): PieceView => viewPiece(game, state, tableViewer, unit);
  const attack = [state.attacker, state.defender].map((unit) => tableViewer.optional(unit));
  const environment = environmentOn(table);
  return {
    ...tableViewer.view(),
    phase: PHASES[state.phase],
    bases: table.sides.map((_, seat) => viewBase(game, state, seat, seat === viewer, piece)),
    environment: environment === undefined ? null : { ...piece(environment), seat: table.marks[ENVIRONMENT_PLAYER] },
    extras: seenExtras(game, state, viewer),
    attack,
    progress: [state.actions, state.turnings],
    outcome: viewOutcome(outcome),
  };
}

export function sampleArmada(game: Armada, view: ArmadaView, rng: Rng): ArmadaState {
  const { bases, environment, extras, outcome } = view;
  const guess = (seat: Seat, count: number): CardIndex[] => {
    const likely = game.dealer.likely(bases[seat].preset, COLORS.indexOf(bases[seat].color));
    return guessCards(view.sides[seat], likely, likely, count, rng);
  };
  const sampler = new TableSampler(game.catalogue, view, guess, rng);
  const { table } = sampler;
  const [attacker, defender] = view.attack.map((pointer) => sampler.find(pointer));
  table.marks[ENVIRONMENT_PLAYER] = environment?.seat ?? 0;
  return {
    table,
    phase: PHASES.indexOf(view.phase),
    actions: view.progress[0],
    turnings: view.progress[1],
    attacker,
    defender,
    spent: bases.reduce((seats, { mercenarySpent }, seat) => seats | (+mercenarySpent << seat), 0),
    presets: bases.map(({ preset }) => preset),
    known: extras.map(({ index }) => index),
    outcome: sampleOutcome(outcome, table),
  };
}
