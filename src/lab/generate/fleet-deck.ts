/** An Armada deck at a power: a starter deck's shape, filled by score and rarity, and then upgraded. */

import { idFromName } from '../../core/cards.ts';
import { pick, type Rng, shuffle } from '../../core/rng.ts';
import { groupBy } from '../../core/tally.ts';
import { type Blueprint, type Fleet, isCollectable, type Starter } from '../../rulesets/armada/fleet/fleet.ts';
import { factionsIn } from '../../rulesets/armada/fleet/loadout.ts';
import type { Cells } from '../../rulesets/armada/fleet/types.ts';
import { Namer } from './names.ts';
import { pickDeck } from './pick-deck.ts';

export interface FleetDeck {
  /** The main one's id; undefined for a deck of artifacts. */
  readonly faction: string | undefined;
  /** Ids, with repeats. */
  readonly deck: readonly string[];
  /** The rows of its upgraded ships. Each names the original in `base`. */
  readonly upgraded: readonly Cells[];
}

/** The power at which ships are as printed. */
const PLAIN_POWER = 3;
/** What each upgrade level adds to a ship's attack and defense, as a share of the printed ones. */
const UPGRADE = 0.18;
const MOST_OF_A_CARD = 3;
const MARKS = ['Derelict', 'Worn', '', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];

/** A starter deck; in a game with none, as many of its cards as a deck needs. */
export function shapeOf({ starters, cards, terms }: Fleet, rng: Rng): Omit<Starter, 'name'> {
  if (starters.length > 0) return pick(rng, starters);
  const all = cards
    .filter(isCollectable)
    .flatMap(({ id, copies }) => Array<string>(Math.min(copies, terms.mostCopies)).fill(id));
  return { cards: shuffle(rng, all).slice(0, terms.smallestDeck) };
}

function upgrade({ card, cells, attack, defense }: Blueprint, power: number, namer: Namer): Cells {
  const scale = 1 + UPGRADE * (power - PLAIN_POWER);
  const mark = MARKS[power - 1];
  const name = namer.claim(power < PLAIN_POWER ? `${mark} ${card.title}` : `${card.title} Mk ${mark}`);
  const scaled = (stat: number): string => String(stat === 0 ? 0 : Math.max(1, Math.round(stat * scale)));
  return {
    ...cells,
    id: idFromName(name),
    name,
    title: '',
    base: card.id,
    attack: scaled(attack),
    defense: scaled(defense),
  };
}

/**
 * Only ships are exchanged, each for one of its cost that the deck can pay for, so it plays as its shape does. At a
 * power of 3.25, about a quarter of them are those of power 4, and the rest those of 3.
 */
export function fleetDeck(fleet: Fleet, shape: readonly string[], power: number, rng: Rng): FleetDeck {
  const { cards, blueprints, terms } = fleet;
  const colours = factionsIn(fleet, shape);
  const old = shape.map((id) => blueprints.get(id) as Blueprint);
  const usable = [...blueprints.values()].filter(
    ({ card }) =>
      card.kind === 'ship' &&
      isCollectable(card) &&
      (shape.includes(card.id) || card.factions.every((id) => id === colours[0])),
  );
  const byCost = new Map(
    [...groupBy(usable, ({ price }) => price.cost)].map(([cost, ships]) => [cost, ships.map(({ index }) => index)]),
  );
  const most = (card: number): number =>
    Math.max(Math.min(MOST_OF_A_CARD, terms.mostCopies), old.filter(({ index }) => index === card).length);
  const places = old.filter(({ kind }) => kind === 'ship').map(({ price }) => byCost.get(price.cost) ?? []);
  const ships = pickDeck({ cards, strength: ({ score }) => score, power, most }, places, rng).map(
    (card) => cards[card].id,
  );

  const namer = new Namer(cards.flatMap(({ id, name }) => [id, name]));
  const upgraded = new Map<string, Cells>();
  let before = 0;
  for (const [id, { length }] of groupBy(ships, (ship) => ship)) {
    const own = Math.floor(power + (before + length / 2) / ships.length);
    if (own !== PLAIN_POWER) upgraded.set(id, upgrade(blueprints.get(id) as Blueprint, own, namer));
    before += length;
  }
  const others = old.filter(({ kind }) => kind !== 'ship').map(({ card }) => card.id);
  return {
    faction: colours[0],
    deck: [...ships.map((id) => upgraded.get(id)?.id ?? id), ...others],
    upgraded: [...upgraded.values()],
  };
}
