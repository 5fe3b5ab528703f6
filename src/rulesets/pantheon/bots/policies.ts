import { cloneTable } from '../../../abilities/play/table.ts';
import { BOARD, GONE } from '../../../abilities/play/unit.ts';
import { rateChoice } from '../../../abilities/worth/appraise.ts';
import { bodyWorth } from '../../../abilities/worth/worth.ts';
import { copyRng } from '../../../core/rng.ts';
import type { Move, Policies } from '../../../core/ruleset.ts';
import { firstOf } from '../moves.ts';
import { ROUTING } from '../state.ts';
import { Army } from './army.ts';
import { FIXED_LUCK } from './judge.ts';
import { shopMove } from './shopping.ts';
import { EASY, HARD, MEDIUM, type PantheonSight, type Style } from './style.ts';

/** A bot goes to an elite if its army, before it has shopped, wins this many of so many trial fights. */
const SCOUTING = { wins: 3, fights: 6 };
/** Between targets that gain alike, the card that will stay longer is better. */
const STAYING = 0.02;

/** Best first. */
function rank(moves: readonly Move[], rate: (option: number) => number): Move[] {
  const rated = moves.map((move) => ({ move, rating: rate(firstOf(move)) }));
  return rated.sort((a, b) => b.rating - a.rating).map(({ move }) => move);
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
function answer(sight: PantheonSight, style: Style, moves: readonly Move[]): Move[] {
  const { state, judge } = sight;
  const options = state.table.choice?.options ?? [];
  const army = new Army(sight, style);
  if (options[0].zone === GONE) return rank(moves, (option) => army.offered(options[option].card));
  const { board } = state.table.sides[0];
  const staying = options.map((unit) => (unit.zone === BOARD ? army.keeping(army.side.board[board.indexOf(unit)]) : 0));
  const table = cloneTable(state.table);
  copyRng(FIXED_LUCK, table.rng);
  judge.scope.open(table);
  return rank(moves, (option) => {
    const worth = rateChoice(judge.scope, option);
    return worth + Math.sign(worth) * STAYING * staying[option];
  });
}

/** The moves that a bot would make, best first. In the shop it names only one. */
function prefer(sight: PantheonSight, style: Style, moves: readonly Move[]): readonly Move[] {
  const { table, offer, step } = sight.state;
  if (moves.length === 1) return moves;
  if (table.choice !== undefined) return answer(sight, style, moves);
  if (offer === undefined)
    return step === ROUTING ? rank(moves, (stop) => rateStop(sight, style, stop)) : [shopMove(sight, style)];
  const army = new Army(sight, style);
  return rank(moves, (option) => army.offered(offer.cards[option]));
}

export const PANTHEON_POLICIES: Policies<PantheonSight> = {
  easy: (sight, moves) => prefer(sight, EASY, moves)[0],
  medium: (sight, moves) => prefer(sight, MEDIUM, moves)[0],
  hard: (sight, moves) => prefer(sight, HARD, moves)[0],
  // Playouts of a whole run are few and noisy, so they only settle the two best stops, cards or relics on offer.
  shortlist: (sight, moves) => prefer(sight, HARD, moves).slice(0, sight.state.table.choice === undefined ? 2 : 1),
};
