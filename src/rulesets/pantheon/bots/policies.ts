import { rateChoice } from '../../../abilities/appraise.ts';
import { cloneTable } from '../../../abilities/table.ts';
import { BOARD, GONE } from '../../../abilities/unit.ts';
import { bodyWorth } from '../../../abilities/worth.ts';
import { copyRng } from '../../../core/rng.ts';
import type { Move, Policies } from '../../../core/ruleset.ts';
import { firstOf } from '../moves.ts';
import { ROUTING, SHOPPING } from '../state.ts';
import { Army } from './army.ts';
import { FIXED_LUCK } from './judge.ts';
import { shopMove } from './shopping.ts';
import { EASY, HARD, MEDIUM, type PantheonSight, type Style } from './style.ts';

/** A bot goes to an elite if its army, before it has shopped, wins this many of so many trial fights. */
const SCOUTING = { wins: 3, fights: 6 };
/** Between targets that gain alike, the card that will stay longer is better. */
const STAYING = 0.02;

function best(moves: readonly Move[], rate: (option: number) => number): Move {
  const ratings = moves.map((move) => rate(firstOf(move)));
  return moves[Math.max(0, ratings.indexOf(Math.max(...ratings)))];
}

function rateStop({ game, state, judge }: PantheonSight, style: Style, stop: number): number {
  const { table, route, path } = state;
  const { encounter } = route[path.length][stop];
  const enemy = game.enemies.at(encounter, path.length + 1);
  if (style.plans && game.content.encounters[encounter].kind === 'elite') {
    const { wins } = judge.arena.muster(table.sides[0], enemy, table).tally(copyRng(FIXED_LUCK), SCOUTING.fights);
    return wins >= SCOUTING.wins ? Infinity : -Infinity;
  }
  return -enemy.board.reduce((sum, { attack, defense, keywords }) => sum + bodyWorth(attack, defense, keywords), 0);
}

/** Answers an ability's question. */
function answer(sight: PantheonSight, style: Style, moves: readonly Move[]): Move {
  const { state, judge } = sight;
  const options = state.table.choice?.options ?? [];
  const army = new Army(sight, style);
  if (options[0].zone === GONE) return best(moves, (option) => army.offered(options[option].card));
  const { board } = state.table.sides[0];
  const staying = options.map((unit) => (unit.zone === BOARD ? army.keeping(army.side.board[board.indexOf(unit)]) : 0));
  const table = cloneTable(state.table);
  copyRng(FIXED_LUCK, table.rng);
  judge.scope.open(table);
  return best(moves, (option) => {
    const worth = rateChoice(judge.scope, option);
    return worth + Math.sign(worth) * STAYING * staying[option];
  });
}

function play(sight: PantheonSight, style: Style, moves: readonly Move[]): Move {
  const { table, offer, step } = sight.state;
  if (moves.length === 1) return moves[0];
  if (table.choice !== undefined) return answer(sight, style, moves);
  if (offer === undefined)
    return step === ROUTING ? best(moves, (stop) => rateStop(sight, style, stop)) : shopMove(sight, style);
  const army = new Army(sight, style);
  return best(moves, (option) => army.offered(offer.cards[option]));
}

export const PANTHEON_POLICIES: Policies<PantheonSight> = {
  easy: (sight, moves) => play(sight, EASY, moves),
  medium: (sight, moves) => play(sight, MEDIUM, moves),
  hard: (sight, moves) => play(sight, HARD, moves),
  // One purchase changes a run too little for playouts to tell, so a search is spent on the route and on offers.
  shortlist(sight, moves) {
    const { step, offer, table } = sight.state;
    return table.choice === undefined && (step !== SHOPPING || offer !== undefined)
      ? moves
      : [play(sight, HARD, moves)];
  },
};
