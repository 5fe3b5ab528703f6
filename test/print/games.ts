import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { loadIllustratedGame } from '../../src/sheets/load.ts';
import { scratch } from '../run-command.ts';

export const HOSTILE = ['<img onerror=alert(1)>', '=1+1', 'Łucja', '../(Ж) \\ $& [b]'];

/** A Card Fantasy folder whose cards are `[name, copies, art, flavor]`. */
export function folderOf(cards, environments = []) {
  const folder = scratch();
  const sheets = {
    settings: [
      ['setting', 'value'],
      ['ruleset', 'fantasy'],
      ['title', 'Mine'],
      ['deck size', 1],
    ],
    cards: [
      ['name', 'copies', 'art', 'flavor', 'power'],
      ...cards.map(([n, c = 1, a = 'bat', f = '']) => [n, c, a, f, 7]),
    ],
    environments: [['name', 'art', 'power'], ...environments],
  };
  for (const [name, rows] of Object.entries(sheets)) writeFileSync(join(folder, `${name}.csv`), Papa.unparse(rows));
  return folder;
}

export const gameOf = (...sheets) => loadIllustratedGame(folderOf(...sheets));
