import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import type { Tallies } from './tallies';

const DEFAULT_ENTRIES = 2 ** 20;
/** About 1 GB, which leaves room in a heap of 2 GiB. */
const MAX_ENTRIES = 2 ** 23;
/** A registered symbol lets a tree pass between the ESM and the CommonJS build. */
const STORE = /* @__PURE__ */ Symbol.for('tilemerge.tree');

/**
 * What {@link mcts} has learnt, kept for its next move.
 *
 * @since 0.2.0
 */
export interface MctsTree {
  /** The most states that it holds. The moves of the state being searched are always kept, even past this. */
  readonly maxEntries: number;
  /** How many states it held at the end of the last search. */
  readonly size: number;
}

/**
 * The options of {@link createTree}.
 *
 * @since 0.2.0
 */
export interface TreeOptions {
  /** The most states to hold, from 1 to 2^23; 2^20 by default. Each takes about 100 bytes of heap, and its move. */
  readonly maxEntries?: number;
}

/** The inside of a tree. A search takes the tallies out while it runs, so that two searches never share them. */
export interface TreeStore {
  readonly maxEntries: number;
  /** Of the last search. */
  size: number;
  tallies: Tallies | undefined;
}

/**
 * Makes a tree that lets {@link mcts} reuse its work from one move to the next. Pass it as the `tree` option. The game
 * needs a `key`, or each call starts afresh.
 *
 * @param options - How large it may grow.
 * @throws `invalid-option` for an invalid option, and `limit-exceeded` for more than 2^23 entries.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createTree, mcts } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const tree = createTree({ maxEntries: 10_000 });
 * mcts(game, game.start(), { playouts: 100, tree });
 * const { moves } = mcts(game, game.start(), { playouts: 100, tree });
 * moves.reduce((sum, { visits }) => sum + visits, 0); // => 200
 * ```
 * @since 0.2.0
 */
export function createTree(options: TreeOptions = {}): MctsTree {
  checkOptions(options, ['maxEntries']);
  const { maxEntries = DEFAULT_ENTRIES } = options;
  const store: TreeStore = {
    maxEntries: checkInteger('maxEntries', maxEntries, 1, MAX_ENTRIES),
    size: 0,
    tallies: undefined,
  };
  return Object.freeze({
    maxEntries,
    get size() {
      return store.size;
    },
    [STORE]: () => store,
  });
}

export function openTree(tree: unknown = createTree()): TreeStore {
  if (!(isRecord(tree) && STORE in tree)) refuse('invalid-option', 'tree', 'a tree from createTree', tree);
  return (tree[STORE] as () => TreeStore)();
}
