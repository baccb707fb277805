/** Bounds the time that shrinking takes, counted in the items of the lists that it tries. */
const BUDGET = 100_000;

function* smallerLists<Item>(
  list: readonly Item[],
  replacements: (index: number) => readonly Item[],
): Generator<Item[]> {
  const sizes = new Set([2, 1]); // Always pairs too: in a game of two players, that keeps whose turn it is.
  for (let size = list.length >> 1; size > 2; size >>= 1) sizes.add(size);
  for (const size of [...sizes].sort((a, b) => b - a)) {
    for (let at = 0; at + size <= list.length; at += size > 2 ? size : 1) {
      yield [...list.slice(0, at), ...list.slice(at + size)];
    }
  }
  for (let at = 0; at < list.length; at++) {
    for (const item of replacements(at)) yield list.map((old, index) => (index === at ? item : old));
  }
}

/**
 * Shrinks a failure by dropping and replacing items of its list, for as long as `attempt` gives a better failure.
 * fast-check's own runner cannot do this: from version 5 it is only async, and a check must throw where it is called.
 */
export function shrink<Item, Failure extends { readonly items: readonly Item[] }>(
  failure: Failure,
  replacements: (best: Failure, index: number) => readonly Item[],
  attempt: (items: Item[], best: Failure) => Failure | null,
): Failure {
  let best = failure;
  let spent = 0;
  for (let before = null; before !== best;) {
    before = best;
    for (const items of smallerLists<Item>(best.items, (index) => replacements(best, index))) {
      if ((spent += items.length + 1) > BUDGET) return best;
      best = attempt(items, best) ?? best;
      if (best !== before) break;
    }
  }
  return best;
}

/** Shrinks a list of cells towards fewer cells, empty cells and smaller tiles. `tiles` must ascend. */
export function shrinkCells(
  cells: readonly number[],
  tiles: readonly number[],
  breaks: (cells: readonly number[]) => boolean,
): readonly number[] {
  return shrink<number, { items: readonly number[] }>(
    { items: cells },
    ({ items }, index) => [0, ...tiles].filter((tile) => tile < items[index]!),
    (items) => (breaks(items) ? { items } : null),
  ).items;
}
