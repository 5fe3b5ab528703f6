import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const BODY = 'Atkinson Hyperlegible Next';
const FACES = [
  [BODY, 400, 'normal'],
  [BODY, 400, 'italic'],
  [BODY, 700, 'normal'],
  ['Cinzel', 700, 'normal'],
] as const;

/** The fonts that cards are lettered in, as `@font-face` rules that need no other file. Node only. */
export async function reportFonts(): Promise<string> {
  const rules = FACES.map(async ([family, weight, style]) => {
    const name = family.toLowerCase().replaceAll(' ', '-');
    const file = require.resolve(`@fontsource/${name}/files/${name}-latin-${weight}-${style}.woff2`);
    const url = `data:font/woff2;base64,${await readFile(file, 'base64')}`;
    return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};src:url(${url})}`;
  });
  return (await Promise.all(rules)).join('\n');
}
