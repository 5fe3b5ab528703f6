import type { GameSource } from '../../../core/source.ts';
import { rulesetOf } from './content.ts';
import { endOf, putFields } from './edits.ts';

type Table = readonly (readonly (string | number)[])[];

/** By ruleset and sheet, a header and its rows. Other sheets name a card by its id, so that it can be renamed. */
const SAMPLES: Readonly<Record<string, Readonly<Record<string, Table>>>> = {
  fantasy: {
    cards: [
      ['name', 'speed', 'strength', 'durability', 'intelligence', 'mana'],
      ['Archer', 80, 40, 30, 60, 40],
      ['Barbarian', 50, 80, 60, 30, 30],
      ['Barricade', 20, 60, 90, 30, 50],
      ['Cultist', 40, 20, 40, 70, 80],
    ],
  },
  skirmish: {
    cards: [
      ['name', 'attack', 'defense', 'copies'],
      ['Archer', 3, 1, 8],
      ['Barbarian', 2, 2, 8],
      ['Barricade', 1, 4, 8],
    ],
  },
  armada: {
    cards: [
      ['name', 'attack', 'defense', 'cost', 'copies'],
      ['Scout', 4, 10, 1, 8],
      ['Frigate', 7, 16, 2, 8],
      ['Cruiser', 10, 24, 3, 8],
    ],
  },
  pantheon: {
    cards: [
      ['name', 'attack', 'defense', 'tier', 'id'],
      ['Archer', 3, 1, 1, 'card-1'],
      ['Barbarian', 2, 2, 1, 'card-2'],
      ['Barricade', 1, 4, 1, 'card-3'],
    ],
    encounters: [
      ['name', 'kind', 'from', 'board', 'growth'],
      ['Lookout', 'fight', 1, 'card-1 1/1', '50%'],
      ['Ambush', 'fight', 3, 'card-3 | card-2 | card-1', '10%'],
      ['Warlord', 'boss', 5, 'card-3 | card-2 5/5 | card-1', '10%'],
    ],
  },
};

/** Gives a blank game a few plain rows to play at once and to type over. */
export function withSamples(blank: GameSource): GameSource {
  let source = blank;
  for (const [sheet, [header, ...rows]] of Object.entries(SAMPLES[rulesetOf(blank)?.id ?? ''] ?? {})) {
    for (const row of rows) {
      const fields = Object.fromEntries(header.map((column, place) => [column, String(row[place])]));
      source = putFields(source, sheet, endOf(source, sheet), fields);
    }
  }
  return source;
}
