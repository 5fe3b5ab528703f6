import { CARD_TYPES, type PrintedCard } from '../../abilities/dialect.ts';
import { LARGEST } from '../../abilities/play/unit.ts';
import type { Row } from '../../core/reading/sheet.ts';

export const readStat = (row: Row, stat: string): number => row.cell(stat).number(0, { min: 0, max: LARGEST });

/** The type, attack and defense of a card that is a spell or else fights. `noun` is what the game calls one that fights. */
export function readBody(row: Row, noun: string): { type: PrintedCard['type']; attack: number; defense: number } {
  const type = row.cell('type').word(CARD_TYPES, 'monster', { monster: ['minion', 'creature', 'unit'] });
  const [attack, defense] = [readStat(row, 'attack'), readStat(row, 'defense')];
  if (type === 'spell' && attack + defense > 0)
    row.cell('type').error(`a spell has no attack or defense. Clear them, or make it a ${noun}.`);
  return { type, attack, defense };
}
