import type { Dialect } from '../../abilities/dialect.ts';

/** The words that this ruleset honours. */
export const PANTHEON_WORDS = {
  moments: [
    'played',
    'summoned',
    'dies',
    'damaged',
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
  ],
  locations: ['my board', 'enemy board', 'all boards', 'my hand', 'me', 'enemy', 'shop'],
  keywords: ['taunt', 'shield', 'poison', 'windfury', 'cleave', 'reborn'],
};

export const ARMY_SIZE = 7;

export const PANTHEON_DIALECT: Dialect = {
  ...PANTHEON_WORDS,
  ruleset: 'pantheon',
  stats: ['attack', 'defense', 'cost'].map((id) => ({ id, name: id })),
  combat: true,
  resource: 'gold',
  boardLimit: ARMY_SIZE,
  handLimit: 10,
  forgetsDead: true,
  noun: 'unit',
  deckNoun: 'deck',
  turnNoun: 'turn',
};
