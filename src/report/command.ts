/** Double quotes are read alike by every shell, unless they hold a character that one of them acts on. */
function shellWord(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** A command of Cardwright's, as it would be typed. */
export const commandLine = (words: readonly string[]): string => ['cardwright', ...words].map(shellWord).join(' ');
