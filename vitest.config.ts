import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // Installing the package takes minutes and the network, so `npm test` leaves it out.
    include: [mode === 'package' ? 'test/package.check.ts' : 'test/**/*.test.ts'],
    // These only catch a hang. No test passes or fails on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
