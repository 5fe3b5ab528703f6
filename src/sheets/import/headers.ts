import { nameKey, readHeader } from '../../core/reading/header.ts';
import { capitalise, fold, plain } from '../../core/words.ts';
import { CLASSIC_STATS, FANTASY_CARD_COLUMNS } from '../../rulesets/fantasy/reading/stats.ts';
import { unitsOf } from './amounts.ts';
import type { Column } from './columns.ts';

const KNOWN = [...FANTASY_CARD_COLUMNS, ...CLASSIC_STATS];

/** Whether the sheet reader would take this header for one of its own columns, or for a slip. */
function isReserved(header: string, sample: string, isStat: boolean): boolean {
  const read = readHeader(
    [
      ['name', header],
      ['x', sample],
    ],
    KNOWN,
  );
  const meaning = [...(read?.columns.keys() ?? [])][1];
  if (meaning !== fold(header) || read?.faults.length !== 0) return true;
  return (isStat ? FANTASY_CARD_COLUMNS : KNOWN).includes(meaning);
}

/** Gives each column of `cards` a header of its own, which the sheet reader takes as it is. */
export class Headers {
  /** `from` and `to`, for each header that could not be kept. */
  readonly renamed: [string, string][] = [];
  readonly #used = new Set<string>();

  /** With its unit, and without the marks that would split it in a list. */
  stat({ header, amounts }: Column, at: number): string {
    const [unit = ''] = unitsOf(amounts);
    const name = capitalise(plain(header).replace(/[|;]/g, '/')) || `Stat ${at + 1}`;
    const named = unit === '' || name.split(/[ ()[\]]/).some((word) => fold(word) === fold(unit));
    return this.#claim(named ? name : `${name} (${unit})`, true);
  }

  notes({ header }: Column): string {
    return header === '' ? this.#unique('notes') : this.#claim(header, false);
  }

  #claim(wanted: string, isStat: boolean): string {
    const reserved = isReserved(wanted, isStat ? '1' : 'x', isStat);
    const header = this.#unique(reserved ? `${wanted} ${isStat ? 'value' : 'notes'}` : wanted);
    if (header !== wanted) this.renamed.push([wanted, header]);
    return header;
  }

  #unique(wanted: string): string {
    let header = wanted;
    for (let number = 2; this.#used.has(nameKey(header)); number++) header = `${wanted} ${number}`;
    this.#used.add(nameKey(header));
    return header;
  }
}
