/** Sets up a scenario's position: the middle of a turn in the shop. */

import { placeAside, placeOnBoard } from '../../abilities/play/movement.ts';
import { Scope } from '../../abilities/play/scope.ts';
import { blankTable } from '../../abilities/play/table.ts';
import { ASIDE, BOARD, HAND, SHOP, type Unit, type Zone } from '../../abilities/play/unit.ts';
import { InputError } from '../../core/errors.ts';
import type { Rng } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';
import type { StagedCard, StagedPosition, StagedSide } from '../../core/staging.ts';
import { quote } from '../../core/words.ts';
import { dress, finishStaging, requireRoom, stageHealth } from '../common/staging.ts';
import type { Pantheon } from './pantheon.ts';
import { forcesOf } from './play/enemies.ts';
import { double } from './play/merging.ts';
import { openRun } from './play/opening.ts';
import { MYTHOLOGIES, type PantheonState, SHOPPING, stopOf, stopsAhead } from './state.ts';
import { incomeOn, topTier } from './terms.ts';
import type { Forces } from './view.ts';

function layOut({ content }: Pantheon, scope: Scope, seat: Seat, piles: StagedSide['piles']): void {
  const { board = [], hand = [], shop = [], relics = [] } = piles;
  const side = scope.table.sides[seat];
  const make = (staged: StagedCard, zone: Zone): Unit => {
    const { id, type } = scope.cards[staged.card];
    if (content.listings[staged.card].relic !== (zone === ASIDE))
      throw new InputError(`${quote(id)} is ${zone === ASIDE ? 'not a relic' : 'a relic. List it under "relics"'}.`);
    if (type === 'spell' && zone === BOARD)
      throw new InputError(`${quote(id)} is a spell, and cannot be on the board.`);
    const unit = scope.make(staged.card, seat, zone);
    return dress(scope, staged.marks.merged ? double(scope, unit) : unit, staged);
  };
  requireRoom('board', board, content.terms.armyLimit);
  requireRoom('hand', hand, content.terms.handLimit);
  for (const staged of board) placeOnBoard(scope, make(staged, BOARD), seat);
  for (const staged of hand) side.hand.push(make(staged, HAND));
  for (const staged of shop) side.shop.push(make(staged, SHOP));
  for (const staged of relics) placeAside(scope, make(staged, ASIDE), seat);
  finishStaging(scope);
}

function writtenEnemy(game: Pantheon, state: PantheonState, { piles }: StagedSide): Forces {
  const scope = new Scope(game.content.catalogue, blankTable([0, 1], 1, state.dice));
  layOut(game, scope, 1, piles);
  return forcesOf(scope.table.sides[1]);
}

function refuseUnsettable({ sides: [ours, theirs], active }: StagedPosition): void {
  const late = ['survivors', 'attackers'].find((pile) => pile in ours.piles || pile in theirs.piles);
  if (late !== undefined) throw new InputError(`only a fight has ${late}. Check them with "expect", after "fight".`);
  const lacked = [...Object.keys(theirs.amounts), ...['hand', 'shop'].filter((pile) => pile in theirs.piles)];
  if (lacked.length > 0) throw new InputError(`the enemy has no ${lacked[0]}: only a board and relics.`);
  if (active === 1) throw new InputError('the enemy never has a turn in the shop. Leave out "whose turn".');
}

/** The run gets every mythology, and the turn's number is its depth. */
export function arrangeRun(game: Pantheon, position: StagedPosition, rng: Rng): PantheonState {
  const state = openRun(game, rng);
  const { terms, catalogue, encounters, mythologies } = game.content;
  const { table } = state;
  const {
    turn = 1,
    sides: [ours, theirs],
  } = position;
  const { lives, gold = incomeOn(terms, turn), tier = 1 } = ours.amounts;
  refuseUnsettable(position);
  if (turn > terms.fights) throw new InputError(`the route has only ${terms.fights} fights. Give an earlier turn.`);
  if (tier < 1 || tier > topTier(terms)) throw new InputError(`the shop's tier is from 1 to ${topTier(terms)}.`);

  while (state.path.length < turn) state.path.push(stopsAhead(state)[0]);
  state.results = state.path.slice(1).map(() => 'won');
  const named = encounters.findIndex(({ id }) => id === position.circumstances?.encounter);
  const stop = stopOf(state);
  if (named >= 0)
    state.route = state.route.map((row) =>
      row.map((other) => (other === stop ? { ...stop, encounter: named } : other)),
    );
  const written = named < 0 || Object.keys(theirs.piles).length > 0;
  state.enemy = written ? writtenEnemy(game, state, theirs) : game.enemies.at(named, turn);
  state.step = SHOPPING;
  state.raisePrice = terms.tierPrices[tier - 1] ?? 0;

  const { player } = table.sides[0];
  table.turn = turn;
  table.marks[MYTHOLOGIES] = 2 ** mythologies.length - 1;
  stageHealth(player, game.level.lives, lives);
  player.resource = gold;
  player.cost = tier;
  layOut(game, new Scope(catalogue, table), 0, ours.piles);
  return state;
}
