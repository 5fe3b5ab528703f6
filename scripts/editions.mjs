// The Vite plugin that builds, beside the app, what its other editions are made from: player.html, which `share` fills
// with games; the site's service worker; and the list of licences.
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build, normalizePath } from 'vite';
import { licencesOf, noteSources } from './licences.mjs';

const WEB = resolve(import.meta.dirname, '../src/web');
/** Reached only by `import()`, and never from a shared file. */
const LEFT_OUT = /(^|\/)(studio|online|trade)\//;
const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\),\s*\{\s*type: 'module',?\s*\},?\s*\)/g;
const NOTHING = '\0nothing';
const STYLE = '\0style:';

const oneScript = {
  name: 'one-script',
  enforce: 'pre',
  resolveId: (source, _, { kind }) => (kind === 'dynamic-import' && LEFT_OUT.test(source) ? NOTHING : undefined),
  load: (id) => (id === NOTHING ? 'export {}' : undefined),
  transform(code, id) {
    // Any browser that can run the page reads WOFF2.
    if (id.includes('@fontsource')) return code.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '');
    if (!code.includes('new Worker(')) return undefined;
    return code.replace(NEW_WORKER, (_, file) => {
      if (!file.endsWith('-worker.ts')) this.error(`Name ${file} so that it ends in -worker.ts.`);
      return `startWorker('${normalizePath(relative(WEB, resolve(dirname(id), file)))}')`;
    });
  },
};

/** Each style sheet is added when its importer first runs, as in the app. Joined in one, their rules would change rank. */
const stylesInTurn = {
  name: 'styles-in-turn',
  enforce: 'pre',
  async resolveId(source, importer) {
    return source.endsWith('.css') ? `${STYLE}${(await this.resolve(source, importer)).id}.js` : undefined;
  },
  load(id) {
    if (!id.startsWith(STYLE)) return undefined;
    const sheet = JSON.stringify(`${id.slice(STYLE.length, -'.js'.length)}?inline`);
    return `import textContent from ${sheet};
      document.head.append(Object.assign(document.createElement('style'), { textContent }));`;
  },
};

/** Builds one classic script, and adds the files that went into it to `sources`. */
async function script(entry, sources, plugins = []) {
  const [{ output }] = await build({
    configFile: false,
    root: WEB,
    logLevel: 'warn',
    plugins: [...plugins, noteSources(sources)],
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{}' },
    build: { write: false, lib: { entry, name: 'cardwright', formats: ['iife'] } },
  });
  const [{ code }, ...others] = output;
  if (others.length > 0) throw new Error(`One script cannot hold ${others.map((file) => file.fileName)}.`);
  return code;
}

async function playerTemplate() {
  const sources = new Set();
  const code = await script('player/main.ts', sources, [oneScript, stylesInTurn, react()]);
  const fields = {
    icon: await readFile(resolve(WEB, 'icon.svg')),
    code: gzipSync(code),
    licences: gzipSync(JSON.stringify(licencesOf(sources))),
  };
  const page = await readFile(resolve(WEB, 'player/player.html'), 'utf8');
  return page.replace(/\{\{(icon|code|licences)\}\}/g, (_, field) => fields[field].toString('base64'));
}

export function editions() {
  const sources = new Set();
  const emit = {
    name: 'editions',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [noteSources(sources)] } }),
    async generateBundle() {
      const [player, worker] = await Promise.all([playerTemplate(), script('site/offline.ts', sources)]);
      const files = {
        'player.html': player,
        'icon.svg': await readFile(resolve(WEB, 'icon.svg')),
        'service-worker.js': worker,
        'licences.json': JSON.stringify(licencesOf(sources)),
      };
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
  return [noteSources(sources), emit];
}
