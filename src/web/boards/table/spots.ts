import type { CSSProperties } from 'react';
import type { UnitRef } from '../../../abilities/perspective/events.ts';
import type { UnitPointer, UnitView } from '../../../abilities/perspective/view.ts';
import { type CardFace, faceOf } from '../../../art/face.ts';
import type { Game } from '../../../core/game.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import type { GameProps } from '../board.ts';

/** Names a place on the table. Its element carries the name as `data-spot`. */
export type Spot = string;

export const monsterSpot = (serial: number): Spot => `monster-${serial}`;
export const heldSpot = (slot: number): Spot => `held-${slot}`;
export const zoneSpot = (zone: UnitRef['zone'], seat: Seat): Spot => `${zone}-${seat}`;
/** The small picture of the card that is acting, which stands in for one that is not on the board. */
export const ACTOR: Spot = 'actor';
/** Where a dragged card has just been let go. */
export const DROPPED: Spot = 'dropped';

/** A card that is the viewer's to play, and is kept apart from the hand. */
export const FLAGSHIP: Spot = 'flagship';

export const isHeld = (spot: Spot | undefined): boolean => spot === FLAGSHIP || spot?.startsWith('held') === true;

interface Sides {
  readonly sides: readonly { readonly board: readonly UnitView[]; readonly aside: readonly UnitView[] }[];
}

/** Undefined for a card that has no place of its own on the table. */
export function spotPointedAt({ sides }: Sides, { zone, seat, index }: UnitPointer): Spot | undefined {
  if (zone === 'player') return zoneSpot(zone, seat);
  if (zone === 'board' || zone === 'aside') return monsterSpot(sides[seat][zone][index].serial);
  return zone === 'hand' && index !== null ? heldSpot(index) : undefined;
}

export function spotOf({ zone, seat, serial }: UnitRef): Spot {
  if (zone !== 'board' && zone !== 'gone') return zoneSpot(zone, seat);
  return serial === 0 ? ACTOR : monsterSpot(serial);
}

export function statsById(game: Game, values: readonly number[]): Record<string, number> {
  return Object.fromEntries(game.stats.map(({ id }, at) => [id, values[at]]));
}

/** The card with its numbers as they stand. */
export function unitFace({ game, pictures }: GameProps, { card, stats }: Pick<UnitView, 'card' | 'stats'>): CardFace {
  return faceOf(game, pictures, card, statsById(game, stats));
}

/** Each different card with its number of copies, the latest first. */
export function copiesIn(pile: readonly CardIndex[]): [CardIndex, number][] {
  const copies = new Map<CardIndex, number>();
  for (const card of pile.toReversed()) copies.set(card, (copies.get(card) ?? 0) + 1);
  return [...copies];
}

const GAP = 'var(--gap)';
const MOST_WELL_SPACED = 7;
const MOST_ROWS = 5;

/** Styles a list: `--width` is the widest that so many pieces of its `--ratio` can be in it, in whatever rows suit. */
export function fitted(count: number): CSSProperties {
  const layouts = Array.from({ length: MOST_ROWS }, (_, at) => {
    const columns = Math.max(1, Math.ceil(count / (at + 1)));
    return `min(((100cqh + ${GAP}) / ${at + 1} - ${GAP}) * var(--ratio), (100cqw + ${GAP}) / ${columns} - ${GAP} - 0.1px)`;
  });
  return {
    '--count': count,
    '--gap': count > MOST_WELL_SPACED ? '6px' : 'clamp(7px, 1.6cqw, 16px)',
    '--width': `min(max(var(--target), ${layouts.join(', ')}), max(var(--target), var(--widest)))`,
  } as CSSProperties;
}
