// The fixture holds what release 0.2.0 made of these seeds. Its networks are not held to that, since the learner improves.
import { readFileSync } from 'node:fs';
import { rebuild2048 } from 'tilemerge/2048';
import { simulate } from 'tilemerge/ai';
import { expect, test } from 'vitest';

const released = JSON.parse(readFileSync(new URL('../fixtures/version-1/ai-seeds.json', import.meta.url), 'utf8'));

test.each(released)('in $name, a seed gives the simulation that it gave', (stored) => {
  expect(simulate(rebuild2048(stored.description), stored.simulate)).toMatchObject(stored.simulation);
});
