/** The rules for all that a player brings to a duel. */

import { tally } from '../../../core/tally.ts';
import { counted, quote } from '../../../core/words.ts';
import type { Faction } from '../card.ts';
import { flagshipFaults, isWithin } from './flagship.ts';
import { type Fleet, isCollectable } from './fleet.ts';
import { mercenaryFaults } from './mercenary.ts';
import { TOP_LEVEL } from './rank.ts';
import { LOADOUT } from './shapes.ts';
import { complexityCapAt } from './terms.ts';
import type { FlagshipDesign, Gem, Loadout } from './types.ts';

export type Checked =
  | { readonly loadout: Loadout; readonly faults: readonly [] }
  | { readonly loadout?: undefined; readonly faults: readonly string[] };

/** `others` is the ids of any cards that the deck may hold besides the game's. */
export function deckFaults(
  { terms, blueprints }: Fleet,
  deck: readonly string[],
  others: readonly string[] = [],
): string[] {
  const { smallestDeck, largestDeck, mostCopies } = terms;
  const size = `A deck holds ${smallestDeck} to ${largestDeck} cards.`;
  if (deck.length > largestDeck) return [`${size} Take out ${deck.length - largestDeck}.`];
  const faults = [...tally(deck)].flatMap(([id, copies]) => {
    const card = blueprints.get(id)?.card;
    if (card === undefined) return others.includes(id) ? [] : `This game has no card ${quote(id)}.`;
    if (!isCollectable(card)) return `${card.title} cannot be put in a deck.`;
    return copies > mostCopies
      ? `A deck may hold ${counted(mostCopies, 'copy', 'copies')} of ${card.title} at most.`
      : [];
  });
  return deck.length < smallestDeck ? [`${size} Add ${smallestDeck - deck.length} more.`, ...faults] : faults;
}

export function complexityOf(fleet: Fleet, gems: readonly Gem[]): number {
  return gems.reduce((sum, { id, level }) => sum + (fleet.gems.get(id)?.levels[level - 1]?.complexity ?? 0), 0);
}

export function gemFaults(fleet: Fleet, gems: readonly Gem[], level: number): string[] {
  if (new Set(gems.map(({ id }) => id)).size < gems.length) return ['A deck may have each gem only once.'];
  const stray = gems.find((gem) => fleet.gems.get(gem.id)?.levels[gem.level - 1] === undefined);
  if (stray !== undefined) return [`This game has no gem ${quote(stray.id)} of level ${stray.level}.`];
  const [complexity, cap] = [complexityOf(fleet, gems), complexityCapAt(fleet.terms, level)];
  return complexity > cap ? [`A complexity of ${complexity} is over the cap of ${cap} at level ${level}.`] : [];
}

function faultsOf(fleet: Fleet, loadout: Loadout, level: number): string[] {
  const { deck, flagship, medals = [], gems = [], mercenary, extra } = loadout;
  if (!isWithin(level, 1, TOP_LEVEL)) return [`Levels run from 1 to ${TOP_LEVEL}.`];
  const worn = medals.filter(({ id, rank }) => isWithin(rank, 1, fleet.medals.get(id)?.steps.length ?? 0));
  return [
    ...deckFaults(
      fleet,
      deck,
      extra?.cards.map(({ id }) => id),
    ),
    ...(flagship ? flagshipFaults(fleet, flagship, { level }).map((fault) => `Flagship: ${fault}`) : []),
    ...(new Set(worn.map(({ id }) => id)).size === medals.length
      ? []
      : ['The flagship wears a medal that this game lacks.']),
    ...gemFaults(fleet, gems, level),
    ...(mercenary ? mercenaryFaults(fleet, mercenary) : []),
  ];
}

/** Checks any JSON as the loadout of a person or of the computer, at the level that it states or else the top one. */
export function readLoadout(fleet: Fleet, json: unknown, level?: number): Checked {
  const { data, error } = LOADOUT.safeParse(json);
  if (error !== undefined)
    return {
      faults: [`This is not a loadout: ${quote(error.issues[0].path.join('.') || 'deck')} is missing or wrong.`],
    };
  const loadout = level === undefined ? data : { ...data, level };
  const faults = faultsOf(fleet, loadout, loadout.level ?? TOP_LEVEL);
  return faults.length === 0 ? { loadout, faults: [] } : { faults };
}

/**
 * Checks any JSON as the loadout of a person at that level: the deck, the flagship and its budget, the gems and their
 * cap, and the mercenary. It cannot tell what they own, or which deeds they have done.
 */
export function checkLoadout(fleet: Fleet, json: unknown, level: number): Checked {
  const { extra, rung } = Object(json);
  if (extra !== undefined || rung !== undefined) return { faults: ['Only the computer may bring generated cards.'] };
  return readLoadout(fleet, json, level);
}

/** The factions of a deck's cards, by how much of their colour it asks for. The first gives its base a colour. */
export function factionsIn({ blueprints, factions }: Fleet, deck: readonly string[]): string[] {
  const cards = deck.flatMap((id) => blueprints.get(id)?.card ?? []);
  const pips = cards.flatMap(({ look }) => look.price ?? []);
  const asked = ({ color }: Faction): number =>
    pips.reduce((sum, pip) => sum + (pip.color === color ? pip.amount : 0), 0);
  return factions
    .filter(({ id }) => cards.some((card) => card.factions.includes(id)))
    .sort((a, b) => asked(b) - asked(a))
    .map(({ id }) => id);
}

/** For an ally who takes a friend's flagship into battle: the starter deck that best pays for it. */
export function allyLoadout(fleet: Fleet, flagship: FlagshipDesign, level: number): Loadout | undefined {
  const starter =
    fleet.starters.find(({ cards }) => factionsIn(fleet, cards)[0] === flagship.colors[0]) ?? fleet.starters.at(0);
  if (starter === undefined) return undefined;
  const made = factionsIn(fleet, starter.cards);
  return {
    deck: starter.cards,
    level,
    flagship: { ...flagship, colors: flagship.colors.filter((id) => made.includes(id)) },
  };
}
