import { defineConfig } from 'tsdown';
import { quickStart } from './scripts/quick-start.ts';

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
  ...quickStart,
  // Vite builds and cleans dist/web.
  clean: ['dist/*.js', 'dist/*.d.ts'],
});
