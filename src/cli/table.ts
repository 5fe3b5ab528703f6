import stringWidth from 'string-width';
import { plain } from './output.ts';

/** One very long cell sticks out, rather than pushing its whole column wide. */
const WIDEST_PADDING = 40;

/** Lines up rows in columns. `rightAligned` picks the columns of numbers. */
export function table(rows: readonly (readonly string[])[], rightAligned: (column: number) => boolean): string[] {
  const measured = rows.map((row) => row.map(plain).map((text) => ({ text, width: stringWidth(text) })));
  const widths: number[] = [];
  for (const row of measured) {
    for (const [at, { width }] of row.entries())
      widths[at] = Math.max(widths[at] ?? 0, Math.min(width, WIDEST_PADDING));
  }
  return measured.map((row) =>
    row
      .map(({ text, width }, at) => {
        const padding = ' '.repeat(Math.max(0, widths[at] - width));
        return rightAligned(at) ? padding + text : text + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}
