import type { Circumstance, Dialect } from '../../abilities/dialect.ts';
import { AT_HOME } from './state.ts';

/** The words that this ruleset honours. */
export const PANTHEON_WORDS = {
  moments: [
    'played',
    'summoned',
    'dies',
    'damaged',
    'healed',
    'loses shield',
    'attacks',
    'attacked',
    'has attacked',
    'kills',
    'turn start',
    'turn end',
    'passive',
    'bought',
    'sold',
    'merged',
    'combat start',
    'reroll',
    'shop upgraded',
  ],
  effects: [
    'damage',
    'heal',
    'destroy',
    'buff',
    'set stats',
    'grant',
    'remove',
    'summon',
    'copy',
    'transform',
    'choose',
    'gain',
    'modify damage',
    'repeat ability',
    'silence',
    'create',
    'take control',
    'equip',
    'swap stats',
    'steal stats',
    'devour',
    'buff shops',
  ],
  locations: ['my board', 'enemy board', 'all boards', 'my hand', 'me', 'enemy', 'shop'],
  keywords: ['taunt', 'shield', 'poison', 'windfury', 'cleave', 'reborn'],
  lacks: ['this turn', 'required'],
};

/** `phase = combat` */
const PHASE: Circumstance = {
  words: ['shop', 'combat'],
  read: ({ table }) => (table.marks[AT_HOME] === 1 ? 0 : 1),
  say: (word, so) => ((word === 1) === so ? 'in combat' : 'in the shop'),
};

export const ARMY_SIZE = 7;

export const PANTHEON_DIALECT: Dialect = {
  ...PANTHEON_WORDS,
  ruleset: 'pantheon',
  stats: ['attack', 'defense', 'tier'].map((id) => ({ id, name: id })),
  combat: true,
  resource: 'gold',
  boardLimit: ARMY_SIZE,
  handLimit: 10,
  forgetsDead: true,
  noun: 'unit',
  tribesAreAdjectives: true,
  terse: true,
  circumstances: new Map([['phase', PHASE]]),
  deckNoun: 'deck',
  turnNoun: 'turn',
};
