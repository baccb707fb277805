/**
 * An immutable stack that can also drop its oldest item, as plain JSON. An array would be copied whole at every push,
 * and a linked list overflows `JSON.stringify`. Here level 0 holds the newest items, level 1 chunks of older ones,
 * level 2 chunks of chunks, and so on, so a change copies only a few short arrays.
 */
export interface Pile<Item> {
  readonly size: number;
  /** Oldest first within a level. No chunk is empty, and nor is the last level. */
  readonly levels: readonly Chunk<Item>[];
}

type Chunk<Item> = readonly (Item | Chunk<Item>)[];

const WIDTH = 32;
const freeze = Object.freeze;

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
    chunk = newest as Chunk<Item>;
  }
}

function withoutFirstItem<Item>([first, ...rest]: Chunk<Item>, depth: number): Chunk<Item> {
  const shorter = depth === 0 ? [] : withoutFirstItem(first as Chunk<Item>, depth - 1);
  return freeze(shorter.length === 0 ? rest : [shorter, ...rest]);
}

export function dropOldest<Item>({ size, levels }: Pile<Item>): Pile<Item> {
  const next = [...levels];
  const last = next.length - 1;
  next[last] = withoutFirstItem(next[last]!, last);
  return pile(size - 1, next);
}

/** Every item, oldest first. */
export function itemsOf<Item>({ levels }: Pile<Item>): Item[] {
  const flattened = levels.map((chunk, depth) => (chunk as readonly unknown[]).flat(depth) as Item[]);
  return flattened.reverse().flat() as Item[];
}
