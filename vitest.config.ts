import { defineConfig } from 'vitest/config';

/** The tier of `npm run test:quick`: all that runs in-process, and the main path through each layer. */
const QUICK = [
  'harness/{compare,stats,workspace}/*.test.ts',
  'harness/format/format.test.ts',
  'harness/cli/{run,watch}.test.ts',
  'harness/import/listen.test.ts',
  'harness/stress/search.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'quick' ? QUICK : ['{harness,scripts,compatibility}/**/*.test.ts'],
    globalSetup: 'scripts/test-setup.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
