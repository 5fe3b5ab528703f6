import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { index: 'src/index.ts', cli: 'src/cli/main.ts', 'lab-thread': 'src/lab/thread.ts' },
  platform: 'node',
  fixedExtension: false,
});
