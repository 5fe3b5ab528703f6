/** Sets a match up: bases, decks and opening hands. */
import { drawCard, layDeck } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { ASLEEP, NO_CARD } from '../../../abilities/play/unit.ts';
import { type Rng, shuffle } from '../../../core/rng.ts';
import type { CardIndex, Seat, Setup } from '../../../core/ruleset.ts';
import { plant } from '../../../core/trial.ts';
import type { Armada } from '../armada.ts';
import type { ArmadaState } from '../state.ts';
import { BASE_PLACES, FLAGSHIP_CARD, faceNextEnemy, HOME_COLOR, OUTPUT } from './base.ts';
import type { Supply } from './dealer.ts';
import { gainEnergy } from './energy.ts';
import { dock } from './flagship.ts';
import { MITIGATION, REPAIR, RESIST, RETALIATION } from './gauges.ts';

const NO_BASE: readonly number[] = Array.from({ length: BASE_PLACES }, () => 0);

/** Whether a seat gets the bonus for not moving first. */
const isLater = ({ seating: { teams } }: Armada, seat: Seat): boolean => teams[seat] !== teams[0];

export const openingHand = (game: Armada, seat: Seat): number =>
  Math.min(game.terms.handLimit, game.terms.startingHand + (isLater(game, seat) ? game.terms.laterPlayerCards : 0));

/** Makes a new player's unit a base of that colour, with no energy yet. */
export function foundBase(game: Armada, scope: Scope, seat: Seat, color: number, flagship: CardIndex): void {
  const { terms } = game;
  const { player } = scope.table.sides[seat];
  const short = game.seating.shortfalls[seat];
  const base = NO_BASE.slice();
  base[RESIST] = terms.baseResist;
  base[RETALIATION] = terms.baseRetaliation;
  base[REPAIR] = terms.baseRepair;
  base[MITIGATION] = terms.baseMitigation;
  base[HOME_COLOR] = color;
  base[OUTPUT] = terms.baseEnergy + short * terms.outnumberedEnergy;
  base[FLAGSHIP_CARD] = game.flagships ? flagship : NO_CARD;
  player.others = base;
  player.defense = terms.startingHealth + short * terms.outnumberedHealth;
  player.flags |= ASLEEP;
  faceNextEnemy(scope.table, seat);
  if (base[FLAGSHIP_CARD] !== NO_CARD) dock(scope, player);
}

function supplyOf({ dealer, seating, needs }: Armada, { presets, trial }: Setup, seat: Seat, rng: Rng): Supply {
  const kit = seating.kits[seat];
  if (kit !== undefined)
    return {
      deck: shuffle(rng, kit.deck.slice()),
      flagship: kit.flagship,
      color: dealer.colorOf(kit.deck, needs),
      preset: null,
    };
  const preset = presets?.[seat] ?? seating.presets[seat] ?? null;
  return preset === null
    ? dealer.random(rng, trial?.seat === seat ? trial.card : NO_CARD)
    : dealer.starter(preset, rng);
}

/** Fills an empty state. */
export function deal(game: Armada, scope: Scope, { table, presets }: ArmadaState, setup: Setup): void {
  const { startingEnergy, laterPlayerEnergy, energyLimit } = game.terms;
  for (let seat = 0; seat < game.seats; seat++) {
    const { deck, flagship, color, preset } = supplyOf(game, setup, seat, table.rng);
    if (setup.trial?.seat === seat) plant(deck, setup.trial, table.rng);
    presets.push(preset);
    foundBase(game, scope, seat, color, flagship);
    const energy = startingEnergy + (isLater(game, seat) ? laterPlayerEnergy : 0);
    gainEnergy(scope, table.sides[seat].player, color, energy, energyLimit);
    const hand = Math.min(openingHand(game, seat), deck.length);
    layDeck(scope, seat, deck);
    for (let left = hand; left > 0; left--) drawCard(scope, seat);
  }
}
