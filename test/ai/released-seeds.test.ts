// The fixture holds what release 0.2.0 made of these seeds.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { rebuild2048 } from 'tilemerge/2048';
import { saveNetwork, simulate, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';

const released = JSON.parse(readFileSync(new URL('../fixtures/version-1/ai-seeds.json', import.meta.url), 'utf8'));

test.each(released)('in $name, a seed gives the simulation and the network that it gave', (stored) => {
  const game = rebuild2048(stored.description);
  expect(simulate(game, stored.simulate)).toEqual(stored.simulation);
  expect(
    createHash('sha256')
      .update(saveNetwork(trainNetwork(game, stored.train)))
      .digest('hex'),
  ).toBe(stored.network);
});
