import { fold } from '../core/words.ts';
import { type Dialect, requireHonoured } from './dialect.ts';
import { ASIDE, BOARD, DECK, DISCARD, HAND, PLAYER, SHOP, type Zone } from './play/unit.ts';
import { unknownWord } from './reading/hints.ts';

/** One zone, of the ability's owner or of their enemies. */
export interface Place {
  readonly mine: boolean;
  readonly zone: Zone;
  /** Set if it takes in the owner's allies too, or every enemy and not just the one whom they face. */
  readonly wide?: boolean;
}

export interface Location {
  readonly word: string;
  readonly summary: string;
  readonly places: readonly Place[];
}

export const mine = (zone: Zone): Place => ({ mine: true, zone });
export const theirs = (zone: Zone): Place => ({ mine: false, zone });

export const LOCATIONS: readonly Location[] = [
  { word: 'my board', summary: "The owner's cards in play, this one included.", places: [mine(BOARD)] },
  { word: 'enemy board', summary: "The opponent's cards in play.", places: [theirs(BOARD)] },
  { word: 'all boards', summary: "Both boards, the owner's first.", places: [mine(BOARD), theirs(BOARD)] },
  { word: 'my hand', summary: "The owner's hand.", places: [mine(HAND)] },
  { word: 'enemy hand', summary: "The opponent's hand.", places: [theirs(HAND)] },
  { word: 'my deck', summary: "The owner's deck, from the top.", places: [mine(DECK)] },
  { word: 'enemy deck', summary: "The opponent's deck, from the top.", places: [theirs(DECK)] },
  { word: 'my discard', summary: "The owner's discard pile, oldest first.", places: [mine(DISCARD)] },
  { word: 'enemy discard', summary: "The opponent's discard pile, oldest first.", places: [theirs(DISCARD)] },
  { word: 'me', summary: "The card's owner.", places: [mine(PLAYER)] },
  { word: 'enemy', summary: 'The opponent.', places: [theirs(PLAYER)] },
  { word: 'all players', summary: 'Both players.', places: [mine(PLAYER), theirs(PLAYER)] },
  { word: 'shop', summary: 'The cards for sale.', places: [mine(SHOP)] },
];

export function distinctPlaces(places: readonly Place[]): Place[] {
  const alike = (place: Place): Place[] =>
    places.filter(({ mine, zone }) => mine === place.mine && zone === place.zone);
  return places
    .filter((place, at) => places.indexOf(alike(place)[0]) === at)
    .map((place) => alike(place).find(({ wide }) => wide) ?? place);
}

export const locationsOf = ({ ownLocations = [] }: Dialect): Location[] => [...ownLocations, ...LOCATIONS];

export const isInPlay = (zone: Zone): boolean => zone === BOARD || zone === ASIDE;

/** Whether one of these places reaches past its one seat. Enemy cards in play are always every enemy's, and both sides are everyone. */
export const isWide = ({ mine, zone, wide }: Place, places: readonly Place[]): boolean =>
  wide === true ||
  (!mine && isInPlay(zone)) ||
  ((zone === PLAYER || isInPlay(zone)) && places.some((other) => other.zone === zone && other.mine !== mine));

export function parseLocation(typed: string, dialect: Dialect): readonly Place[] {
  const location = locationsOf(dialect).find(({ word }) => word === fold(typed.replaceAll('_', ' ')));
  if (location === undefined) throw unknownWord('location', typed, dialect.locations);
  requireHonoured(dialect, 'locations', location.word);
  return location.places;
}

/** Whether the ability's owner cannot see which card is where. */
export const isHidden = ({ mine, zone }: Place): boolean => zone === DECK || (zone === HAND && !mine);
