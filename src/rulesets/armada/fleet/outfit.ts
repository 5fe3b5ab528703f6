/** Turns a loadout into rows of cards and abilities, which the duel compiles as it does the game's own. */

import { InputError } from '../../../core/errors.ts';
import type { Outfit } from '../card.ts';
import { ranksOf } from './flagship.ts';
import type { Blueprint, Fleet } from './fleet.ts';
import { factionsIn, readLoadout } from './loadout.ts';
import { MOST_MODULES, type ModuleRank } from './modules.ts';
import { assembleOf } from './terms.ts';
import type { Cells, FlagshipDesign, Gem, Loadout, Mercenary } from './types.ts';

interface Refit {
  readonly cells: Cells;
  readonly ranks: readonly ModuleRank[];
}

/** An id that no card of the sheets has. */
function freeId({ blueprints }: Fleet, wanted: string): string {
  let id = wanted;
  while (blueprints.has(id)) id += '+';
  return id;
}

function rowOf({ cells, ranks }: Refit): Cells {
  const joined = (own: string | undefined, added: readonly (string | undefined)[]): string =>
    [own, ...added].filter(Boolean).join(' | ');
  return {
    ...cells,
    keywords: joined(
      cells.keywords,
      ranks.map(({ keyword }) => keyword),
    ),
    abilities: joined(
      cells.abilities,
      ranks.map(({ ability }) => ability?.cells.id),
    ),
  };
}

/** What a deck's gems give one of its cards. A card that has all the abilities it may have takes no more. */
function gemRanksOn(fleet: Fleet, { card }: Blueprint, gems: readonly Gem[]): ModuleRank[] {
  const fittings = gems.flatMap(({ id, level }) => {
    const gem = fleet.gems.get(id);
    return (gem?.cards.has(card.id) && gem.levels[level - 1]?.fitting) || [];
  });
  let room = MOST_MODULES - card.abilities.length;
  return ranksOf(fleet, fittings).filter(({ ability }) => ability === undefined || room-- > 0);
}

function flagshipRefit(fleet: Fleet, design: FlagshipDesign, { deck, medals = [], extra }: Loadout): Refit {
  const { name, attack, defense, cost, picture, tint, flip } = design;
  const bases = new Map(extra?.cards.map(({ id, base }) => [id, base]));
  const colors =
    design.colors.length > 0
      ? design.colors
      : factionsIn(
          fleet,
          deck.map((id) => bases.get(id) ?? id),
        ).slice(0, 1);
  const assemble = assembleOf(fleet.terms, attack, defense);
  const cells = {
    ...{ id: freeId(fleet, 'flagship'), name, type: 'flagship', rarity: 'legend', faction: colors.join(' | ') },
    ...{ attack: String(attack), defense: String(defense), cost: String(cost) },
    keywords: assemble > 0 ? `assemble ${assemble}` : '',
    ...{ base: picture, art: fleet.blueprints.get(picture)?.card.art ?? '' },
    ...{ tint: String(tint ?? ''), flip: flip ? 'yes' : '' },
    medals: medals.map(({ id, rank }) => `${id} ${rank}`).join(' | '),
  };
  return { cells, ranks: ranksOf(fleet, design.modules) };
}

function mercenaryRefit(fleet: Fleet, { card, name, attack, defense, modules }: Mercenary): Refit {
  const ship = fleet.blueprints.get(card) as Blueprint;
  const stats = { attack: String(ship.attack + attack), defense: String(ship.defense + defense) };
  const cells = { ...ship.cells, ...stats, id: freeId(fleet, 'mercenary'), name, title: name, base: card };
  return { cells, ranks: ranksOf(fleet, modules) };
}

/** Throws an `InputError` that lists what is wrong with the loadout. */
export function outfit(fleet: Fleet, json: unknown): Outfit {
  const { loadout, faults } = readLoadout(fleet, json);
  if (loadout === undefined) throw new InputError(faults.join('\n'));
  return outfitUnchecked(fleet, loadout);
}

/** The loadout need not be fit for a duel, but any mercenary's card must exist. */
export function outfitUnchecked(fleet: Fleet, loadout: Loadout): Outfit {
  const { deck, gems = [], extra } = loadout;
  const gemmed = new Map<string, Refit>();
  for (const id of new Set(deck)) {
    const blueprint = fleet.blueprints.get(id);
    const ranks = blueprint === undefined ? [] : gemRanksOn(fleet, blueprint, gems);
    if (blueprint === undefined || ranks.length === 0) continue;
    gemmed.set(id, {
      cells: { ...blueprint.cells, id: freeId(fleet, `${id} with gems`), name: blueprint.card.name, base: id },
      ranks,
    });
  }
  const flagship = loadout.flagship && flagshipRefit(fleet, loadout.flagship, loadout);
  const mercenary = loadout.mercenary && mercenaryRefit(fleet, loadout.mercenary);
  const refits = [...gemmed.values(), flagship, mercenary].filter((refit) => refit !== undefined);
  const abilities = new Set(
    refits.flatMap(({ ranks }) => ranks.flatMap(({ ability }) => (ability ? [ability.cells] : []))),
  );
  return {
    cards: [...refits.map(rowOf), ...(extra?.cards ?? [])],
    abilities: [...abilities, ...(extra?.abilities ?? [])],
    deck: deck.map((id) => gemmed.get(id)?.cells.id ?? id),
    flagship: flagship?.cells.id,
    mercenary: mercenary?.cells.id,
  };
}
