import config from '../../vitest.config.ts';
import { FailureReporter, LatestFailureFirst } from './failures.ts';
import { skipCoverage } from './skip-coverage.ts';

export default {
  ...config,
  plugins: [skipCoverage],
  test: {
    ...config.test,
    // run.ts names the folder that is being mutated.
    include: [`test/${process.env.MUTATION}/**/*.test.ts`],
    isolate: false,
    reporters: [new FailureReporter()],
    sequence: { sequencer: LatestFailureFirst },
  },
};
