import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These only catch a hang. No test passes or fails on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
