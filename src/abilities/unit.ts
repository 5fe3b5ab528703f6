/**
 * A unit is a card in a match, or a player. Its numbers lie side by side in its table's `cells`, and it is known
 * by where they start: `cells[unit + DAMAGE]`. A table therefore clones in one copy.
 */
export type Unit = number;

/** A blank unit that is nowhere. It stands for "no card", and every number read from it is 0. */
export const NOBODY: Unit = 0;

/** Who dealt the killing blow. It names a unit, so views leave it out: they start at `CARD`. */
export const KILLER = 0;
export const CARD = 1;
export const OWNER = 2;
export const ZONE = 3;
/** Given on arrival on the board, so that a screen can follow a unit there and nowhere hidden. */
export const SERIAL = 4;
/** Once it has left the board: how many of the units that stayed were to its left. */
export const GAP = 5;
export const FLAGS = 6;
export const DAMAGE = 7;
/** The last turn on which it cannot attack. */
export const STUNNED_UNTIL = 8;
/** Attacks made this turn. */
export const STRIKES = 9;
/** A player's mana or points. */
export const RESOURCE = 10;
/** The moments, as bits, at which a passive makes its abilities happen twice. */
export const ECHOES = 11;
/** The layers of its keyword bits. `TEMPORARY` and `PASSIVE` hold those gained, and above them those lost. */
export const KEYWORDS = 12;
export const LOST_SHIFT = 15;
/** The layers of its first stat; the others follow. */
const STATS = 16;

/** Keywords and each stat have four layers: the present value, and the three that it is derived from. */
export const NOW = 0;
/** The printed value with its lasting changes. */
export const LASTING = 1;
export const TEMPORARY = 2;
export const PASSIVE = 3;
export type Layer = typeof LASTING | typeof TEMPORARY | typeof PASSIVE;
export const LAYERS = 4;

export const statField = (stat: number): number => STATS + LAYERS * stat;

/** The stats of a ruleset with combat. `DEFENSE` is the maximum, with `DAMAGE` kept apart. */
export const ATTACK = 16;
export const DEFENSE = 20;
export const COST = 24;
export const DAMAGE_TAKEN = 28;
export const DAMAGE_DEALT = 32;
export const COMBAT_STATS = 5;

/** It has not yet seen the start of its owner's turn. */
export const ASLEEP = 1;
export const DOOMED = 2;
/** It is gone, and a copy of its card went to the discard pile in its place. */
export const BURIED = 4;
export const SILENCED = 8;

export const PLAYER = 0;
export const BOARD = 1;
export const HAND = 2;
export const DECK = 3;
export const DISCARD = 4;
export const ZONES = 5;
/** In no zone. A card that changes zone, but for being drawn or played, leaves this trace and starts afresh. */
export const GONE = 5;
export type Zone = number;
export const ZONE_NAMES = ['player', 'board', 'hand', 'deck', 'discard', 'gone'] as const;

/** Numbers stop here in both directions. */
export const LARGEST = 999_999_999;

export const saturate = (value: number): number =>
  value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value | 0;

export const defenseLeft = (cells: Int32Array, unit: Unit): number => cells[unit + DEFENSE] - cells[unit + DAMAGE];

export const hasKeyword = (cells: Int32Array, unit: Unit, keyword: number): boolean =>
  (cells[unit + KEYWORDS] & keyword) !== 0;
