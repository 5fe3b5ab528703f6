import type { CardIndex, Seat } from '../../core/ruleset.ts';

/** A card in a match, or a player. Plain data. */
export interface Unit {
  /** Its place in its table's `units`. It tells the order of drawing, so no view holds it. */
  readonly id: number;
  /** `NO_CARD` for a player. */
  card: CardIndex;
  owner: Seat;
  zone: Zone;
  /** Given on arrival on the board, so that a screen can follow a unit there and nowhere hidden. */
  serial: number;
  /** Once it has left the board: how many of the units that stayed were to its left. For a player: see `opponentOf`. */
  gap: number;
  flags: number;
  /** The moments, as bits, at which it reacts to itself, and to other cards. A silenced unit has none. */
  moments: number;
  watches: number;
  /** The moments at which a passive makes its abilities happen twice. */
  echoes: number;
  /** The defense that passives add, not counting any that others take away. */
  lent: number;
  /** The id of the unit that dealt the killing blow, or `NO_ID`. */
  killer: number;
  /** Kept apart from `defense`, which is the maximum. */
  damage: number;
  /** The last turn on which it cannot attack. */
  stunnedUntil: number;
  /** Attacks made this turn. */
  strikes: number;
  /** A player's mana or points. For a card: see `slotOf`. */
  resource: number;

  /** The fields, at their present values. */
  keywords: number;
  attack: number;
  defense: number;
  cost: number;
  damageTaken: number;
  damageDealt: number;
  /** The stats of a ruleset without combat. */
  others: number[] | undefined;
  /** What the fields are derived from: see `layers.ts`. While undefined, every change to them has been a lasting one. */
  layers: number[] | undefined;
  /** For each of its abilities: how often it has run, and the last turn it did. Undefined until a limited one runs. */
  uses: number[] | undefined;
}

export const NO_CARD: CardIndex = -1;
export const NO_ID = -1;

/** A field is a number that abilities can change: a stat, or the keyword bits. */
export const KEYWORDS = 0;
export const ATTACK = 1;
export const DEFENSE = 2;
export const COST = 3;
export const DAMAGE_TAKEN = 4;
export const DAMAGE_DEALT = 5;
export const FIRST_OTHER = 6;

/** The field of a dialect's stat. */
export const statField = (stat: number, combat: boolean): number => stat + (combat ? ATTACK : FIRST_OTHER);

/** The printed value with its lasting changes; changes for this turn; and what passives add. */
export const LASTING = 0;
export const TEMPORARY = 1;
export const PASSIVE = 2;
export type Layer = typeof LASTING | typeof TEMPORARY | typeof PASSIVE;

/** It has not yet seen the start of its owner's turn. */
export const ASLEEP = 1;
export const DOOMED = 2;
/** It is gone, and a copy of its card went to the discard pile in its place. */
export const BURIED = 4;
export const SILENCED = 8;
/** These three repeat what its card says, to save looking there. */
export const SPELL = 16;
export const TOKEN = 32;
export const HAS_REQUIREMENTS = 64;
/** There is only one of it: nothing copies it, or makes another. */
export const UNIQUE = 1 << 8;
/** A card aside that belongs to the whole table, so that no location holds it. */
export const AMBIENT = 1 << 9;
/** A player who has been defeated, in a match that goes on. */
export const OUT = 1 << 10;
/** It was made from several copies: its printed stats count double, and its abilities happen twice. */
export const DOUBLED = 1 << 16;
/** Set only within `shiftGaps`, so that a card with several abilities waiting moves once. */
export const SHIFTED = 1 << 20;

export const PLAYER = 0;
export const BOARD = 1;
export const HAND = 2;
export const DECK = 3;
export const DISCARD = 4;
/** In no zone. A card that changes zone, but for being drawn or played, leaves this trace and starts afresh. */
export const GONE = 5;
/** For sale. */
export const SHOP = 6;
/** In play but off the board: its abilities work, and it has no body to attack. */
export const ASIDE = 7;
export type Zone = number;
export const ZONE_NAMES = ['player', 'board', 'hand', 'deck', 'discard', 'gone', 'shop', 'aside'] as const;

export function blankUnit(id: number): Unit {
  return {
    id,
    card: NO_CARD,
    owner: 0,
    zone: GONE,
    serial: 0,
    gap: 0,
    flags: 0,
    moments: 0,
    watches: 0,
    echoes: 0,
    lent: 0,
    killer: NO_ID,
    damage: 0,
    stunnedUntil: 0,
    strikes: 0,
    resource: 0,
    keywords: 0,
    attack: 0,
    defense: 0,
    cost: 0,
    damageTaken: 0,
    damageDealt: 0,
    others: undefined,
    layers: undefined,
    uses: undefined,
  };
}

/** Stands for "no card": every number read from it is 0, and nothing ever changes it. */
export const NOBODY: Unit = blankUnit(NO_ID);

/** A saved state holds its own copy of `NOBODY`, so never compare with that. */
export const isNobody = (unit: Unit): boolean => unit.id === NO_ID;

/** Makes `unit` the same as `from` in all but its id. */
export const overwriteUnit = (unit: Unit, from: Omit<Unit, 'id'>): Unit => {
  unit.card = from.card;
  unit.owner = from.owner;
  unit.zone = from.zone;
  unit.serial = from.serial;
  unit.gap = from.gap;
  unit.flags = from.flags;
  unit.moments = from.moments;
  unit.watches = from.watches;
  unit.echoes = from.echoes;
  unit.lent = from.lent;
  unit.killer = from.killer;
  unit.damage = from.damage;
  unit.stunnedUntil = from.stunnedUntil;
  unit.strikes = from.strikes;
  unit.resource = from.resource;
  unit.keywords = from.keywords;
  unit.attack = from.attack;
  unit.defense = from.defense;
  unit.cost = from.cost;
  unit.damageTaken = from.damageTaken;
  unit.damageDealt = from.damageDealt;
  unit.others = from.others?.slice();
  unit.layers = from.layers?.slice();
  unit.uses = from.uses?.slice();
  return unit;
};

export const readField = (unit: Unit, field: number): number => {
  if (field >= FIRST_OTHER) return unit.others?.[field - FIRST_OTHER] ?? 0;
  if (field === ATTACK) return unit.attack;
  if (field === DEFENSE) return unit.defense;
  if (field === KEYWORDS) return unit.keywords;
  return field === COST ? unit.cost : field === DAMAGE_TAKEN ? unit.damageTaken : unit.damageDealt;
};

export const writeField = (unit: Unit, field: number, value: number): void => {
  if (field === ATTACK) unit.attack = value;
  else if (field === DEFENSE) unit.defense = value;
  else if (field === KEYWORDS) unit.keywords = value;
  else if (field === COST) unit.cost = value;
  else if (field === DAMAGE_TAKEN) unit.damageTaken = value;
  else if (field === DAMAGE_DEALT) unit.damageDealt = value;
  else {
    unit.others ??= [];
    unit.others[field - FIRST_OTHER] = value;
  }
};

/** Numbers stop here in both directions. */
export const LARGEST = 999_999_999;

export const saturate = (value: number): number =>
  value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value | 0;

export const defenseLeft = (unit: Unit): number => unit.defense - unit.damage;

export const hasKeyword = (unit: Unit, keyword: number): boolean => (unit.keywords & keyword) !== 0;
