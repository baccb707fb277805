import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { isTileValue, MAX_SIDE, toGridOfAnySize, WALL, type Board, type Cell, type Tile } from '../rules/board';
import type { RevealedTile, Step } from './step';

/**
 * A tile with an id, for animation. It keeps the id from when it appears until it merges into another tile or is removed.
 *
 * @since 0.1.0
 */
export interface TrackedTile extends Tile {
  /** A number that no other tile of this game has had. Use it as a React key. */
  readonly id: number;
  /**
   * How the tile came to be, for choosing its entrance animation. `'board'` means that {@link trackTiles} found it.
   * A tile that an effect adds counts as a spawn.
   */
  readonly origin: 'board' | 'spawn' | 'merge';
}

/**
 * The tiles of a board with their ids, as frozen plain JSON. Keep it beside the state in your UI.
 *
 * @since 0.1.0
 */
export interface TrackedTiles {
  /** The tiles on the board, by ascending `id`, so that a keyed list never reorders its elements. */
  readonly tiles: readonly TrackedTile[];
  /** The tiles that merged away in the last move, in the cell where they met. Draw them under the others. */
  readonly mergedAway: readonly TrackedTile[];
  /** The `id` that the next new tile gets. */
  readonly nextId: number;
}

function keyOf({ row, column }: Cell): number {
  return row * MAX_SIDE + column;
}

function isPlace(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < MAX_SIDE;
}

function checkCells<Item>(field: string, list: readonly Item[], cellsOf: (item: Item) => unknown[]): readonly Item[] {
  const isCell = (cell: unknown): boolean => isRecord(cell) && isPlace(cell.row) && isPlace(cell.column);
  if (!Array.isArray(list) || !list.every((item) => isRecord(item) && cellsOf(item as Item).every(isCell))) {
    refuse('invalid-state', field, 'a list as the library returned it', list);
  }
  return list;
}

function byCell(tracked: TrackedTiles): Map<number, TrackedTile> {
  if (!isRecord(tracked) || !Number.isSafeInteger(tracked.nextId)) {
    refuse('invalid-state', 'the tracked tiles', 'what trackTiles or moveTiles returned', tracked);
  }
  return new Map(checkCells('tiles', tracked.tiles, (tile) => [tile]).map((tile) => [keyOf(tile), tile]));
}

/** `spawn` has the last word on the first tile, so a caller can hold the tiles back by setting it to `null`. */
function spawnsIn({ spawn, spawns = [] }: Partial<Pick<Step, 'spawn' | 'spawns'>>): readonly Tile[] {
  const check = (field: string, tiles: readonly Tile[]): readonly Tile[] =>
    checkCells(field, tiles, (tile) => [isTileValue(tile.value) && tile]);
  check('events.spawns', spawns);
  if (spawn === undefined) return spawns;
  if (spawn === null) return [];
  const { others = spawns.slice(1) } = spawn as RevealedTile;
  return [...check('events.spawn', [spawn]), ...check('events.spawn', others)];
}

function finish(tiles: TrackedTile[], mergedAway: TrackedTile[], nextId: number): TrackedTiles {
  const byId = (a: TrackedTile, b: TrackedTile): number => a.id - b.id;
  return own({
    tiles: tiles.sort(byId),
    mergedAway: mergedAway.sort(byId),
    nextId: checkInteger('nextId', nextId, -Infinity),
  });
}

/**
 * Gives each tile of a board an id, so that a UI can animate it. Call it for a new game, and after an undo, a load or
 * an edit.
 *
 * @param board - The board.
 * @param previous - The tiles shown so far. One that is still in its cell keeps its `id`, and no old `id` is reused.
 * @throws `invalid-state` for an invalid board or wrong tiles.
 * @example
 * ```ts
 * import { trackTiles } from 'tilemerge/2048';
 *
 * trackTiles([[0, 2], [0, 0]]).tiles; // => [{ id: 0, row: 0, column: 1, value: 2, origin: 'board' }]
 * ```
 * @see [Animation](../../../docs/2048.md#animation)
 * @since 0.1.0
 */
export function trackTiles(
  board: Board,
  previous: TrackedTiles = { tiles: [], mergedAway: [], nextId: 0 },
): TrackedTiles {
  const known = byCell(previous);
  let { nextId } = previous;
  const tiles = toGridOfAnySize(board).flatMap((cells, row) =>
    cells.flatMap((value, column): TrackedTile[] => {
      if (value === 0 || value === WALL) return [];
      const old = known.get(keyOf({ row, column }));
      return [old?.value === value ? old : { id: nextId++, row, column, value, origin: 'board' }];
    }),
  );
  return finish(tiles, [], nextId);
}

