/** Armada's ladder: a fixed line of ever harder opponents, made by the two generators. */

import type { BotName } from '../../bots/bots.ts';
import { idFromName } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { below, makeRng, pick, type Rng } from '../../core/rng.ts';
import { editFlagship, fillBudget, firstFlagship } from '../../rulesets/armada/fleet/editor.ts';
import { flagshipPictures, priceFlagship } from '../../rulesets/armada/fleet/flagship.ts';
import { type Fleet, fleetOf, isCollectable, type Starter } from '../../rulesets/armada/fleet/fleet.ts';
import { budgetAt } from '../../rulesets/armada/fleet/terms.ts';
import type { Cells, FlagshipDesign, Loadout } from '../../rulesets/armada/fleet/types.ts';
import { inventCards } from './cards.ts';
import { fleetDeck, shapeOf } from './fleet-deck.ts';
import { Namer } from './names.ts';
import { Sheets } from './rows.ts';

export const LADDER_RUNGS = 20;

/** What can be told of an opponent at no cost. */
export interface Rung {
  /** From 1. */
  readonly rung: number;
  readonly name: string;
  readonly bot: BotName;
  /** Its deck's, to a tenth. */
  readonly power: number;
  /** Whose budget its flagship has. */
  readonly level: number;
}

export interface Opponent extends Rung {
  /** The id of its deck's main faction. */
  readonly faction: string | undefined;
  readonly loadout: Loadout;
}

const RANKS = ['Cadet', 'Ensign', 'Lieutenant', 'Commander', 'Captain', 'Commodore', 'Admiral'];
const SURNAMES =
  'Pike Orlo Tamsin Voss Keel Marrow Idris Halcy Renn Okoro Sable Thane Yara Corvin Ashby Nox Quill Dray Solace Zenith'.split(
    ' ',
  );
/**
 * By rung. The steps are uneven because the bundled starter decks, which take turns, gain unequally from power. Past
 * the last, even a player at the top level seldom wins.
 */
const POWERS = [1, 1.2, 1.7, 1.8, 2, 2.1, 2.3, 3.1, 3.3, 3.5, 3.5, 3.6, 4.4, 4.6, 4.6, 4.7, 5.3, 5.7, 6, 6];
/** An opponent has one generated card for every so many rungs. */
const RUNGS_A_CARD = 4;

export function rungAt(rung: number): Rung {
  if (!Number.isInteger(rung) || rung < 1 || rung > LADDER_RUNGS)
    throw new InputError(`The ladder's rungs run from 1 to ${LADDER_RUNGS}.`);
  return {
    rung,
    name: `${RANKS[Math.floor(((rung - 1) * RANKS.length) / LADDER_RUNGS)]} ${SURNAMES[rung - 1]}`,
    bot: rung < 2 ? 'easy' : rung < 6 ? 'medium' : 'hard',
    power: POWERS[rung - 1],
    level: 3 * rung - 2,
  };
}

/** The rung to beat next; the top one, once that too is beaten. */
export function nextRung(beaten: number): number {
  return Math.min(LADDER_RUNGS, beaten + 1);
}

/** The starter deck that a rung's deck is built on, in a game that has any. */
export function starterAt({ starters }: Fleet, rung: number): Starter | undefined {
  return starters[(rung - 1) % starters.length];
}

/** Spends up to a quarter of the budget on one ability, and the rest on the hull. */
function flagshipAt(fleet: Fleet, level: number, faction: string | undefined, rng: Rng): FlagshipDesign {
  const standing = { level };
  const first = firstFlagship(fleet, standing);
  const hulls = flagshipPictures(fleet, standing).filter(
    ({ kind, factions }) => kind === 'ship' && factions[0] === faction,
  );
  const looks = {
    name: new Namer([]).after(pick(rng, ['Star', 'Lance', 'Crown', 'Tide', 'Oath']), rng),
    picture: pick(rng, hulls)?.id ?? '',
    tint: below(rng, 360),
  };
  const bare = editFlagship(fleet, first, standing, { set: { ...looks, attack: 0, defense: 1 } }).design ?? first;
  const fitted = [...fleet.modules.values()].flatMap(({ id, ranks }) =>
    ranks
      .flatMap(({ rank }) => editFlagship(fleet, bare, standing, { set: { modules: [{ id, rank }] } }).design ?? [])
      .filter((design) => 4 * priceFlagship(fleet, design, level).score <= budgetAt(fleet.terms, level))
      .slice(-1),
  );
  return fillBudget(fleet, fitted.length > 0 ? pick(rng, fitted) : bare, standing);
}

function newCards(game: Game, fleet: Fleet, faction: string | undefined, count: number, rng: Rng): Cells[] {
  const ships = [...fleet.blueprints.values()].filter(
    ({ card }) => card.kind === 'ship' && isCollectable(card) && card.factions.join() === (faction ?? ''),
  );
  const cards =
    count === 0
      ? []
      : inventCards(
          Sheets.of(game),
          ships.map(({ index }) => index),
          count,
          undefined,
          rng,
        );
  return cards.map((cells) => ({ ...cells, id: idFromName(cells.name) }));
}

/** The same game and rung always give the same opponent. Put its loadout in the setup's `loadouts`. */
export function ladderOpponent(game: Game, place: number): Opponent {
  const fleet = fleetOf(game);
  const rung = rungAt(place);
  const rng = makeRng(`ladder ${place}`);
  const shape = starterAt(fleet, place) ?? shapeOf(fleet, rng);
  const { deck, upgraded, faction } = fleetDeck(fleet, shape.cards, rung.power, rng);
  const room = Math.min(Math.floor(place / RUNGS_A_CARD), fleet.terms.largestDeck - deck.length);
  const invented = newCards(game, fleet, faction, room, rng);
  const loadout: Loadout = {
    deck: [...deck, ...invented.map(({ id }) => id)],
    level: rung.level,
    flagship: flagshipAt(fleet, rung.level, faction, rng),
    extra: { cards: [...upgraded, ...invented], abilities: [] },
    rung: place,
  };
  return { ...rung, faction, loadout };
}
