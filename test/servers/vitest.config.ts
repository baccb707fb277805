import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// These need PostgreSQL, PgBouncer and Redis, so `npm test` leaves them out.
export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ['test/servers/*.servers.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
