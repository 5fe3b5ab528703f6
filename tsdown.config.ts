import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { index: 'src/index.ts', cli: 'src/cli/main.ts', 'lab-thread': 'src/lab/thread.ts' },
  platform: 'node',
  fixedExtension: false,
  // Vite builds and cleans dist/web.
  clean: ['dist/*.js', 'dist/*.d.ts'],
});
