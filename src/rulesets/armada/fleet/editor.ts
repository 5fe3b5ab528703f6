/** The flagship editor's actions. Each gives a design that keeps every rule, or says why it cannot. */

import { flagshipFaults, flagshipPictures, LARGEST_STAT, moduleFaults, priceFlagship, tidyName } from './flagship.ts';
import type { Fleet } from './fleet.ts';
import type { Standing } from './rank.ts';
import type { Fitting, FlagshipDesign } from './types.ts';

export type Edit =
  /** Any fields. Unless `cost` is among them, the cost follows the score, at the same distance from the ideal. */
  | { readonly set: Partial<FlagshipDesign> }
  /** A module's id. It starts at its least X. */
  | { readonly add: string }
  /** A place in `modules`. */
  | { readonly remove: number }
  | { readonly at: number; readonly rank: number };

export type Verdict =
  | { readonly design: FlagshipDesign; readonly refusal?: undefined }
  | { readonly design?: undefined; readonly refusal: string };

export function judge(fleet: Fleet, design: FlagshipDesign, standing: Standing): Verdict {
  const faults = flagshipFaults(fleet, design, standing);
  return faults.length === 0 ? { design } : { refusal: faults.join(' ') };
}

function changesOf(fleet: Fleet, { modules }: FlagshipDesign, edit: Edit): Partial<FlagshipDesign> {
  if ('set' in edit) return edit.set;
  if ('add' in edit)
    return { modules: [...modules, { id: edit.add, rank: fleet.modules.get(edit.add)?.ranks[0].rank ?? 1 }] };
  if ('remove' in edit) return { modules: modules.filter((_, at) => at !== edit.remove) };
  return { modules: modules.map((fitting, at) => (at === edit.at ? { ...fitting, rank: edit.rank } : fitting)) };
}

/** `after` with a cost as far from its ideal as that of `before` was. */
function withFollowingCost(fleet: Fleet, before: FlagshipDesign, after: FlagshipDesign): FlagshipDesign {
  const { idealCost, costs } = priceFlagship(fleet, after, 1);
  const cost = idealCost + before.cost - priceFlagship(fleet, before, 1).idealCost;
  return { ...after, cost: Math.max(costs.min, Math.min(costs.max, cost)) };
}

/** It is cheap, so a screen may try each button's edit to learn whether to offer it. */
export function editFlagship(fleet: Fleet, design: FlagshipDesign, standing: Standing, edit: Edit): Verdict {
  const changes = changesOf(fleet, design, edit);
  const changed = { ...design, ...changes, name: tidyName(changes.name ?? design.name) };
  return judge(fleet, changes.cost === undefined ? withFollowingCost(fleet, design, changed) : changed, standing);
}

const BARE_HULL: FlagshipDesign = {
  name: 'First Light',
  attack: 0,
  defense: 1,
  modules: [],
  colors: [],
  cost: 0,
  picture: '',
  tint: null,
  flip: false,
};

/** Defense for each point of attack. Near this, a point of either costs the same share of the score. */
const PROPORTION = 3.5;

/** Spends what is left of the budget on attack and defense. */
export function fillBudget(fleet: Fleet, start: FlagshipDesign, standing: Standing): FlagshipDesign {
  let design = start;
  for (let step = 0; step < 2 * LARGEST_STAT; step++) {
    const { attack, defense } = design;
    const steps = [{ attack: attack + 1 }, { defense: defense + 1 }];
    if ((attack + 0.5) * PROPORTION > defense) steps.reverse();
    const grown = steps
      .map((set) => editFlagship(fleet, design, standing, { set }).design)
      .find((one) => one !== undefined);
    if (grown === undefined) break;
    design = grown;
  }
  return design;
}

/** As `editFlagship`, but it gives up as little attack and defense as it must to pay for the edit. */
export function editMakingRoom(fleet: Fleet, design: FlagshipDesign, standing: Standing, edit: Edit): Verdict {
  const changes = changesOf(fleet, design, edit);
  const withHull = (attack: number, defense: number): Verdict =>
    editFlagship(fleet, design, standing, { set: { ...changes, attack, defense } });
  let { attack, defense } = design;
  while (withHull(attack, defense).design === undefined) {
    if (attack > 0 && (attack * PROPORTION > defense || defense === 1)) attack--;
    else if (defense > 1) defense--;
    else break;
  }
  while (defense < design.defense && withHull(attack, defense + 1).design !== undefined) defense++;
  return withHull(attack, defense);
}

/** What a player has before they design one: a plain ship that fills the first level's budget. */
export function firstFlagship(fleet: Fleet, standing: Standing): FlagshipDesign {
  const ships = flagshipPictures(fleet, standing).filter(({ kind }) => kind === 'ship');
  const picture = ships.reduce((best, ship) => (ship.score > best.score ? ship : best), ships[0])?.id ?? '';
  const hull = { ...BARE_HULL, picture, cost: priceFlagship(fleet, BARE_HULL, 1).idealCost };
  return fillBudget(fleet, hull, { ...standing, level: 1 });
}

/** The design itself if it keeps the rules. Otherwise, as after a change to the sheets, as much of it as does. */
export function refitFlagship(fleet: Fleet, design: FlagshipDesign, standing: Standing): FlagshipDesign {
  const isLegal = (one: FlagshipDesign): boolean => flagshipFaults(fleet, one, standing).length === 0;
  if (isLegal(design)) return design;
  const first = firstFlagship(fleet, standing);
  const { name, colors, picture, tint, flip } = design;
  const looks = Object.entries({ name, colors, picture, tint, flip }).reduce(
    (kept, [field, value]) => editFlagship(fleet, kept, standing, { set: { [field]: value } }).design ?? kept,
    first,
  );
  const modules: Fitting[] = [];
  for (const one of design.modules)
    if (moduleFaults(fleet, [...modules, one], standing).length === 0) modules.push(one);
  let [attack, defense] = [Math.min(design.attack, LARGEST_STAT), Math.min(design.defense, LARGEST_STAT)];
  for (;;) {
    const build = { attack, defense, modules };
    const trimmed = { ...looks, ...build, cost: priceFlagship(fleet, build, 1).idealCost };
    if (isLegal(trimmed)) return trimmed;
    if (attack > 0 && attack * PROPORTION >= defense) attack--;
    else if (defense > 1) defense--;
    else if (modules.length > 0) modules.pop();
    else return looks;
  }
}
