import { checkInteger, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import { TableEntries, type KeySpace } from './entries';
import { TableView } from './view';

const DEFAULT_ENTRIES = 2 ** 23;
const MAX_ENTRIES = 2 ** 30;
/** A registered symbol lets a table pass between the ESM and the CommonJS build. */
const OPEN = /* @__PURE__ */ Symbol.for('tilemerge.table');

/**
 * What searches have learnt, kept for later ones. It holds at most `maxEntries` states, and forgets those that are
 * cheapest to work out again. It can serve any mix of games, roots and calls, and never changes a value.
 *
 * @since 0.1.0
 */
export interface TranspositionTable {
  /** The most states that it holds. */
  readonly maxEntries: number;
  /** How many states it holds now. */
  readonly size: number;
}

/**
 * The options of {@link createTable}.
 *
 * @since 0.1.0
 */
export interface TableOptions {
  /**
   * The most states to hold, from 1 to 2^30; 2^23 by default. Memory is taken as it is needed, 28 bytes an entry.
   * String keys come on top of that, up to 512 MiB.
   */
  readonly maxEntries?: number;
}

/**
 * Makes a table for the `table` option of a search. Without one, each call starts with an empty table of the default size.
 *
 * @param options - How large it may grow.
 * @throws `invalid-option` for a wrong option, and `limit-exceeded` for more than 2^30 entries.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createTable, solve } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * const table = createTable({ maxEntries: 100_000 });
 * const first = solve(game, game.start(), { table });
 * const again = solve(game, game.start(), { table });
 * again.nodes < first.nodes; // => true
 * ```
 * @since 0.1.0
 */
export function createTable(options: TableOptions = {}): TranspositionTable {
  checkOptions(options, ['maxEntries']);
  const { maxEntries = DEFAULT_ENTRIES } = options;
  return Object.freeze(new Table(checkInteger('maxEntries', maxEntries, 1, MAX_ENTRIES)));
}

class Table implements TranspositionTable {
  #entries: TableEntries;

  constructor(readonly maxEntries: number) {
    this.#entries = new TableEntries(maxEntries);
  }

  get size(): number {
    return this.#entries.size;
  }

  [OPEN](keySpace: KeySpace): TableView {
    if (!this.#entries.canOpen) this.#entries = new TableEntries(this.maxEntries);
    return new TableView(this.#entries, keySpace);
  }
}

/** One call's view of `table`, or of a new table. A game without keys has no use for one. */
export function openTable(table: unknown, keySpace: KeySpace): TableView | undefined {
  if (table !== undefined && !(isRecord(table) && OPEN in table)) {
    refuse('invalid-option', 'table', 'a table from createTable', table);
  }
  if (keySpace.keyName === undefined) return undefined;
  return ((table as Table | undefined) ?? new Table(DEFAULT_ENTRIES))[OPEN](keySpace);
}
