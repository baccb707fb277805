// `ONE_IN=10 npm run test:mutation` tries a tenth of the mutants, picked by a hash. Stryker leaves the others out of its
// score, and lists them as errors. `SAMPLE=WORD` picks another tenth.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';

const oneIn = Number(process.env.ONE_IN ?? 1);
if (!Number.isInteger(oneIn) || oneIn < 1)
  throw new Error(`ONE_IN must be a whole number from 1, but got ${process.env.ONE_IN}`);

function verdictOn({ fileName, location, replacement }) {
  const hash = createHash('sha256').update(
    JSON.stringify([process.env.SAMPLE, basename(fileName), location, replacement]),
  );
  return hash.digest().readUInt32LE() % oneIn === 0
    ? { status: 'passed' }
    : { status: 'compileError', reason: 'not in the sample' };
}

const factory = () => ({
  init: async () => {},
  group: async (mutants) => [mutants.map(({ id }) => id)],
  check: async (mutants) => Object.fromEntries(mutants.map((mutant) => [mutant.id, verdictOn(mutant)])),
});

export const strykerPlugins = [{ kind: 'Checker', name: 'sample', factory }];
