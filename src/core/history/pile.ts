import { isRecord, refuse } from '../validation/checks';

/**
 * An immutable stack that can also drop its oldest item, as plain JSON. An array would be copied whole at every push,
 * and a linked list overflows `JSON.stringify`. Here level 0 holds the newest items, level 1 chunks of older ones,
 * level 2 chunks of chunks, and so on, so a change copies only a few short arrays.
 */
export interface Pile<Item> {
  readonly size: number;
  /** Oldest first within a level. Every chunk is full but those that hold the oldest item. The last level is not empty. */
  readonly levels: readonly Chunk<Item>[];
}

type Chunk<Item> = readonly (Item | Chunk<Item>)[];

/** Stored histories and matches depend on it. */
const WIDTH = 32;
const freeze = Object.freeze;

/** `isPile` does not look at every chunk, so one that was edited in storage is found when it is opened. */
function checkChunk<Item>(chunk: unknown): Chunk<Item> {
  if (!isChunk(chunk)) refuse('invalid-state', 'a part of the history', 'as the library left it', chunk);
  return chunk as Chunk<Item>;
}

function isChunk(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.length <= WIDTH;
}

/** Whether a value has the shape of a pile of its `size`. The cost does not grow with the number of items. */
export function isPile(value: unknown): value is Pile<unknown> {
  if (!isRecord(value) || !Number.isSafeInteger(value.size) || !Array.isArray(value.levels)) return false;
  const { size, levels } = value;
  let count = 0;
  for (let depth = 0; depth < levels.length; depth++) {
    const level: unknown = levels[depth];
    if (!Array.isArray(level) || level.length > WIDTH) return false;
    count += level.length * WIDTH ** depth;
  }
  // Takes off what has been dropped from the chunks that hold the oldest item.
  for (let depth = levels.length - 1, chunk: unknown = levels[depth]; depth >= 0; chunk = chunk[0], depth--) {
    if (!isChunk(chunk)) return false;
    if (depth < levels.length - 1) count -= (WIDTH - chunk.length) * WIDTH ** depth;
  }
  return count === size;
}

function pile<Item>(size: number, levels: Chunk<Item>[]): Pile<Item> {
  while (levels.at(-1)?.length === 0) levels.pop();
  return freeze({ size, levels: freeze(levels) });
}

export function emptyPile<Item>(): Pile<Item> {
  return pile(0, []);
}

export function push<Item>({ size, levels }: Pile<Item>, item: Item): Pile<Item> {
  const next = [...levels];
  let carried: Item | Chunk<Item> = item;
  for (let level = 0; ; level++) {
    const chunk = next[level] ?? [];
    const full = chunk.length >= WIDTH;
    next[level] = freeze(full ? [carried] : [...chunk, carried]);
    if (!full) return pile(size + 1, next);
    carried = chunk;
  }
}

/** The newest item of a pile that is not empty, and the pile without it. */
export function pop<Item>({ size, levels }: Pile<Item>): [Item, Pile<Item>] {
  const next = [...levels];
  let level = next.findIndex((chunk) => chunk.length > 0);
  for (let chunk = next[level]!; ; level--) {
    const rest = [...chunk];
    const newest = rest.pop();
    next[level] = freeze(rest);
    if (level === 0) return [newest as Item, pile(size - 1, next)];
    chunk = checkChunk(newest);
  }
}

function withoutFirstItem<Item>([first, ...rest]: Chunk<Item>, depth: number): Chunk<Item> {
  const shorter = depth === 0 ? [] : withoutFirstItem(checkChunk<Item>(first), depth - 1);
  return freeze(shorter.length === 0 ? rest : [shorter, ...rest]);
}

export function dropOldest<Item>({ size, levels }: Pile<Item>): Pile<Item> {
  const next = [...levels];
  const last = next.length - 1;
  next[last] = withoutFirstItem(next[last]!, last);
  return pile(size - 1, next);
}

/** The item that has `index` older ones. In a damaged pile it may be anything. */
export function itemAt({ size, levels }: Pile<unknown>, index: number): unknown {
  // Counted from the newest, since only the oldest chunks may be short.
  let newer = size - 1 - index;
  let depth = 0;
  while (newer >= levels[depth]!.length * WIDTH ** depth) newer -= levels[depth]!.length * WIDTH ** depth++;
  let found: unknown = levels[depth];
  for (; depth >= 0; depth--) {
    found = Array.isArray(found) ? found.at(-1 - (Math.floor(newer / WIDTH ** depth) % WIDTH)) : undefined;
  }
  return found;
}

/** Every item, oldest first. In a damaged pile they may be anything, and not as many as `size`. */
export function itemsOf<Item>({ levels }: Pile<Item>): Item[] {
  const flattened = levels.map((chunk, depth) => (chunk as readonly unknown[]).flat(depth) as Item[]);
  return flattened.reverse().flat() as Item[];
}
