import type { Dialect } from '../../abilities/dialect.ts';
import { EFFECTS } from '../../abilities/effects/effects.ts';
import { KEYWORD_LIST } from '../../abilities/keywords.ts';
import { LOCATIONS } from '../../abilities/locations.ts';
import { overdraw } from '../../abilities/play/overdraw.ts';
import type { SkirmishTerms } from './terms.ts';

export const STATS = ['attack', 'defense', 'cost'];

/** The words that this ruleset honours. */
export const SKIRMISH_WORDS = {
  moments: [
    'played',
    'summoned',
    'dies',
    'damaged',
    'healed',
    'attacks',
    'attacked',
    'kills',
    'loses shield',
    'turn start',
    'turn end',
    'activated',
    'passive',
  ],
  effects: EFFECTS.filter(({ needsShop }) => !needsShop).map(({ word }) => word),
  locations: LOCATIONS.map(({ word }) => word).filter((word) => word !== 'shop'),
  keywords: KEYWORD_LIST.map(({ word }) => word),
};

export function dialectOf(terms: SkirmishTerms): Dialect {
  return {
    ...SKIRMISH_WORDS,
    ruleset: 'skirmish',
    stats: STATS.map((id) => ({ id, name: id })),
    combat: true,
    alwaysAsks: true,
    resource: terms.maxMana > 0 ? 'mana' : undefined,
    boardLimit: terms.boardLimit,
    handLimit: terms.handLimit,
    noun: 'monster',
    deckNoun: 'deck',
    turnNoun: 'turn',
    overdraw: (scope, seat, cards) => overdraw(terms.emptyDeck, scope, seat, cards),
  };
}
