import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fontRules } from './font-rules.ts';

const require = createRequire(import.meta.url);

/** The fonts that cards are lettered in, as `@font-face` rules that need no other file. Node only. */
export function reportFonts(): Promise<string> {
  return fontRules((family, file) => readFile(require.resolve(`@fontsource/${family}/files/${file}`), 'base64'));
}
