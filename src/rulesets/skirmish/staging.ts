/** Skirmish as scenarios see it. */

import { defenseLeft } from '../../abilities/play/unit.ts';
import type { Move, Seat } from '../../core/ruleset.ts';
import { END, type NamedMove, type Stage } from '../../core/staging.ts';
import { activation, marksOf, numbersOf, PILES, readPiles, thingOf } from '../common/staging.ts';
import { arrangeSkirmish } from './arrange.ts';
import { actionOf } from './moves.ts';
import type { Skirmish } from './skirmish.ts';
import type { SkirmishState } from './state.ts';
import type { SkirmishEvent } from './view.ts';

function nameMove(game: Skirmish, state: SkirmishState, seat: Seat, move: Move): NamedMove {
  const { table } = state;
  const { board, hand } = table.sides[seat];
  const enemy = table.sides[1 - seat];
  const action = actionOf(move);
  const verb = action.kind;
  switch (action.kind) {
    case 'play':
      return { move, verb, things: [thingOf(table, hand[action.hand])] };
    case 'attack': {
      const target = action.target === null ? enemy.player : enemy.board[action.target];
      return { move, verb, things: [thingOf(table, target), thingOf(table, board[action.attacker])] };
    }
    case 'activate':
      return activation(game.catalogue, table, move, board[action.unit], action.ability);
    case 'choose': {
      if (table.choice?.options.length === 0) return { move, verb: 'continue', things: [] };
      if (table.choice !== undefined)
        return { move, verb, things: [thingOf(table, table.choice.options[action.option])] };
      return { move, verb, things: [{ seat, card: game.dealer.offer(state.drafts[seat])[action.option], nth: 1 }] };
    }
    case 'end':
      return { move, verb: END, things: [] };
  }
}

export function stageSkirmish(game: Skirmish): Stage<SkirmishState, SkirmishEvent> {
  const { catalogue } = game;
  return {
    amounts: ['health', 'mana'],
    piles: PILES,
    numbers: numbersOf(catalogue.dialect),
    marks: marksOf(catalogue.dialect),
    verbs: {
      play: 'play CARD',
      attack: 'attack TARGET with CARD',
      activate: 'activate CARD',
      choose: 'choose TARGET',
      continue: 'continue',
    },
    arrange: (position, rng) => arrangeSkirmish(game, position, rng),
    resume: (state, log) => game.resume(state, log),
    read({ table }) {
      const sides = table.sides.map(({ player }, seat) => ({
        amounts: { health: defenseLeft(player), mana: player.resource },
        piles: readPiles(catalogue, table, seat),
      }));
      return { sides, turn: table.turn, active: table.active };
    },
    moves: (state, seat) => game.moves(state).map((move) => nameMove(game, state, seat, move)),
    endsTurn: (event) => event.type === 'passed',
  };
}
