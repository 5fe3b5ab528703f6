import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/redis/*.test.ts'],
    globalSetup: 'test/own-data-folder.ts',
    testTimeout: 300_000,
    // These tests mostly wait, for leases and timers to run out.
    maxWorkers: 4,
    maxConcurrency: 10,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
