import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/executable/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});
