/** Prices a ship that is described in words, as the `score` command does. */

import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { COLORS } from '../../../core/looks/look.ts';
import { capitalise, fold, quote, unknown } from '../../../core/words.ts';
import { type FlagshipPrice, isWithin, LARGEST_STAT, priceShip } from '../fleet/flagship.ts';
import { type Fleet, fleetOf } from '../fleet/fleet.ts';
import { MOST_MODULES, type Module, NUMBERED_KEYWORDS } from '../fleet/modules.ts';
import { TOP_LEVEL } from '../fleet/rank.ts';
import { type CostPart, splitCost } from './price.ts';
import type { RatedAbility } from './rating.ts';

export interface ShipOptions {
  readonly attack: number;
  readonly defense: number;
  /** Each is a keyword or a module with its X, such as `resist 3` or `energy 2`, or the id of an ability on a card. */
  readonly abilities?: readonly string[];
  /** Default: the ideal cost. */
  readonly cost?: number;
  /** One or two, each a colour or a faction. */
  readonly colors?: readonly string[];
  /** For the budget. Default 1. */
  readonly level?: number;
}

export interface ShipScore extends FlagshipPrice {
  readonly level: number;
  readonly withinBudget: boolean;
  /** The names of its modules that no flagship may have. */
  readonly barred: readonly string[];
  /** The parts of its cost. */
  readonly price: readonly CostPart[];
}

function inRange(what: string, value: number, min: number, max: number): number {
  if (isWithin(value, min, max)) return value;
  throw new InputError(`${what} must be a whole number from ${min} to ${max}.`);
}

interface Named {
  readonly word: string;
  /** Any number at all, so that a wrong one can be called that. */
  readonly amount?: number;
  readonly module?: Module;
}

function readName({ modules }: Fleet, typed: string): Named {
  const [, word, number] = /^(.*?)(?: (-?\d[\d.,]*))?$/s.exec(fold(typed)) as RegExpExecArray;
  const module = modules.get(word) ?? [...modules.values()].find(({ name }) => fold(name) === word);
  return { word, amount: number === undefined ? undefined : Number(number), module };
}

/** A keyword, or a rated ability. */
function readPart(fleet: Fleet, typed: string): string | RatedAbility {
  const { modules, blueprints, keywords } = fleet;
  const { word, amount, module } = readName(fleet, typed);
  const numbered = [...NUMBERED_KEYWORDS, 'assemble'];
  const needsNumber = new InputError(`${quote(typed)} needs a number, as in "${word} 2".`);
  if (numbered.includes(word)) {
    if (amount === undefined) throw needsNumber;
    return `${word} ${inRange(`The number of ${word}`, amount, 0, LARGEST_STAT)}`;
  }
  if (module !== undefined) {
    const { ranks } = module;
    if (amount === undefined && ranks.length > 1) throw needsNumber;
    if (ranks.length === 1 && amount !== undefined && amount !== ranks[0].rank)
      throw new InputError(`${quote(word)} takes no number.`);
    const rank = inRange(
      `The number of ${word}`,
      amount ?? ranks[0].rank,
      ranks[0].rank,
      ranks[0].rank + ranks.length - 1,
    );
    const { keyword, ability } = ranks[rank - ranks[0].rank];
    return keyword ?? (ability?.rating as RatedAbility);
  }
  if (keywords.includes(fold(typed))) return fold(typed);
  const abilities = [...blueprints.values()].flatMap((blueprint) => blueprint.abilities);
  const ability = abilities.find(({ id }) => id === fold(typed));
  if (ability !== undefined) return ability;
  const known = [...new Set([...numbered, ...modules.keys(), ...keywords, ...abilities.map(({ id }) => id)])];
  throw new InputError(`${capitalise(unknown('ability', word, known))} "cardwright score --list" shows them.`);
}

function readColors({ factions }: Fleet, typed: readonly string[]): string[] {
  const colors = typed.map((word) => {
    const faction = factions.find(({ id, name }) => [id, fold(name)].includes(fold(word)));
    const color = faction?.color ?? COLORS.find((known) => known === fold(word));
    if (color === undefined)
      throw new InputError(capitalise(unknown('colour', word, [...COLORS, ...factions.map(({ id }) => id)])));
    return color;
  });
  if (colors.length > 2 || new Set(colors).size < colors.length)
    throw new InputError('Give one colour, or two different ones.');
  return colors;
}

/** Throws an `InputError` for a ship that no budget would allow. One that is only over this level's is priced. */
export function scoreShip(
  game: Game,
  { abilities = [], colors = [], level = 1, cost, ...stats }: ShipOptions,
): ShipScore {
  const fleet = fleetOf(game);
  if (abilities.length > MOST_MODULES) throw new InputError(`A card may have ${MOST_MODULES} abilities at most.`);
  const parts = abilities.map((typed) => readPart(fleet, typed));
  const ship = {
    attack: inRange('Attack', stats.attack, 0, LARGEST_STAT),
    defense: inRange('Defense', stats.defense, 0, LARGEST_STAT),
    keywords: parts.filter((part) => typeof part === 'string'),
    abilities: parts.filter((part) => typeof part !== 'string'),
  };
  const price = priceShip(fleet, { ...ship, kind: 'ship' }, cost, inRange('The level', level, 1, TOP_LEVEL));
  inRange(`The ideal cost is ${price.idealCost}, so the cost`, price.cost, price.costs.min, price.costs.max);
  const pips = splitCost(fleet.scorer.terms, price.cost, readColors(fleet, colors));
  const barred = abilities.flatMap((typed) => {
    const { module } = readName(fleet, typed);
    return module?.flagship === 'no' ? module.name : [];
  });
  return { ...price, level, withinBudget: price.finalScore <= price.budget, barred, price: pips };
}
