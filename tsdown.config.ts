import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { index: 'src/index.ts', 'lab-thread': 'src/lab/thread.ts' },
  platform: 'node',
  fixedExtension: false,
});
