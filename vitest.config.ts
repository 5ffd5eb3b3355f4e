import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

/** Rules, the engine and the SDK. None of these needs a build, Redis or a browser. */
const QUICK = [
  'test/{discord,scores,sdk}/**/*.test.ts',
  'test/engine/!(sizes).test.ts',
  'test/text/!(pseudo|languages).test.ts',
  'test/games/*/{rules,migration}.test.ts',
  'test/{architecture,docs}.test.ts',
];

const ENTRY_POINTS = {
  parlour: 'src/app/index.ts',
  'parlour/game': 'src/sdk/index.ts',
  'parlour/testing': 'src/testkit/index.ts',
};

export default defineConfig({
  resolve: {
    // The examples import Parlour by name, and must get the same copy as the tests do.
    alias: Object.entries(ENTRY_POINTS).map(([name, path]) => ({
      find: new RegExp(`^${name}$`),
      replacement: fileURLToPath(new URL(path, import.meta.url)),
    })),
  },
  test: {
    // No test measures time; these only stop a hung one, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves one core idle, which on a machine with two doubles the time.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'quick', include: QUICK } },
      {
        extends: true,
        test: {
          name: 'slow',
          include: ['test/**/*.test.ts', 'examples/*/test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...QUICK],
        },
      },
    ],
  },
});
