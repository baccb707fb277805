import config from '../../vitest.config.ts';

export default {
  ...config,
  test: {
    ...config.test,
    // Only the tests of the mutated folders: the others are slow, and would hide gaps in these.
    include: ['test/{2048,babylon,core,referee,search}/**/*.test.ts'],
    env: { MUTATION: 'true' },
    isolate: false,
  },
};
