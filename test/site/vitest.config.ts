import { defineConfig } from 'vitest/config';

// These need Chromium and the built site, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['test/site/*.browser.ts'],
    globalSetup: 'test/site/start-server.ts',
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
