/** A mercenary is a ship with better stats or one more ability, at the same cost. */

import { below, pick, type Rng } from '../../../core/rng.ts';
import { quote } from '../../../core/words.ts';
import type { Price } from '../score/price.ts';
import { fitted, fittingFaults, isWithin, nameFaults, ranksOf, tidyName } from './flagship.ts';
import { type Blueprint, type Fleet, isCollectable } from './fleet.ts';
import { MOST_MODULES } from './modules.ts';
import type { Fitting, Mercenary } from './types.ts';

const LONGEST_NAME = 60;
const CALL_SIGNS =
  'Ashen Bitter Brazen Crooked Daring Errant Gilded Grim Hollow Jagged Lucky Nameless Outlaw Patched Restless Scarred Silent Stray Vagrant Wily'.split(
    ' ',
  );

/** The most that a mercenary's score may be above its card's. */
const allowance = ({ price }: Blueprint): number => 40 + Math.round(price.score / 2);

const mayServe = ({ card }: Blueprint): boolean =>
  isCollectable(card) && card.kind === 'ship' && card.rarity !== 'legend';

function priceOn(fleet: Fleet, ship: Blueprint, { attack, defense, modules }: Mercenary): Price {
  const stronger = { ...ship, attack: ship.attack + attack, defense: ship.defense + defense };
  return fleet.scorer.price(fitted(stronger, ranksOf(fleet, modules)), ship.price.cost);
}

/** Undefined if the game no longer has its card. */
export function priceMercenary(fleet: Fleet, mercenary: Mercenary): Price | undefined {
  const ship = fleet.blueprints.get(mercenary.card);
  return ship && priceOn(fleet, ship, mercenary);
}

/** Why it cannot be taken into a duel, each as a sentence. */
export function mercenaryFaults(fleet: Fleet, mercenary: Mercenary): string[] {
  const { card, name, attack, defense, modules } = mercenary;
  const ship = fleet.blueprints.get(card);
  if (ship === undefined || !mayServe(ship)) return [`This game has no ship ${quote(card)} that can be a mercenary.`];
  const faults = [...nameFaults(name, LONGEST_NAME), ...fittingFaults(fleet, modules)];
  if (faults.length > 0) return faults;
  if (modules.length > Math.min(1, MOST_MODULES - ship.abilities.length)) return [`${name} has too many abilities.`];
  if (modules.some(({ id }) => fleet.modules.get(id)?.flagship === 'only'))
    return [`${name} has an ability that is only for flagships.`];
  const most = allowance(ship);
  const fair =
    isWithin(attack, 0, most) &&
    isWithin(defense, 0, most) &&
    priceOn(fleet, ship, mercenary).score <= ship.price.score + most;
  return fair ? [] : [`${name} is stronger than a mercenary may be.`];
}

/** Adds points of attack and defense in the ship's own proportion, so that it keeps its role, while it stays `within`. */
function drill(ship: Blueprint, recruit: Mercenary, rng: Rng, within: (one: Mercenary) => boolean): Mercenary {
  let drilled = recruit;
  for (let misses = 0; misses < 3; ) {
    const stat = below(rng, ship.attack + ship.defense) < ship.attack ? 'attack' : 'defense';
    const next = { ...drilled, [stat]: drilled[stat] + 1 };
    if (within(next) && next[stat] <= Math.max(3, ship[stat])) drilled = next;
    else misses++;
  }
  return drilled;
}

/** Undefined if the game has no ship that can be strengthened. */
export function rollMercenary(fleet: Fleet, id: string, rng: Rng): Mercenary | undefined {
  const ships = [...fleet.blueprints.values()].filter(mayServe);
  for (let tries = 0; tries < 20 && ships.length > 0; tries++) {
    const ship = pick(rng, ships);
    const name = [...`${pick(rng, CALL_SIGNS)} ${ship.card.title}`].slice(0, LONGEST_NAME).join('');
    const recruit: Mercenary = { id, card: ship.card.id, name: tidyName(name), attack: 0, defense: 0, modules: [] };
    const gain = (one: Mercenary): number => priceOn(fleet, ship, one).score - ship.price.score;
    // Short of the allowance, so that a small change to the sheets does not leave it too strong to serve.
    const most = (allowance(ship) * (45 + below(rng, 36))) / 100;
    const fittings = [...fleet.modules.values()].flatMap(({ id: module, flagship, ranks }): Fitting[] => {
      const worthwhile = (fitting: Fitting): boolean =>
        isWithin(gain({ ...recruit, modules: [fitting] }), most / 3, most);
      const isNew = (keyword: string | undefined): boolean => keyword === undefined || !ship.keywords.includes(keyword);
      return flagship === 'only'
        ? []
        : ranks
            .filter(({ keyword }) => isNew(keyword))
            .map(({ rank }) => ({ id: module, rank }))
            .filter(worthwhile)
            .slice(-1);
    });
    const mercenary =
      fittings.length > 0 && below(rng, 2) === 0
        ? { ...recruit, modules: [pick(rng, fittings)] }
        : drill(ship, recruit, rng, (one) => gain(one) <= most);
    if (gain(mercenary) > 0 && mercenaryFaults(fleet, mercenary).length === 0) return mercenary;
  }
  return undefined;
}
