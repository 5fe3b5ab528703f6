// The Vite plugin that builds player.html beside the app: the template that `share` fills with games.
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build, normalizePath } from 'vite';

const WEB = resolve(import.meta.dirname, '../src/web');
/** Reached only by `import()`, and never from a shared file. */
const LEFT_OUT = /(^|\/)(studio\/|online\/|turntable\.ts$)/;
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

async function template() {
  const [{ output }] = await build({
    configFile: false,
    root: WEB,
    logLevel: 'warn',
    plugins: [oneScript, stylesInTurn, react()],
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{}' },
    build: { write: false, lib: { entry: 'player/main.ts', name: 'player', formats: ['iife'] } },
  });
  const [code, ...others] = output;
  if (others.length > 0) throw new Error(`A shared file cannot hold ${others.map((file) => file.fileName)}.`);
  const fields = {
    icon: await readFile(resolve(WEB, 'icon.svg')),
    code: gzipSync(code.code, { level: 9 }),
  };
  const page = await readFile(resolve(WEB, 'player/player.html'), 'utf8');
  return page.replace(/\{\{(icon|code)\}\}/g, (_, field) => fields[field].toString('base64'));
}

export function player() {
  return {
    name: 'player',
    apply: 'build',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'player.html', source: await template() });
    },
  };
}
