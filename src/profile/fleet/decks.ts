/** A player's decks, and the loadout that one of them makes. */

import type { Card } from '../../core/cards.ts';
import { tally } from '../../core/tally.ts';
import { counted, fold, series } from '../../core/words.ts';
import { medalsOf, nameFaults, tidyName } from '../../rulesets/armada/fleet/flagship.ts';
import type { Fleet } from '../../rulesets/armada/fleet/fleet.ts';
import { type Checked, checkLoadout, deckFaults, gemFaults } from '../../rulesets/armada/fleet/loadout.ts';
import { mercenaryFaults } from '../../rulesets/armada/fleet/mercenary.ts';
import type { Mercenary } from '../../rulesets/armada/fleet/types.ts';
import { hasName } from '../decks.ts';
import type { Profile } from '../profile.ts';
import { energySources, unmadeColors } from './energy.ts';
import { countOf, flagshipOf, owned, type Port, standingOf, withProgress } from './progress.ts';
import type { FleetDeck, Progress } from './types.ts';

const LONGEST_DECK_NAME = 40;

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
  const lacking = [...tally(cards)].flatMap(([id, copies]) => {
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

function sayUnpaid(fleet: Fleet, { name, cards }: FleetDeck, who: string, wanted: readonly string[]): string[] {
  const unmade = unmadeColors(fleet, cards, wanted);
  return unmade.length === 0 ? [] : [`${who} needs ${series(unmade)} energy, and ${name} makes none.`];
}

/** Says so if the deck cannot pay for the player's flagship. */
export function flagshipAdvice(fleet: Fleet, progress: Progress, deck: FleetDeck): string[] {
  const { colors } = flagshipOf(fleet, progress);
  const wanted = fleet.factions.filter(({ id }) => colors.includes(id)).map(({ color }) => color);
  return sayUnpaid(fleet, deck, 'Your flagship', wanted);
}

/** Says so if the deck cannot pay for the mercenary that is coming along. */
export function mercenaryAdvice(fleet: Fleet, progress: Progress, deck: FleetDeck): string[] {
  const mercenary = chosenMercenary(fleet, progress);
  if (mercenary === undefined) return [];
  const price = fleet.blueprints.get(mercenary.card)?.card.look.price ?? [];
  const wanted = fleet.factions.map(({ color }) => color).filter((color) => price.some((pip) => pip.color === color));
  return sayUnpaid(fleet, deck, mercenary.name, wanted);
}

/** What is allowed, but probably not meant. */
export function fleetDeckAdvice(fleet: Fleet, progress: Progress, deck: FleetDeck): string[] {
  const { cards, gems } = deck;
  const needing = (color: string): string[] =>
    cards.filter((id) => fleet.blueprints.get(id)?.card.look.price?.some((pip) => pip.color === color));
  const asked = fleet.factions.map(({ color }) => color).filter((color) => needing(color).length > 0);
  const idle = gems
    .flatMap(({ id }) => fleet.gems.get(id) ?? [])
    .filter((gem) => !cards.some((id) => gem.cards.has(id)));
  const sources = energySources(fleet, cards).length;
  const usual = Math.min(...fleet.starters.map((starter) => energySources(fleet, starter.cards).length));
  const starved = fleet.starters.length > 0 && cards.length >= fleet.terms.smallestDeck && 2 * sources < usual;
  return [
    ...unmadeColors(fleet, cards, asked).map(
      (color) => `Nothing here makes ${color} energy, so ${counted(needing(color).length, 'card')} cannot be played.`,
    ),
    ...(starved ? [`It has ${counted(sources, 'energy source')}. Starter decks have ${usual} or more.`] : []),
    ...flagshipAdvice(fleet, progress, deck),
    ...mercenaryAdvice(fleet, progress, deck),
    ...idle.map(({ name }) => `${name} acts on no card of this deck.`),
  ];
}

/** Why one more copy cannot go into the deck; undefined if it can. */
export function addRefusal(
  { terms }: Fleet,
  progress: Progress,
  cards: readonly string[],
  { id, title }: Pick<Card, 'id' | 'title'>,
): string | undefined {
  const copies = tally(cards).get(id) ?? 0;
  if (cards.length >= terms.largestDeck) return `A deck holds ${terms.largestDeck} cards at most.`;
  if (copies >= terms.mostCopies) return `A deck may hold ${counted(terms.mostCopies, 'copy', 'copies')} of a card.`;
  return copies < owned(progress, id) ? undefined : `You have no more copies of ${title}.`;
}

/** Why the deck called `was`, or a new one, may not take a tidy name; undefined if it may. */
export function deckNameFault(fleet: Fleet, progress: Progress, name: string, was = ''): string | undefined {
  const taken = fleetDecks(fleet, progress).some((deck) => hasName(deck, name) && !hasName(deck, was));
  return nameFaults(name, LONGEST_DECK_NAME)[0] ?? (taken ? 'Another deck has that name.' : undefined);
}

/** `wanted`, or else that with the first number that no deck has. */
export function freeDeckName(fleet: Fleet, progress: Progress, wanted: string): string {
  const decks = fleetDecks(fleet, progress);
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let number = 2; decks.some((deck) => hasName(deck, name)); number++) name = `${stem} ${number}`;
  return name;
}

/**
 * An unfinished deck is saved too. It takes the place of the one called `was`, which renames that, and of any that has
 * its name. One with no name is not saved. The deck in use stays in use, even if this leaves it unfinished.
 */
export function saveFleetDeck(
  profile: Profile,
  port: Port,
  { cards, gems, ...typed }: FleetDeck,
  was: string = typed.name,
): Profile {
  const name = tidyName(typed.name);
  return withProgress(profile, port, (progress) => {
    if (name === '') return undefined;
    const deck = chosenDeck(port.fleet, progress)?.name;
    const others = progress.decks.filter((old) => !hasName(old, name) && !hasName(old, was));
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
