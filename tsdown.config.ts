import { resolve } from 'node:path';
import { defineConfig } from 'tsdown';
import { quickStart } from './scripts/quick-start.ts';

const forNode = defineConfig({
  entry: {
    index: 'src/index.ts',
    ruleset: 'src/ruleset.ts',
    // For its types.
    browser: 'src/browser.ts',
    cli: 'src/cli/main.ts',
    'bot-thread': 'src/server/online/bot-thread.ts',
    'still-thread': 'src/server/still-thread.ts',
    'lab-thread': 'src/lab/pool/thread.ts',
  },
  platform: 'node',
  fixedExtension: false,
  ...quickStart,
  // The declarations use nothing of Socket.IO's, and importing it would have a program check Node's types too.
  treeshake: { moduleSideEffects: [{ test: /^socket\.io$/, external: true, sideEffects: false }] },
  // Vite builds and cleans dist/web.
  clean: ['dist/*.js', 'dist/*.d.ts'],
});

/** What the `browser` export condition leads to. */
const forBrowsers = defineConfig({
  entry: { index: 'src/browser.ts', ruleset: 'src/ruleset.ts' },
  outDir: 'dist/portable',
  platform: 'browser',
  alias: { './host.ts': resolve('src/lab/pool/browser-host.ts') },
  dts: false,
});

export default [forNode, forBrowsers];
