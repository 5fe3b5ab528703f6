/** Armada's ships, flagships and loadouts. */
import {
  ANY,
  GAME,
  having,
  kind,
  listOf,
  made,
  NUMBER,
  OBJECT,
  object,
  optional,
  TEXT,
  WHOLE,
} from '../core/arguments.ts';
import * as ladder from '../lab/generate/ladder.ts';
import * as codes from '../rulesets/armada/fleet/code.ts';
import * as editor from '../rulesets/armada/fleet/editor.ts';
import * as fleets from '../rulesets/armada/fleet/fleet.ts';
import * as loadouts from '../rulesets/armada/fleet/loadout.ts';
import * as ships from '../rulesets/armada/score/ship.ts';
import * as views from '../rulesets/armada/view.ts';
import { checked, TEXTS } from './checked.ts';

const FLEET = made('what fleetOf gives', 'terms', 'modules');
const STANDING = having({ level: WHOLE });
const DESIGN = having({
  name: TEXT,
  attack: NUMBER,
  defense: NUMBER,
  cost: NUMBER,
  modules: listOf(OBJECT),
  colors: TEXTS,
});
const EDIT = kind('{ set }, { add }, { remove } or { at, rank }', (edit) =>
  ['set', 'add', 'remove', 'at'].some((key) => Object.hasOwn(Object(edit), key)),
);
const SHIP = object<ships.ShipOptions>({
  attack: NUMBER,
  defense: NUMBER,
  abilities: optional(TEXTS),
  cost: optional(NUMBER),
  colors: optional(TEXTS),
  level: optional(NUMBER),
});

/** Prices a ship, part by part. */
export const scoreShip = checked('scoreShip', { game: GAME, ship: SHIP }, ships.scoreShip);

/** An Armada game's terms for flagships, decks, gems and mercenaries. */
export const fleetOf = checked('fleetOf', { game: GAME }, fleets.fleetOf);

/** The flagship that a new player has. */
export const firstFlagship = checked('firstFlagship', { fleet: FLEET, standing: STANDING }, editor.firstFlagship);

/** Gives the design after an edit, or the reason for refusing it. */
export const editFlagship = checked(
  'editFlagship',
  { fleet: FLEET, design: DESIGN, standing: STANDING, edit: EDIT },
  editor.editFlagship,
);

/** A design as text to send to a friend. */
export const flagshipCode = checked('flagshipCode', { design: DESIGN }, codes.flagshipCode);

/** Gives the design in a code, or the reason for refusing it. */
export const readFlagshipCode = checked(
  'readFlagshipCode',
  { fleet: FLEET, code: TEXT, standing: STANDING },
  codes.readFlagshipCode,
);

/** Checks any JSON as the loadout of a player of that level. */
export const checkLoadout = checked(
  'checkLoadout',
  { fleet: FLEET, loadout: ANY, level: WHOLE },
  loadouts.checkLoadout,
);

/** The computer opponent on one rung of the ladder. */
export const ladderOpponent = checked('ladderOpponent', { game: GAME, rung: NUMBER }, ladder.ladderOpponent);

/** The card of that number: one of the game's, or one that a loadout made. */
export const cardAt = checked(
  'cardAt',
  { game: GAME, view: kind('a view of an Armada match', (view) => Array.isArray(Object(view).extras)), card: WHOLE },
  views.cardAt,
);
