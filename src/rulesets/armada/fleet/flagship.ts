/** A flagship's price, and the rules that its design must keep. */

import { cellText, spoilage } from '../../../core/reading/cell.ts';
import { counted, quote } from '../../../core/words.ts';
import type { ArmadaCard } from '../card.ts';
import { costRange, type Price } from '../score/price.ts';
import type { Scorable } from '../score/scorer.ts';
import type { Fleet } from './fleet.ts';
import { MOST_MODULES, type Module, type ModuleRank, rankOf } from './modules.ts';
import { amountOf, type Standing, shortOf } from './rank.ts';
import { assembleOf, budgetAt } from './terms.ts';
import type { Fitting, FlagshipDesign, Medal } from './types.ts';

const LONGEST_NAME = 24;
export const LARGEST_STAT = 999;

export type Build = Pick<FlagshipDesign, 'attack' | 'defense' | 'modules'>;

export interface FlagshipPrice extends Price {
  readonly budget: number;
  readonly assemble: number;
  /** The costs that may be chosen. */
  readonly costs: { readonly min: number; readonly max: number };
}

/** Those that the game has. */
export function ranksOf({ modules }: Fleet, fittings: readonly Fitting[]): ModuleRank[] {
  return fittings.flatMap(({ id, rank }) => rankOf(modules.get(id), rank) ?? []);
}

/** A card with these modules added. */
export function fitted(card: Scorable, ranks: readonly ModuleRank[]): Scorable {
  return {
    ...card,
    keywords: [...card.keywords, ...ranks.flatMap(({ keyword }) => keyword ?? [])],
    abilities: [...card.abilities, ...ranks.flatMap(({ ability }) => ability?.rating ?? [])],
  };
}

/** Without a `cost`, at its ideal one. */
export function priceFlagship(fleet: Fleet, build: Build & { readonly cost?: number }, level: number): FlagshipPrice {
  const { attack, defense, modules, cost } = build;
  const hull: Scorable = { kind: 'flagship', attack, defense, keywords: [], abilities: [] };
  return priceShip(fleet, fitted(hull, ranksOf(fleet, modules)), cost, level);
}

export function priceShip(fleet: Fleet, ship: Scorable, cost: number | undefined, level: number): FlagshipPrice {
  const price = fleet.scorer.price(ship, cost);
  return {
    ...price,
    budget: budgetAt(fleet.terms, level),
    assemble: assembleOf(fleet.terms, ship.attack, ship.defense),
    costs: costRange(fleet.scorer.terms, price.idealCost),
  };
}

/** Why this player's flagship may not have the module; undefined if it may. */
export function moduleBar({ name, flagship, unlock }: Module, standing: Standing): string | undefined {
  if (flagship === 'no') return `${name} is barred from flagships.`;
  const short = unlock && shortOf(standing, unlock);
  return short && `${name} is locked. ${short}`;
}

/** The cards whose pictures a flagship may have. */
export function flagshipPictures({ cards }: Fleet, { collected }: Standing): ArmadaCard[] {
  return cards.filter(({ id, rarity }) => rarity !== 'legend' && (collected?.has(id) ?? true));
}

export function medalsOf({ medals }: Fleet, standing: Standing): Medal[] {
  return [...medals.values()]
    .map(({ id, fact, steps }) => ({
      id,
      rank: steps.filter((step) => step <= (amountOf(standing, fact) ?? 0)).length,
    }))
    .filter(({ rank }) => rank > 0);
}

export const isWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

/** A name as a card can bear it: on one line, with nothing unseen. */
export function tidyName(typed: string): string {
  return cellText(typed.replace(/\p{Cs}/gu, '').replace(/\s+/g, ' ')).replace(/ +/g, ' ');
}

export function nameFaults(name: string, longest: number = LONGEST_NAME): string[] {
  if (tidyName(name) === '') return ['Give it a name.'];
  if ([...name].length > longest) return [`A name may have ${longest} letters at most.`];
  return tidyName(name) === name && spoilage(name) === undefined
    ? []
    : ['That name has marks that a card cannot show.'];
}

/** What is wrong with some fittings, whatever they are fitted to. */
export function fittingFaults({ modules }: Fleet, fittings: readonly Fitting[]): string[] {
  if (fittings.length > MOST_MODULES) return [`A card may have ${MOST_MODULES} abilities at most.`];
  return fittings.flatMap(({ id, rank }) => {
    const module = modules.get(id);
    if (module === undefined) return `This game has no ability ${quote(id)}.`;
    const { name, ranks } = module;
    return rankOf(module, rank) ? [] : `${name} runs from ${ranks[0].rank} to ${ranks.at(-1)?.rank}.`;
  });
}

export function moduleFaults(fleet: Fleet, fittings: readonly Fitting[], standing: Standing): string[] {
  const faults = fittingFaults(fleet, fittings);
  if (faults.length > 0) return faults;
  return [...new Set(fittings.map(({ id }) => fleet.modules.get(id) as Module))].flatMap((module) => {
    const tooMany = fittings.filter(({ id }) => id === module.id).length > module.copies;
    const often = module.copies === 1 ? 'once' : counted(module.copies, 'time');
    return moduleBar(module, standing) ?? (tooMany ? `A flagship may have ${module.name} only ${often}.` : []);
  });
}

function lookFaults(fleet: Fleet, { colors, picture, tint }: FlagshipDesign, standing: Standing): string[] {
  const known = colors.filter((color) => fleet.factions.some(({ id }) => id === color));
  const pictured = picture === '' || flagshipPictures(fleet, standing).some(({ id }) => id === picture);
  return [
    ...(colors.length <= 2 && new Set(known).size === colors.length
      ? []
      : ["Choose one or two of this game's colours."]),
    ...(pictured ? [] : ['Its picture must be that of a card you have collected, and not of a legend.']),
    ...(tint === null || isWithin(tint, 0, 359) ? [] : ['A tint is a whole number from 0 to 359.']),
  ];
}

function priceFaults(fleet: Fleet, design: FlagshipDesign, { level }: Standing): string[] {
  const { costs, finalScore, budget } = priceFlagship(fleet, design, level);
  if (!isWithin(design.cost, costs.min, costs.max)) return [`Its cost must be from ${costs.min} to ${costs.max}.`];
  if (finalScore <= budget) return [];
  return [`A score of ${finalScore} is ${finalScore - budget} over the budget of ${budget} at level ${level}.`];
}

/** Every rule that the design breaks, each as a sentence. */
export function flagshipFaults(fleet: Fleet, design: FlagshipDesign, standing: Standing): string[] {
  const build = [
    ...(isWithin(design.attack, 0, LARGEST_STAT) ? [] : [`Attack runs from 0 to ${LARGEST_STAT}.`]),
    ...(isWithin(design.defense, 1, LARGEST_STAT) ? [] : [`Defense runs from 1 to ${LARGEST_STAT}.`]),
    ...moduleFaults(fleet, design.modules, standing),
  ];
  return [
    ...nameFaults(design.name),
    ...(build.length > 0 ? build : priceFaults(fleet, design, standing)),
    ...lookFaults(fleet, design, standing),
  ];
}
