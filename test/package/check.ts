// Publishes the package to a registry of its own, and uses it as others would: `npm run test:package -- [PART...]`.
import { findChromium } from '../playground/chromium';
import { firefox, vite } from './parts/browser';
import { gitWithNpm11, gitWithNpm12, gitWithPnpm, packedClone } from './parts/git';
import { guide } from './parts/guide';
import { managers } from './parts/managers';
import { node } from './parts/node';
import { release } from './parts/release';
import { bun, deno, workerd } from './parts/runtimes';
import { tarball } from './parts/tarball';
import { findDeno, findFirefox, findNewNode } from './support/tools';

/** Each part, and the programs that it cannot install by itself. The slowest parts come first. */
const PARTS = {
  'git-npm12': { check: gitWithNpm12, needs: [findNewNode] },
  'git-npm11': { check: gitWithNpm11, needs: [] },
  tarball: { check: tarball, needs: [] },
  'git-pnpm': { check: gitWithPnpm, needs: [] },
  pack: { check: packedClone, needs: [] },
  managers: { check: managers, needs: [findNewNode] },
  node: { check: node, needs: [findNewNode] },
  firefox: { check: firefox, needs: [findFirefox] },
  vite: { check: vite, needs: [findFirefox] },
  guide: { check: guide, needs: [findChromium] },
  deno: { check: deno, needs: [findDeno] },
  bun: { check: bun, needs: [] },
  workerd: { check: workerd, needs: [] },
  release: { check: release, needs: [] },
};
const PARTS_AT_ONCE = 2;

/** Why a part cannot start. All parts are asked first, so that nobody waits minutes to hear of a missing program. */
function obstaclesOf(name: string) {
  if (!Object.hasOwn(PARTS, name)) return [`There is no part "${name}". The parts: ${Object.keys(PARTS).join(', ')}.`];
  try {
    for (const find of PARTS[name].needs) find();
    return [];
  } catch (error) {
    return [`${name}: ${error.message}`];
  }
}

const waiting = process.argv.length > 2 ? [...new Set(process.argv.slice(2))] : Object.keys(PARTS);
const obstacles = waiting.flatMap(obstaclesOf);
if (obstacles.length > 0) {
  console.error(obstacles.join('\n'));
  process.exit(1);
}

// The servers, and the temporary folders, go when the process exits.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const count = { passed: 0, failed: 0 };
async function runParts() {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    try {
      await PARTS[name].check((what: string) => console.log(`${name}: ${what}`));
      count.passed++;
    } catch (error) {
      console.error(`${name} FAILED:`, error);
      count.failed++;
    }
  }
}
await Promise.all(Array.from({ length: PARTS_AT_ONCE }, runParts));
console.log(`${count.passed} passed, ${count.failed} failed`);
process.exit(count.failed > 0 ? 1 : 0);
