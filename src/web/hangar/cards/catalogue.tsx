import './cards.css';
import type { ReactNode } from 'react';
import { RARITIES } from '../../../core/cards.ts';
import { counted } from '../../../core/words.ts';
import { hasName } from '../../../profile/decks.ts';
import { fleetDeckFaults, fleetDecks } from '../../../profile/fleet/decks.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import { type Blueprint, type Fleet, isCollectable } from '../../../rulesets/armada/fleet/fleet.ts';
import { Fan } from '../../ui/Card.tsx';
import type { Berth, BerthProps } from '../berth.ts';
import { plainFace } from '../faces.ts';

export const costOf = ({ card }: Blueprint): number => card.stats.cost;

export function collectables({ blueprints }: Fleet): Blueprint[] {
  return [...blueprints.values()].filter(({ card }) => isCollectable(card));
}

/** Those that the game has, with repeats. */
export function blueprintsOf({ blueprints }: Fleet, ids: Iterable<string>): Blueprint[] {
  return [...ids].flatMap((id) => blueprints.get(id) ?? []);
}

/** The three most striking of some cards. */
export function leadersOf(fleet: Fleet, ids: readonly string[]): Blueprint[] {
  const rarity = ({ card }: Blueprint): number => RARITIES.indexOf(card.rarity);
  return blueprintsOf(fleet, new Set(ids))
    .sort((a, b) => rarity(b) - rarity(a) || b.card.score - a.card.score)
    .slice(0, 3);
}

export function DeckArt({ berth: { open, fleet }, cards }: BerthProps & Pick<FleetDeck, 'cards'>): ReactNode {
  return <Fan faces={leadersOf(fleet, cards).map((leader) => plainFace(open, leader))} unhurried />;
}

/** The player's own by name, and then the starter decks. Editing one does not move it. */
export function decksInOrder({ fleet, progress }: Berth): ReturnType<typeof fleetDecks> {
  const place = (deck: FleetDeck): number => fleet.starters.findIndex(({ name }) => hasName(deck, name));
  return fleetDecks(fleet, progress).sort(
    (a, b) => place(a) - place(b) || a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}

export function describeDeck({ fleet, progress }: Berth, deck: FleetDeck): string {
  return [
    counted(deck.cards.length, 'card'),
    ...(deck.gems.length > 0 ? [counted(deck.gems.length, 'gem')] : []),
    ...(fleetDeckFaults(fleet, progress, deck).length > 0 ? ['not playable'] : []),
  ].join(', ');
}
