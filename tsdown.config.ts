import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    ruleset: 'src/ruleset.ts',
    cli: 'src/cli/main.ts',
    'bot-thread': 'src/server/online/bot-thread.ts',
    'lab-thread': 'src/lab/pool/thread.ts',
  },
  platform: 'node',
  fixedExtension: false,
  // Imported at run time, zod opens some ninety files, most of them translations, and slows every command's start.
  // Its types cannot be bundled, so the declarations still import it.
  deps: { alwaysBundle: (id, importer) => id === 'zod/mini' && !importer?.endsWith('.d.ts') },
  // Vite builds and cleans dist/web.
  clean: ['dist/*.js', 'dist/*.d.ts'],
});
