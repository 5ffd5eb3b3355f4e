import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // No test measures time; these only stop a hung one, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
