// Usage: npm run test:mutation -- [FOLDER...]
// Each folder is mutated under its own tests. Those of other folders are slow, and would hide gaps in these.
import { Stryker } from '@stryker-mutator/core';

const FOLDERS = ['core', '2048', 'babylon', 'search', 'referee'];
const LEAST_SHARE = 0.9;

const named = process.argv.slice(2);
const unknown = named.filter((name) => !FOLDERS.includes(name));
if (unknown.length > 0) {
  console.error(`No folder is called ${unknown.join(', ')}. There are: ${FOLDERS.join(', ')}.`);
  process.exit(2);
}

function report(label: string, statuses: string[]) {
  const count = (...wanted: string[]) => statuses.filter((status) => wanted.includes(status)).length;
  const noticed = count('Killed', 'Timeout');
  const tried = noticed + count('Survived', 'NoCoverage');
  const percent = ((100 * noticed) / tried).toFixed(1);
  console.log(`${label}: ${percent}%, or ${noticed} of ${tried} tried, out of ${statuses.length} mutants`);
  return noticed / tried;
}

const statuses = new Map<string, string[]>();
for (const folder of named.length > 0 ? named : FOLDERS) {
  process.env.MUTATION = folder;
  const mutants = await new Stryker({
    mutate: [`src/${folder}/**/*.ts`],
    // The limit is a share of the first run's time. That run counts coverage, which slows a search down most.
    timeoutFactor: folder === 'search' ? 0.2 : 0.5,
    timeoutMS: 25_000,
    htmlReporter: { fileName: `reports/mutation/${folder}.html` },
    jsonReporter: { fileName: `reports/mutation/${folder}.json` },
  }).runMutationTest();
  statuses.set(
    folder,
    mutants.map(({ status }) => status),
  );
}
statuses.forEach((ofFolder, folder) => report(folder, ofFolder));
if (!(report('together', [...statuses.values()].flat()) >= LEAST_SHARE)) process.exitCode = 1;
