/** What the active player may do in the main phase. Nothing here changes the match. */
import { moveLastTo } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { putInSlot, slotOf, takenSlots } from '../../../abilities/play/slots.ts';
import { opponentOf, removeAt, type Table } from '../../../abilities/play/table.ts';
import {
  AMBIENT,
  ASIDE,
  BOARD,
  GONE,
  HAND,
  HAS_REQUIREMENTS,
  NOBODY,
  SPELL,
  type Unit,
} from '../../../abilities/play/unit.ts';
import { meetsRequirements, wouldAct } from '../../../abilities/play/usable.ts';
import { ACTIVATED } from '../../../abilities/triggers.ts';
import type { Move } from '../../../core/ruleset.ts';
import { ACTIVATE, armadaMove, END_TURN, FACE, FIRST_STRUCTURE, LAUNCH, PLAY, THE_ENVIRONMENT } from '../moves.ts';
import type { ArmadaState } from '../state.ts';
import { baseOf, DOCKED, FLAGSHIP_CARD, firstStructure, isLivingEnemy } from './base.ts';
import { canPay, type Need, pay } from './energy.ts';
import { ASSEMBLE, gaugeOf } from './gauges.ts';

/** Changes of facing that one turn allows, so that every turn ends. */
const MOST_TURNINGS = 12;

/** What finding moves must know of a match's cards. */
export interface Tariff {
  /** By card: the coloured parts of its price. */
  readonly needs: readonly (readonly Need[])[];
  readonly structureSlots: number;
}

/** Stands for the flagship where a place in the hand is asked for. */
export const THE_FLAGSHIP = -1;

/** Looks at the table as it would be just after the active player paid for that card and played it, and then undoes that. */
export function supposingPlayed<Result>(
  scope: Scope,
  { needs }: Tariff,
  place: number,
  slot: number,
  look: (scope: Scope, unit: Unit) => Result,
): Result {
  const { table } = scope;
  const { hand, board, aside, player } = table.sides[table.active];
  const { made } = table;
  const { others, resource } = player;
  const unit = place === THE_FLAGSHIP ? scope.make(baseOf(player)[FLAGSHIP_CARD], table.active, HAND) : hand[place];
  const { type } = scope.cardOf(unit);
  if (place !== THE_FLAGSHIP) removeAt(hand, place);
  player.others = others?.slice();
  pay(player, unit.cost, needs[unit.card]);
  unit.zone = type === 'monster' ? BOARD : type === 'fixture' ? ASIDE : GONE;
  if (type === 'spell') table.spell = unit;
  else unit.serial = (type === 'monster' ? board : aside).push(unit);
  if (type === 'monster') putInSlot(board, unit, slot);

  const result = look(scope, unit);

  if (type === 'monster') removeAt(board, board.indexOf(unit));
  else if (type === 'fixture') aside.pop();
  else table.spell = undefined;
  unit.serial = unit.resource = 0;
  unit.zone = HAND;
  player.others = others;
  player.resource = resource;
  table.made = made;
  if (place === THE_FLAGSHIP) return result;
  hand.push(unit);
  moveLastTo(hand, place);
  return result;
}

/** Each of these adds the moves that it finds to `moves`. `slots` is those that the card could take, as bits. */
const findSlots = (scope: Scope, tariff: Tariff, place: number, flags: number, slots: number, moves: Move[]): void => {
  const move = place === THE_FLAGSHIP ? armadaMove(LAUNCH, 0, 0) : armadaMove(PLAY, place, 0);
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = 31 - Math.clz32(rest & -rest);
    if ((flags & HAS_REQUIREMENTS) === 0 || supposingPlayed(scope, tariff, place, slot, meetsRequirements))
      moves.push(move | armadaMove(0, 0, slot));
  }
};

function findPlays(scope: Scope, tariff: Tariff, moves: Move[]): void {
  const { table, catalogue } = scope;
  const { hand, board, aside, player } = table.sides[table.active];
  const free = ~takenSlots(board) & ((1 << catalogue.dialect.boardLimit) - 1);
  const base = baseOf(player);
  if (base[DOCKED] === 1 && base[ASSEMBLE] === 0) {
    const { card, cost, flags } = catalogue.printed[base[FLAGSHIP_CARD]];
    if (canPay(player, cost, tariff.needs[card])) findSlots(scope, tariff, THE_FLAGSHIP, flags, free, moves);
  }
  const builtUp = aside.length - firstStructure(table, table.active) >= tariff.structureSlots;
  for (let place = 0; place < hand.length; place++) {
    const unit = hand[place];
    const { flags } = unit;
    if (!canPay(player, unit.cost, tariff.needs[unit.card]) || gaugeOf(unit, ASSEMBLE) > 0) continue;
    if (builtUp && (flags & AMBIENT) === 0 && scope.cardOf(unit).type === 'fixture') continue;
    findSlots(scope, tariff, place, flags, flags & SPELL ? 1 : free, moves);
  }
}

function findUses(scope: Scope, unit: Unit, place: number, moves: Move[]): void {
  for (const binding of scope.cardOf(unit).bindings) {
    if (binding.ability.moment !== ACTIVATED) continue;
    scope.enter(binding, unit, unit, NOBODY, 0);
    if (wouldAct(scope, binding)) moves.push(armadaMove(ACTIVATE, place, binding.slot));
  }
}

const findActivations = (scope: Scope, moves: Move[]): void => {
  const { table } = scope;
  const { board, aside } = table.sides[table.active];
  const first = firstStructure(table, table.active);
  for (let at = 0; at < board.length; at++)
    if ((board[at].moments >> ACTIVATED) & 1) findUses(scope, board[at], slotOf(board[at]), moves);
  for (let at = 0; at < aside.length; at++) {
    if ((aside[at].moments >> ACTIVATED) & 1)
      findUses(scope, aside[at], at < first ? THE_ENVIRONMENT : FIRST_STRUCTURE + at - first, moves);
  }
};

/** The active player's card at an activation's first number. */
export function unitAt(table: Table, place: number): Unit {
  const { board, aside } = table.sides[table.active];
  if (place < FIRST_STRUCTURE) return board.find((ship) => slotOf(ship) === place) as Unit;
  return aside[place === THE_ENVIRONMENT ? 0 : place - FIRST_STRUCTURE + firstStructure(table, table.active)];
}

/** Ending the main phase comes last. */
export function findMoves(scope: Scope, tariff: Tariff, { table, turnings }: ArmadaState): Move[] {
  const moves: Move[] = [];
  const { active, sides } = table;
  findPlays(scope, tariff, moves);
  findActivations(scope, moves);
  for (let seat = 0; sides.length > 2 && turnings < MOST_TURNINGS && seat < sides.length; seat++) {
    if (isLivingEnemy(table, active, seat) && seat !== opponentOf(table, active)) moves.push(armadaMove(FACE, seat, 0));
  }
  moves.push(END_TURN);
  return moves;
}
