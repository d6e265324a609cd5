import {defineConfig} from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/set-up.ts'],
    // A limit for a hung test, not a measure of speed.
    testTimeout: 120_000,
  },
});
