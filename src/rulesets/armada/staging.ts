/** Armada as scenarios see it. */

import { NO_SLOT, slotOf } from '../../abilities/play/slots.ts';
import type { Table } from '../../abilities/play/table.ts';
import { defenseLeft, FIRST_OTHER, type Unit } from '../../abilities/play/unit.ts';
import { COLORS } from '../../core/looks/look.ts';
import { hasSeat, type Move, type Seat } from '../../core/ruleset.ts';
import { bare, END, type NamedMove, type Stage, type StagedCard, type StagedSide } from '../../core/staging.ts';
import { activation, marksOf, numbersOf, readPiles, thingOf } from '../common/staging.ts';
import type { Armada } from './armada.ts';
import { arrangeArmada } from './arrange.ts';
import { colorsOf } from './dialect.ts';
import { actionOf, firstOf } from './moves.ts';
import {
  baseOf,
  ENVIRONMENT_PLAYER,
  environmentOn,
  FIRST_ENERGY,
  FLAGSHIP_CARD,
  firstStructure,
  isOut,
} from './play/base.ts';
import { flagshipState } from './play/flagship.ts';
import { ASSEMBLE, GAUGES, gaugeOf, SHIELD, shieldLeft, VALUED_KEYWORDS } from './play/gauges.ts';
import { unitAt } from './play/options.ts';
import type { ArmadaState } from './state.ts';
import type { ArmadaEvent } from './view.ts';

const BASE_GAUGES = GAUGES.filter(({ id }) => id !== 'shield');
const FLAGSHIP_MARKS = { hand: 'in hand', play: 'in play', destroyed: 'destroyed' } as const;

function readSide(game: Armada, { table, spent }: ArmadaState, seat: Seat): StagedSide {
  const side = table.sides[seat];
  const { player } = side;
  const base = baseOf(player);
  const { board, hand, deck, discard } = readPiles(game.catalogue, table, seat);
  const gauged = (cards: readonly StagedCard[], units: readonly Unit[]): StagedCard[] =>
    cards.map((card, at) => {
      const unit = units[at];
      const gauges = [...VALUED_KEYWORDS].map(([id, place]) => [
        id,
        place === SHIELD ? shieldLeft(unit) : gaugeOf(unit, place),
      ]);
      return { ...card, numbers: { ...card.numbers, ...Object.fromEntries(gauges), slot: slotOf(unit) - NO_SLOT } };
    });
  const state = flagshipState(side);
  const marks = Object.fromEntries(Object.entries(FLAGSHIP_MARKS).map(([one, mark]) => [mark, one === state]));
  const environment = table.marks[ENVIRONMENT_PLAYER] === seat ? environmentOn(table) : undefined;
  return {
    amounts: {
      ...Object.fromEntries(BASE_GAUGES.map(({ id, field }) => [id, base[field - FIRST_OTHER]])),
      ...Object.fromEntries(COLORS.map((color, place) => [color, base[FIRST_ENERGY + place]])),
      health: defenseLeft(player),
      energy: player.resource,
      facing: player.gap + 1,
      defeated: +isOut(table, seat),
      'mercenaries spent': +hasSeat(spent, seat),
    },
    piles: {
      board: gauged(board, side.board),
      hand: gauged(hand, side.hand),
      deck,
      scrapyard: discard,
      structures: side.aside.slice(firstStructure(table, seat)).map(({ card }) => bare(card)),
      environment: environment === undefined ? [] : [bare(environment.card)],
      flagship:
        state === undefined ? [] : [{ card: base[FLAGSHIP_CARD], numbers: { assemble: base[ASSEMBLE] }, marks }],
    },
  };
}

function nameMove({ catalogue }: Armada, table: Table, seat: Seat, move: Move): NamedMove {
  const { hand, player } = table.sides[seat];
  const action = actionOf(move);
  switch (action.kind) {
    case 'play':
      return { move, verb: 'play', things: [thingOf(table, hand[action.hand])], place: action.slot + 1 };
    case 'launch':
      return {
        move,
        verb: 'play',
        things: [{ seat, card: baseOf(player)[FLAGSHIP_CARD], nth: 1 }],
        place: action.slot + 1,
      };
    case 'activate':
      return activation(catalogue, table, move, unitAt(table, firstOf(move)), action.ability);
    case 'face':
      return { move, verb: 'face', things: [{ seat: action.seat }] };
    case 'choose': {
      const option = table.choice?.options[action.option];
      return option === undefined
        ? { move, verb: 'continue', things: [] }
        : { move, verb: 'choose', things: [thingOf(table, option)] };
    }
    case 'end':
      return { move, verb: END, things: [] };
  }
}

export function stageArmada(game: Armada): Stage<ArmadaState, ArmadaEvent> {
  const { dialect } = game.catalogue;
  return {
    amounts: [
      'health',
      'energy',
      ...colorsOf(game.content.factions),
      ...BASE_GAUGES.map(({ id }) => id),
      'facing',
      'defeated',
      'mercenaries spent',
    ],
    piles: ['board', 'structures', 'environment', 'flagship', 'hand', 'deck', 'scrapyard'],
    numbers: [...numbersOf(dialect), 'slot', ...VALUED_KEYWORDS.keys()],
    marks: [...marksOf(dialect), ...Object.values(FLAGSHIP_MARKS)],
    verbs: {
      play: 'play CARD at PLACE',
      activate: 'activate CARD',
      face: 'face PLAYER',
      choose: 'choose TARGET',
      continue: 'continue',
    },
    extras: game.extras,
    arrange: (position, rng) => arrangeArmada(game, position, rng),
    resume: (state, log) => game.resume(state, log),
    read: (state) => ({
      sides: state.table.sides.map((_, seat) => readSide(game, state, seat)),
      turn: state.table.turn,
      active: state.table.active,
    }),
    moves: (state, seat) => game.moves(state).map((move) => nameMove(game, state.table, seat, move)),
  };
}
