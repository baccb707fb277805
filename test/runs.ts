import { test } from 'vitest';

export const mutating = 'MUTATION' in process.env;

/** Mutation testing runs the suite thousands of times, so it tries fewer cases and skips the largest. That can only lower its score. */
export function runs(count: number) {
  return { numRuns: mutating ? Math.ceil(count / 4) : count };
}

/** A test that takes seconds. */
export const slowTest = test.skipIf(mutating);
