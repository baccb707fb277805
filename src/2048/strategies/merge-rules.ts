import { declare } from '../../core/contracts/capabilities';
import { checkInteger } from '../../core/validation/checks';
import type { MergeRule } from './contracts';

/**
 * The classic rule: equal tiles merge into their sum.
 *
 * @example
 * ```ts
 * import { classicMerge } from 'tilemerge/2048';
 *
 * [classicMerge.merge(2, 2), classicMerge.merge(2, 4)]; // => [4, null]
 * ```
 * @since 0.1.0
 */
export const classicMerge: MergeRule = /* @__PURE__ */ declare({
  name: 'classic',
  merge: (front: number, back: number) => (front === back ? front + back : null),
});

/**
 * Neighbours in the Fibonacci sequence merge into their sum, in either order: 1 + 1, 1 + 2, 2 + 3, 3 + 5, and so on.
 *
 * @example
 * ```ts
 * import { fibonacciMerge } from 'tilemerge/2048';
 *
 * [fibonacciMerge.merge(5, 3), fibonacciMerge.merge(2, 2)]; // => [8, null]
 * ```
 * @since 0.1.0
 */
export const fibonacciMerge: MergeRule = /* @__PURE__ */ declare({
  name: 'fibonacci',
  merge(front: number, back: number) {
    const larger = Math.max(front, back);
    let previous = 1;
    let current = 1;
    while (current < larger) {
      current += previous;
      previous = current - previous;
    }
    return current === larger && previous === Math.min(front, back) ? front + back : null;
  },
});

/**
 * The classic rule with a largest tile, which no longer merges.
 *
 * @param cap - No merge makes a tile larger than this.
 * @throws `invalid-option` unless `cap` is a positive whole number, `limit-exceeded` past 2⁵³ − 1.
 * @example
 * ```ts
 * import { cappedMerge } from 'tilemerge/2048';
 *
 * const rule = cappedMerge(64);
 * [rule.merge(32, 32), rule.merge(64, 64)]; // => [64, null]
 * ```
 * @since 0.1.0
 */
export function cappedMerge(cap: number): MergeRule {
  checkInteger('cap', cap, 1);
  return declare({
    name: 'capped',
    parameters: Object.freeze({ cap }),
    merge: (front: number, back: number) => (front === back && front + back <= cap ? front + back : null),
  });
}

/**
 * The merges of Threes: 1 and 2 make 3, in either order, and equal tiles of 3 or more make their sum.
 *
 * @example
 * ```ts
 * import { threesMerge } from 'tilemerge/2048';
 *
 * [threesMerge.merge(2, 1), threesMerge.merge(2, 2), threesMerge.merge(6, 6)]; // => [3, null, 12]
 * ```
 * @since 0.2.0
 */
export const threesMerge: MergeRule = /* @__PURE__ */ declare({
  name: 'tilemerge/threes',
  merge: (front: number, back: number) => (front + back === 3 || (front === back && front >= 3) ? front + back : null),
});
