/** Text that a spreadsheet would run as a formula, perhaps behind apostrophes. A number or a lone dash is harmless. */
export const FORMULA = /^(?![+-]?[\d.,]*%?$)'*[=+\-@\t\r]/;

const ESCAPED = /^'(?='*[=+\-@\t\r])/;

/** Drops the apostrophe that keeps a cell from being run as a formula. */
export function unescapeFormula(text: string): string {
  return text.startsWith("'") ? text.replace(ESCAPED, '') : text;
}

/** For a workbook, whose text cells are never run: doubles only an apostrophe that reading would drop. */
export function keepApostrophe(text: string): string {
  return text.replace(ESCAPED, "''");
}
