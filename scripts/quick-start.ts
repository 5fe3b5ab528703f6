/** How the command is bundled so that it starts quickly. Node spends about a millisecond on each file that it imports. */
import type { UserConfig } from 'tsdown';
import { iconNames } from '../src/sheets/icon-names.ts';
import { licencesOf } from './licences.mjs';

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
      name: 'bundled-licences',
      generateBundle(_, bundle): void {
        const paths = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
        const notices = licencesOf(paths).map(({ name, version, text }) => `${name} ${version}\n\n${text}\n`);
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source: notices.join('\n\n') });
      },
    },
    {
      name: 'icon-names',
      load: {
        filter: { id: /sheets[\\/]icon-names\.ts$/ },
        handler: () => `export const iconNames = (): string[] => ${JSON.stringify(iconNames().join())}.split(',');`,
      },
    },
  ],
};
