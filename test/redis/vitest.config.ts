import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/redis/*.test.ts'],
    globalSetup: 'test/own-data-folder.ts',
    testTimeout: 120_000,
    maxWorkers: '100%',
    maxConcurrency: 10,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
