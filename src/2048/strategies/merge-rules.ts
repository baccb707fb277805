import type { Strategy } from '../../core/saves/description';
import { checkInteger } from '../../core/validation/checks';

/**
 * Which neighbouring tiles merge, and into what. It may be asymmetric.
 *
 * @since 0.1.0
 */
export interface MergeRule extends Strategy {
  /**
   * The tile that two tiles become, or `null` if they do not merge. `front` is the one nearer the wall being slid to.
   * It must be pure, because its answers are kept in tables.
   */
  merge(front: number, back: number): number | null;
}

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
export const classicMerge: MergeRule = /* @__PURE__ */ Object.freeze({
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
export const fibonacciMerge: MergeRule = /* @__PURE__ */ Object.freeze({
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
  return Object.freeze({
    name: 'capped',
    parameters: Object.freeze({ cap }),
    merge: (front: number, back: number) => (front === back && front + back <= cap ? front + back : null),
  });
}
