import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'test/package.test.ts';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    globalSetup: 'test/own-data-folder.ts',
    hookTimeout: 120_000,
    // Under the runner's own module loader the engine is several times slower, so long tests import the built library.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'code',
          include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
          exclude: [PACKAGE_TEST, 'test/redis', 'test/executable'],
        },
      },
      // Last and alone: npm 10 rebuilds dist/ when it packs, whatever it is told.
      { extends: true, test: { name: 'package', include: [PACKAGE_TEST], sequence: { groupOrder: 1 } } },
    ],
  },
});
