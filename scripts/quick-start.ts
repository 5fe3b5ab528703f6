/** How the command is bundled so that it starts quickly. Node spends about a millisecond on each file that it imports. */
import type { UserConfig } from 'tsdown';
import { iconNames } from '../src/sheets/icon-names.ts';

/** Small packages that most commands load. zod alone would open some ninety files. */
const BUNDLED = new Set([
  '@noble/hashes',
  'chardet',
  'commander',
  'dequal',
  'fastest-levenshtein',
  'iconv-lite',
  'lru-cache',
  'papaparse',
  'simple-statistics',
  'string-width',
  'zod',
]);

const packageOf = (id: string): string => id.split('/', id.startsWith('@') ? 2 : 1).join('/');

export const quickStart: UserConfig = {
  deps: {
    // Their types cannot be bundled, so the declarations still import them.
    alwaysBundle: (id, importer) => BUNDLED.has(packageOf(id)) && !importer?.endsWith('.d.ts'),
    onlyBundle: false,
  },
  outputOptions: {
    codeSplitting: { groups: [{ name: 'engine', test: /src[\\/](core|abilities|rulesets)[\\/].*(?<!\.d)\.ts$/ }] },
  },
  plugins: [
    {
      name: 'icon-names',
      load: {
        filter: { id: /sheets[\\/]icon-names\.ts$/ },
        handler: () => `export const iconNames = (): string[] => ${JSON.stringify(iconNames().join())}.split(',');`,
      },
    },
  ],
};
