import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { isTileValue, MAX_SIDE, toGridOfAnySize, WALL, type Board, type Cell, type Tile } from '../rules/board';
import type { SlideEvents, Step } from './events';

/**
 * A tile with an id, for animation. It keeps the id from when it appears until it merges into another tile.
 *
 * @since 0.1.0
 */
export interface TrackedTile extends Tile {
  /** A number that no other tile of this game has had. Use it as a React key. */
  readonly id: number;
  /** How the tile came to be, for choosing its entrance animation. `'board'` means that {@link trackTiles} found it. */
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
 * Applies the events of a move to tracked tiles. A tile that slides keeps its `id`; a merge or a spawn makes a new one.
 *
 * @param tracked - The tiles before the move.
 * @param events - What `step` or `slide` returned. For a spawn that comes later, from a server, pass `{ spawn }` alone.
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
  events: Partial<Pick<SlideEvents, 'slides' | 'merges'> & Pick<Step, 'spawn' | 'removed'>>,
): TrackedTiles {
  const before = byCell(tracked);
  if (!isRecord(events) || !('slides' in events || 'spawn' in events))
    refuse('invalid-state', 'events', 'what step or slide returned', events);
  const { slides = [], merges = [], spawn = null, removed } = events as Partial<Step>;
  checkCells('events.slides', slides, ({ from, to }) => [from, to]);
  checkCells('events.merges', merges, (merge) => [merge, merge.front, merge.back]);
  for (const { middle = [] } of merges) checkCells('events.merges', middle, (tile) => [tile]);
  checkCells('events.removed', removed === undefined ? [] : [removed], (tile) => [tile]);
  checkCells('events.spawn', spawn === null ? [] : [spawn], (tile) => [isTileValue(tile.value) && tile]);
  if (slides.length + merges.length === 0 && !spawn && !removed) return tracked;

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
  const tiles = [...before.values(), ...arrivals.values(), ...merges.map((merge) => create(merge, 'merge'))];
  if (spawn) tiles.push(create(spawn, 'spawn'));

  const occupied = new Set<number>();
  for (const tile of tiles) {
    if (occupied.has(keyOf(tile))) misfit(tile);
    occupied.add(keyOf(tile));
  }
  // A late spawn leaves the merges of its slide on show.
  return finish(tiles, slides.length > 0 || removed ? mergedAway : [...(tracked.mergedAway ?? [])], nextId);
}
