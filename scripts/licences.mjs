// Gathers the licence notices of the packages that a bundle really holds. Vite's own `build.license` does not see
// into workers, which is where the PDF libraries are.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '..');
const PACKAGE = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/** For a package that names its licence but ships no copy. The MIT licence asks for its words to be passed on. */
function standIn(author, identifier) {
  if (identifier !== 'MIT') return `By ${author}. Licence: ${identifier}.`;
  return readFileSync(join(ROOT, 'LICENSE'), 'utf8').replace(/^Copyright .*/m, () => `Copyright (c) ${author}`);
}

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (license === undefined && texts.length === 0) throw new Error(`${name} has no licence, so it may not be bundled.`);
  const identifier = license === undefined || license.startsWith('SEE ') ? 'its own licence' : license;
  const text = texts.join('\n\n') || standIn(author?.name ?? author ?? `the authors of ${name}`, identifier);
  return { name, version, identifier, text };
}

/** A `Licence` for Cardwright, and for each package that one of these files is in. */
export function licencesOf(paths) {
  const folders = [...paths].flatMap((path) => PACKAGE.exec(path.replaceAll('\\', '/'))?.[1] ?? []);
  const packages = [...new Set(folders)].map(licenceOf).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return [licenceOf(ROOT), ...packages];
}

/** A Vite plugin that adds to `paths` each file that ends up in the bundle. */
export function noteSources(paths) {
  return {
    name: 'note-sources',
    generateBundle(_, bundle) {
      for (const { moduleIds = [] } of Object.values(bundle)) {
        for (const id of moduleIds) paths.add(id.replace(/^\0(style:)?/, ''));
      }
    },
  };
}
