import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// These need Chromium, so `npm test` leaves them out.
export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ['test/{playground,view}/**/*.browser.ts'],
    globalSetup: 'test/playground/serve.ts',
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