/**
 * Applies the events of a move to tracked tiles. A tile keeps its `id` when it slides or an effect changes its value. A
 * merge or a spawn makes a new one.
 *
 * @param tracked - The tiles before the move.
 * @param events - What `step` or `slide` returned. For tiles that come later, from a referee, pass
 * `{ spawn: revealed }` alone.
 * @throws `invalid-state` if the events do not fit the tiles.
 * @example
 * ```ts
 * import { create2048, moveTiles, trackTiles } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 2 });
 * const board = [[0, 2], [0, 0]];
 * const { tiles } = moveTiles(trackTiles(board), game.slide(board, 'left'));
 * tiles; // => [{ id: 0, row: 0, column: 0, value: 2, origin: 'board' }]
 * ```
 * @since 0.1.0
 */
export function moveTiles(
  tracked: TrackedTiles,
  events: Partial<Pick<Step, 'slides' | 'merges' | 'changes' | 'spawn' | 'spawns' | 'removed'>>,
): TrackedTiles {
  const before = byCell(tracked);
  if (!isRecord(events) || !['slides', 'changes', 'spawn', 'spawns'].some((name) => name in events))
    refuse('invalid-state', 'events', 'what step or slide returned', events);
  const { slides = [], merges = [], changes = [], removed } = events as Partial<Step>;
  const spawns = spawnsIn(events);
  checkCells('events.slides', slides, ({ from, to }) => [from, to]);
  checkCells('events.merges', merges, (merge) => [merge, merge.front, merge.back]);
  for (const { middle = [] } of merges) checkCells('events.merges', middle, (tile) => [tile]);
  checkCells('events.removed', removed === undefined ? [] : [removed], (tile) => [tile]);
  checkCells('events.changes', changes, (change) => [(change.to === 0 || isTileValue(change.to)) && change]);
  if (slides.length + merges.length + changes.length + spawns.length === 0 && !removed) return tracked;

  const misfit = ({ row, column }: Cell): never => {
    throw new TilemergeError(
      'invalid-state',
      `the events do not fit the tracked tiles in row ${row}, column ${column}: call trackTiles after an undo, a load or an edit`,
    );
  };
  const take = (from: Cell, value: number, { row, column }: Cell): TrackedTile => {
    const tile = before.get(keyOf(from));
    before.delete(keyOf(from));
    return tile?.value === value ? { ...tile, row, column } : misfit(from);
  };
  let { nextId } = tracked;
  const create = ({ row, column, value }: Tile, origin: TrackedTile['origin']): TrackedTile => {
    return { id: nextId++, row, column, value, origin };
  };

  if (removed) take(removed, removed.value, removed);
  const slid = slides.map(({ from, value, to }) => ({ from, tile: take(from, value, to) }));
  // A tile that merges has either slid into the cell of its merge, or stood there already.
  const arrivals = new Map(slid.map(({ from, tile }) => [keyOf(from), tile]));
  const mergedAway = merges.flatMap((merge) =>
    [merge.front, ...(merge.middle ?? []), merge.back].map((part) => {
      const tile = arrivals.get(keyOf(part)) ?? take(part, part.value, part);
      arrivals.delete(keyOf(part));
      return keyOf(tile) === keyOf(merge) && tile.value === part.value ? tile : misfit(part);
    }),
  );
  const tiles = new Map<number, TrackedTile>();
  const put = (tile: TrackedTile): void => {
    if (tiles.has(keyOf(tile))) misfit(tile);
    tiles.set(keyOf(tile), tile);
  };
  for (const tile of [...before.values(), ...arrivals.values()]) put(tile);
  for (const merge of merges) put(create(merge, 'merge'));
  for (const { row, column, from, to } of changes) {
    const cell = { row, column };
    const tile = tiles.get(keyOf(cell));
    if ((tile?.value ?? 0) !== from) misfit(cell);
    tiles.delete(keyOf(cell));
    if (to > 0) put(tile ? { ...tile, value: to } : create({ ...cell, value: to }, 'spawn'));
  }
  for (const spawn of spawns) put(create(spawn, 'spawn'));
  // A late spawn leaves the merges of its slide on show.
  return finish(
    [...tiles.values()],
    slides.length > 0 || removed ? mergedAway : [...(tracked.mergedAway ?? [])],
    nextId,
  );
}
