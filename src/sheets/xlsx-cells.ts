import { NO_RESULT } from '../core/reading/cell.ts';
import { withoutNoise } from '../core/reading/numbers.ts';
import { counted } from '../core/words.ts';
import { FileError, MOST_LINES } from './limits.ts';

// read-excel-file reads errors and formulas with no saved result as blank, and 100% as 1. A blank is a valid cell in a
// game, so these are turned into the text that a spreadsheet shows before the library sees them.

const VALUE_CELL =
  /<(\w+:|)c( [^<>]*[^<>/])>\s*(<\1f\b[^<>]*\/>|<\1f\b[^<>]*>[^<]*<\/\1f>)?\s*(?:<\1v>([^<]*)<\/\1v>|(<\1v ?\/>))?\s*<\/\1c>/g;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const BUILT_IN_PERCENT_FORMATS = ['9', '10'];
const MOST_CELLS = 20_000_000;

function attribute(tag: string, name: string): string | undefined {
  return tag.split(` ${name}="`, 2)[1]?.split('"', 1)[0];
}

/** By style number: whether it shows its number as a percentage. */
export function percentStyles(stylesXml: string): boolean[] {
  const custom = (stylesXml.match(/<(\w+:)?numFmt [^<>]*>/g) ?? [])
    .filter((tag) => /[0#?] ?%/.test(attribute(tag, 'formatCode') ?? ''))
    .map((tag) => attribute(tag, 'numFmtId'));
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom]);
  const styles = stylesXml.split('cellXfs')[1]?.match(/<(\w+:)?xf\b[^<>]*>/g) ?? [];
  return styles.map((tag) => formats.has(attribute(tag, 'numFmtId') ?? '0'));
}

/** A worksheet's XML with its errors, unsaved formulas and percentages as text. */
export function withShownText(xml: string, percent: readonly boolean[]): string {
  return xml.replace(
    VALUE_CELL,
    (cell, prefix: string, tag: string, formula?: string, value?: string, empty?: string) => {
      const type = attribute(tag, 't') ?? 'n';
      const emptyText = type === 'str' && (value ?? empty) !== undefined;
      let text: string;
      if (formula !== undefined && !value && !emptyText) text = NO_RESULT;
      else if (type === 'e') text = value || '#N/A';
      else if (type === 'n' && value && percent[Number(attribute(tag, 's'))])
        text = `${withoutNoise(Number(value) * 100)}%`;
      else return cell;
      return `<${prefix}c r="${attribute(tag, 'r')}" t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
    },
  );
}

/** Refuses a worksheet whose stray far-off cell would have the library fill a huge rectangle. */
export function checkExtent(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows > MOST_LINES || rows * columns > MOST_CELLS) {
    const extent = `${counted(rows, 'row')} and ${counted(columns, 'column')}`;
    throw new FileError(
      `a sheet spans ${extent}, past the limit of ${counted(MOST_CELLS, 'cell')}. Delete stray cells.`,
    );
  }
}
