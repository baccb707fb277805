import { create2048, weightedSpawn } from 'tilemerge/2048';
import type { MergeRule } from 'tilemerge/2048';

// Neighbours in 1, 1, 2, 3, 5, 8, … merge into their sum.
const mergeRule: MergeRule = {
  name: 'fibonacci-neighbours',
  merge(front, back) {
    let [small, large] = [1, 1];
    while (large < Math.max(front, back)) {
      [small, large] = [large, small + large];
    }
    if (large !== Math.max(front, back)) return null;
    return small === Math.min(front, back) ? front + back : null;
  },
};

export const game = create2048({
  mergeRule,
  spawnPolicy: weightedSpawn({ 1: 9, 2: 1 }),
  target: 2584,
});
