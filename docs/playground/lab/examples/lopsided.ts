import { create2048, weightedSpawn } from 'tilemerge/2048';
import type { MergeRule } from 'tilemerge/2048';

// 1 and 2 make 3, and from there on equal tiles merge.
// This rule has a bug, which the laws find. Can you fix it?
const mergeRule: MergeRule = {
  name: 'lopsided',
  merge(front, back) {
    if (front === 1 && back === 2) return 3;
    return front === back && front >= 3 ? front + back : null;
  },
};

export const game = create2048({
  mergeRule,
  spawnPolicy: weightedSpawn({ 1: 1, 2: 1, 3: 1 }),
  target: 768,
});
