/** A player's decks, and the loadout that one of them makes. */

import { counted, fold, series } from '../../core/words.ts';
import { medalsOf, tidyName } from '../../rulesets/armada/fleet/flagship.ts';
import type { Fleet } from '../../rulesets/armada/fleet/fleet.ts';
import {
  type Checked,
  checkLoadout,
  copiesIn,
  deckFaults,
  factionsIn,
  gemFaults,
} from '../../rulesets/armada/fleet/loadout.ts';
import { mercenaryFaults } from '../../rulesets/armada/fleet/mercenary.ts';
import type { Mercenary } from '../../rulesets/armada/fleet/types.ts';
import { hasName } from '../decks.ts';
import type { Profile } from '../profile.ts';
import { countOf, flagshipOf, owned, type Port, standingOf, withProgress } from './progress.ts';
import type { FleetDeck, Progress } from './types.ts';

/** The saved decks, and then each starter deck whose name none of them has taken. */
export function fleetDecks({ starters }: Fleet, { decks }: Progress): (FleetDeck & { readonly starter: boolean })[] {
  const untouched = starters.filter(({ name }) => !decks.some((deck) => hasName(deck, name)));
  return [
    ...decks.map((deck) => ({ ...deck, starter: false })),
    ...untouched.map(({ name, cards }) => ({ name, cards, gems: [], starter: true })),
  ];
}

/** Why the player cannot take the deck into a duel, each as a sentence. */
export function fleetDeckFaults(fleet: Fleet, progress: Progress, { cards, gems }: FleetDeck): string[] {
  const lacking = [...copiesIn(cards)].flatMap(([id, copies]) => {
    const [title, have] = [fleet.blueprints.get(id)?.card.title, owned(progress, id)];
    return title === undefined || copies <= have
      ? []
      : `You have ${counted(have, 'copy', 'copies')} of ${title}, not ${copies}.`;
  });
  const uncrafted = gems.flatMap(({ id, level }) => {
    const name = fleet.gems.get(id)?.name;
    return name === undefined || level <= countOf(progress.gems, id)
      ? []
      : `You have not crafted ${name} to level ${level}.`;
  });
  return [...deckFaults(fleet, cards), ...lacking, ...uncrafted, ...gemFaults(fleet, gems, standingOf(progress).level)];
}

/** What is allowed, but probably not meant. */
export function fleetDeckAdvice(fleet: Fleet, progress: Progress, { cards, gems }: FleetDeck): string[] {
  const made = factionsIn(fleet, cards);
  const { colors } = flagshipOf(fleet, progress);
  const unpaid = fleet.factions.filter(({ id }) => colors.includes(id) && !made.includes(id)).map(({ color }) => color);
  const idle = gems
    .flatMap(({ id }) => fleet.gems.get(id) ?? [])
    .filter((gem) => !cards.some((id) => gem.cards.has(id)));
  return [
    ...(unpaid.length === 0 ? [] : [`Your flagship needs ${series(unpaid)} energy, and this deck has no such card.`]),
    ...idle.map(({ name }) => `${name} acts on no card of this deck.`),
  ];
}

/**
 * An unfinished deck is saved too. It takes the place of the one called `was`, which renames that, and of any that has
 * its name. One with no name is not saved.
 */
export function saveFleetDeck(
  profile: Profile,
  port: Port,
  { cards, gems, ...typed }: FleetDeck,
  was: string = typed.name,
): Profile {
  const name = tidyName(typed.name);
  return withProgress(profile, port, ({ decks, deck }) => {
    if (name === '') return undefined;
    const others = decks.filter((old) => !hasName(old, name) && !hasName(old, was));
    return {
      decks: [{ name, cards, gems }, ...others],
      deck: deck !== undefined && fold(deck) === fold(was) ? name : deck,
    };
  });
}

export function deleteFleetDeck(profile: Profile, port: Port, name: string): Profile {
  return withProgress(profile, port, ({ decks }) => ({ decks: decks.filter((deck) => !hasName(deck, name)) }));
}

/** For the next duel. A field that is left out stays as it is, and `mercenary: undefined` takes none. */
export function chooseForDuel(profile: Profile, port: Port, choice: Pick<Progress, 'deck' | 'mercenary'>): Profile {
  return withProgress(profile, port, () => choice);
}

/** The deck chosen, if it is still there, or else the first that is legal. */
export function chosenDeck(fleet: Fleet, progress: Progress): FleetDeck | undefined {
  const decks = fleetDecks(fleet, progress);
  return (
    decks.find((deck) => hasName(deck, progress.deck ?? '')) ??
    decks.find((deck) => fleetDeckFaults(fleet, progress, deck).length === 0)
  );
}

/** The mercenary chosen, if it is still there and can serve. */
export function chosenMercenary(fleet: Fleet, { mercenaries, mercenary }: Progress): Mercenary | undefined {
  return mercenaries.find((one) => one.id === mercenary && mercenaryFaults(fleet, one).length === 0);
}

/** What the player takes into a duel: the chosen deck with its gems, their flagship, and the chosen mercenary. */
export function loadoutOf(fleet: Fleet, progress: Progress): Checked {
  const deck = chosenDeck(fleet, progress);
  const faults = deck === undefined ? ['Build a deck first.'] : fleetDeckFaults(fleet, progress, deck);
  if (deck === undefined || faults.length > 0) return { faults };
  const standing = standingOf(progress);
  const mercenary = chosenMercenary(fleet, progress);
  const loadout = {
    deck: deck.cards,
    gems: deck.gems,
    flagship: flagshipOf(fleet, progress),
    medals: medalsOf(fleet, standing),
  };
  return checkLoadout(fleet, mercenary === undefined ? loadout : { ...loadout, mercenary }, standing.level);
}
