import type { Plugin } from 'vite';

const GET_STATE = /^stryNS_\w+\(\);$/m;

/**
 * The code that Stryker makes calls two functions at each possible mutant, and counts coverage that only the first run
 * needs. That makes a search many times slower, so this guards both calls. Any other code passes unchanged.
 */
export const skipCoverage: Plugin = {
  name: 'skip-coverage',
  enforce: 'pre',
  transform(code) {
    if (!GET_STATE.test(code)) return;
    return code
      .replace(GET_STATE, 'const strykerState = $&')
      .replace(/stryCov_\w+\("/g, 'strykerState.activeMutant || $&')
      .replace(/stryMutAct_\w+\(("\d+")\)/g, 'strykerState.activeMutant === $1 && $&');
  },
};
