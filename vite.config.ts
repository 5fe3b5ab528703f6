import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { editions } from './scripts/editions.mjs';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the app sit in any folder of a static host.
  base: './',
  plugins: [react(), editions()],
  worker: { format: 'es' },
  // The largest chunk is three, which only a turning trophy loads.
  build: { outDir: '../../dist/web', emptyOutDir: true, chunkSizeWarningLimit: 650 },
});
