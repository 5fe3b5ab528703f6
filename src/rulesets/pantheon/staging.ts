/** Pantheon as scenarios see it. */

import { GONE } from '../../abilities/play/unit.ts';
import type { Move } from '../../core/ruleset.ts';
import type { NamedMove, Stage, StagedCard, StagedSide, StandingPosition } from '../../core/staging.ts';
import { bare } from '../../core/staging.ts';
import { numbersOf, readStaged, thingOf } from '../common/staging.ts';
import { arrangeRun } from './arrange.ts';
import { actionOf } from './moves.ts';
import type { Pantheon } from './pantheon.ts';
import { type PantheonState, stopOf } from './state.ts';
import type { PantheonEvent, PieceView } from './view.ts';

const VERBS = {
  buy: 'buy CARD',
  sell: 'sell CARD',
  play: 'play CARD at PLACE',
  move: 'move CARD to PLACE',
  reroll: 'reroll',
  freeze: 'freeze',
  raise: 'raise',
  choose: 'choose CARD',
  take: 'take option PLACE',
  travel: 'travel to PLACE',
  fight: 'fight',
};

function nameMove({ table }: PantheonState, move: Move): NamedMove {
  const { board, hand, shop } = table.sides[0];
  const action = actionOf(move);
  const verb = action.kind;
  switch (action.kind) {
    case 'buy':
      return { move, verb, things: [thingOf(table, shop[action.shop])] };
    case 'sell':
      return { move, verb, things: [thingOf(table, (action.from === 'army' ? board : hand)[action.index])] };
    case 'play':
      return { move, verb, things: [thingOf(table, hand[action.hand])], place: action.place + 1 };
    case 'move':
      return { move, verb, things: [thingOf(table, board[action.from])], place: action.to + 1 };
    case 'travel':
      return { move, verb, things: [], place: action.stop + 1 };
    case 'choose': {
      const unit = table.choice?.options[action.option];
      // New cards are drawn at random, so a scenario cannot name them.
      if (unit !== undefined && unit.zone !== GONE) return { move, verb, things: [thingOf(table, unit)] };
      return { move, verb: 'take', things: [], place: action.option + 1 };
    }
    default:
      return { move, verb, things: [] };
  }
}

export function stagePantheon(game: Pantheon): Stage<PantheonState, PantheonEvent> {
  const { catalogue, encounters } = game.content;
  const { dialect } = catalogue;
  const staged = (piece: PieceView): StagedCard => readStaged(dialect, piece, { merged: piece.merged });

  /** Of the latest fight. */
  function pilesIn(events: readonly PantheonEvent[]): StagedSide['piles'][] {
    const fight = events.slice(events.findLastIndex(({ type }) => type === 'fight'));
    const ending = fight.find((event) => event.type === 'fought');
    const attackers = fight.flatMap((event) => (event.type === 'attacks' ? event.unit : []));
    return [0, 1].map((seat) => ({
      survivors: ending?.survivors[seat].map(staged) ?? [],
      attackers: attackers.flatMap((unit) => (unit.seat === seat && unit.card !== null ? bare(unit.card) : [])),
    }));
  }

  return {
    sides: 2,
    amounts: ['lives', 'gold', 'tier'],
    piles: ['board', 'hand', 'shop', 'relics', 'survivors', 'attackers'],
    numbers: numbersOf(dialect),
    marks: [...dialect.keywords, 'merged', 'silenced'],
    verbs: VERBS,
    circumstances: { encounter: encounters.map(({ id }) => id) },
    arrange: (position, rng) => arrangeRun(game, position, rng),
    resume: (state, log) => game.resume(state, log),
    read(state): StandingPosition {
      const { lives, gold, tier, turn, army, hand, shop, relics, enemy, enemyRelics } = game.view(state);
      const ours = {
        board: army.map(staged),
        hand: hand.map(staged),
        shop: shop.map(staged),
        relics: relics.map(bare),
      };
      const theirs = { board: enemy.map(staged), hand: [], shop: [], relics: enemyRelics.map(bare) };
      return {
        sides: [
          { amounts: { lives, gold, tier }, piles: ours },
          { amounts: {}, piles: theirs },
        ],
        turn,
        active: 0,
        circumstances: { encounter: encounters[stopOf(state).encounter].id },
      };
    },
    pilesIn,
    // A card played with no place goes to the right end.
    moves: (state) =>
      game
        .moves(state)
        .map((move) => nameMove(state, move))
        .sort((a, b) => (b.verb === 'play' ? (b.place ?? 0) : 0) - (a.verb === 'play' ? (a.place ?? 0) : 0)),
  };
}
