/** Sets up a scenario's position. */

import { setStat } from '../../abilities/play/layers.ts';
import { placeAside } from '../../abilities/play/movement.ts';
import { Scope } from '../../abilities/play/scope.ts';
import { nearestSlot, slotOf, takenSlots } from '../../abilities/play/slots.ts';
import { AMBIENT, ASIDE, ASLEEP, FIRST_OTHER, LASTING, NO_CARD, type Unit } from '../../abilities/play/unit.ts';
import { InputError } from '../../core/errors.ts';
import { COLORS } from '../../core/looks/look.ts';
import type { Rng } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';
import type { StagedCard, StagedPosition, StagedSide } from '../../core/staging.ts';
import { quote } from '../../core/words.ts';
import { finishStaging, requireRoom, stageHealth, stagePiles, stageTurn } from '../common/staging.ts';
import type { Armada } from './armada.ts';
import type { CardKind } from './card.ts';
import { baseOf, DOCKED, ENVIRONMENT_PLAYER, environmentOn, FLAGSHIP, isLivingEnemy } from './play/base.ts';
import { gainEnergy } from './play/energy.ts';
import { ASSEMBLE, GAUGES, gaugeOf, setGauge } from './play/gauges.ts';
import { foundBase } from './play/opening.ts';
import { placeEnvironment } from './play/steps.ts';
import { type ArmadaState, MAIN } from './state.ts';
import { cardAt } from './view.ts';

function requireKind(game: Armada, pile: string, cards: readonly StagedCard[], kinds: readonly CardKind[]): void {
  const stray = cards.map(({ card }) => cardAt(game.content, game, card)).find(({ kind }) => !kinds.includes(kind));
  if (stray !== undefined)
    throw new InputError(`${quote(stray.id)} is of type ${stray.kind}, and cannot be in "${pile}".`);
}

function setGauges(scope: Scope, unit: Unit, numbers: StagedCard['numbers']): void {
  for (const { id, field } of GAUGES) {
    if (!Object.hasOwn(numbers, id)) continue;
    setGauge(unit, field - FIRST_OTHER, numbers[id]);
    setStat(scope, unit, field, numbers[id], LASTING);
  }
}

/** A ship with no slot written takes the first empty one after the ship before it. */
function takeSlots(board: Unit[], staged: readonly StagedCard[], size: number): void {
  for (const [at, { numbers }] of staged.entries()) {
    const free = ~takenSlots(board) & ((1 << size) - 1);
    const slot =
      numbers.slot === undefined ? nearestSlot(free, at === 0 ? 0 : slotOf(board[at - 1])) : numbers.slot - 1;
    if (slot < 0 || slot >= size || ((free >> slot) & 1) === 0)
      throw new InputError(`there is no empty slot ${slot + 1}.`);
    board[at].resource = slot + 1;
  }
  board.sort((a, b) => slotOf(a) - slotOf(b));
}

function stageCards(game: Armada, scope: Scope, seat: Seat, { piles }: StagedSide): void {
  const { board = [], hand = [], deck = [], scrapyard = [], structures = [], environment = [] } = piles;
  const side = scope.table.sides[seat];
  requireKind(game, 'board', board, ['ship', 'flagship']);
  requireKind(game, 'structures', structures, ['structure']);
  requireKind(game, 'environment', environment, ['environment']);
  for (const [name, pile] of Object.entries({ hand, deck, scrapyard }))
    requireKind(game, name, pile, ['ship', 'structure', 'action', 'environment']);
  requireRoom('row of structures', structures, game.terms.structureSlots);
  stagePiles(scope, seat, { board, hand, deck, discard: scrapyard });
  for (const [at, { numbers }] of board.entries()) setGauges(scope, side.board[at], numbers);
  for (const [at, { numbers }] of hand.entries())
    setGauge(side.hand[at], ASSEMBLE, numbers.assemble ?? gaugeOf(side.hand[at], ASSEMBLE));
  takeSlots(side.board, board, game.terms.shipSlots);
  for (const { card } of [...structures, ...environment]) {
    const unit = scope.make(card, seat, ASIDE);
    unit.serial = ++scope.table.serials;
    if ((unit.flags & AMBIENT) === 0) placeAside(scope, unit, seat);
    else if (environmentOn(scope.table) !== undefined) throw new InputError('there is only one environment at a time.');
    else {
      placeEnvironment(scope, unit);
      scope.table.marks[ENVIRONMENT_PLAYER] = seat;
    }
  }
}

/** A base's colour is the one that its cards ask for most. It has only the energy that is written. */
function stageBase(game: Armada, scope: Scope, seat: Seat, { amounts, piles }: StagedSide): void {
  const { table, catalogue } = scope;
  const { player } = table.sides[seat];
  const { board = [], flagship = [] } = piles;
  const flying = board.filter(({ card }) => catalogue.printed[card].flags & FLAGSHIP);
  requireKind(game, 'flagship', flagship, ['flagship']);
  if (flagship.length + flying.length > (game.flagships ? 1 : 0))
    throw new InputError(game.flagships ? 'a player has one flagship. Name it once.' : 'this mode has no flagships.');
  const color = game.dealer.colorOf(
    Object.values(piles).flatMap((pile) => pile.map(({ card }) => card)),
    game.needs,
  );
  foundBase(game, scope, seat, color, [...flagship, ...flying][0]?.card ?? NO_CARD);
  const base = baseOf(player);
  if (flying.length > 0 || flagship[0]?.marks.destroyed) base[DOCKED] = 0;
  base[ASSEMBLE] = flagship[0]?.numbers.assemble ?? base[ASSEMBLE];
  const { health, energy = 0, facing } = amounts;
  stageHealth(player, player.defense, health);
  if (seat < table.turn) player.flags &= ~ASLEEP;
  setGauges(scope, player, amounts);
  gainEnergy(scope, player, color, energy, Infinity);
  for (const [place, name] of COLORS.entries()) gainEnergy(scope, player, place, amounts[name] ?? 0, Infinity);
  if (facing === undefined) return;
  if (!(facing >= 1 && facing <= game.seats && isLivingEnemy(table, seat, facing - 1)))
    throw new InputError(`player ${facing} is no enemy of player ${seat + 1}'s.`);
  player.gap = facing - 1;
}

/** The position is in the main phase. */
export function arrangeArmada(game: Armada, position: StagedPosition, rng: Rng): ArmadaState {
  const state = game.emptyState(rng);
  const scope = new Scope(game.catalogue, state.table);
  stageTurn(state.table, position);
  for (const [seat, side] of position.sides.entries()) {
    if ('defeated' in side.amounts || 'mercenaries spent' in side.amounts)
      throw new InputError(
        '"defeated" and "mercenaries spent" can only be expected. To start defeated, set the health to 0.',
      );
    stageBase(game, scope, seat, side);
    stageCards(game, scope, seat, side);
    state.presets.push(null);
  }
  finishStaging(scope);
  state.phase = MAIN;
  return state;
}
