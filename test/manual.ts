import { readFileSync } from 'node:fs';

export const page = (name: string): string => readFileSync(`docs/${name}.md`, 'utf8').replaceAll('\r\n', '\n');

/** The code of a page's JavaScript blocks. */
export const examplesIn = (name: string): string[] =>
  [...page(name).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
