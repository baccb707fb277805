import { create2048, type MergeRule } from 'tilemerge/2048';

// Gives the tile that two neighbours become, or null.
// Try 3 * front for the sum, and see which law breaks.
const mergeRule: MergeRule = {
  name: 'equal-tiles',
  merge(front, back) {
    return front === back ? front + back : null;
  },
};

export const game = create2048({ mergeRule, size: 4 });
