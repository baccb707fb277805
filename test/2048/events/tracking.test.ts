import { create2048, moveTiles, parseBoard, trackTiles } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';

const at = (row, column, value) => ({ row, column, value });
const board = parseBoard('2 2 / . 4');
const tracked = trackTiles(board);
const right = create2048({ size: 2 }).slide(board, 'right');
const merged = moveTiles(tracked, right);
const idsOf = (tiles) => tiles.map(({ id }) => id);
const [merge] = right.merges;

test('a slide lists only the tiles that move, and a merge of two has no middle', () => {
  expect(right).toStrictEqual({
    board: parseBoard('. 4 / . 4'),
    moved: true,
    gained: 4,
    slides: [{ from: { row: 0, column: 0 }, to: { row: 0, column: 1 }, value: 2 }],
    merges: [{ ...at(0, 1, 4), front: at(0, 1, 2), back: at(0, 0, 2) }],
    changes: [],
  });
});

test('a wall is no tile, and a tile whose value has changed is a new one', () => {
  expect(trackTiles(parseBoard('2 8 / # 4'), tracked)).toEqual({
    tiles: [
      { id: 0, ...at(0, 0, 2), origin: 'board' },
      { id: 2, ...at(1, 1, 4), origin: 'board' },
      { id: 3, ...at(0, 1, 8), origin: 'board' },
    ],
    mergedAway: [],
    nextId: 4,
  });
});

test('tiles that merged away come in the order of their ids, and stay until a tile slides or is removed', () => {
  const after = (events, from = merged) => idsOf(moveTiles(from, events).mergedAway);
  expect(idsOf(merged.mergedAway)).toEqual([0, 1]);
  expect(after({ spawn: at(0, 0, 2) })).toEqual([0, 1]);
  expect(after({ slides: [], removed: at(1, 1, 4) })).toEqual([]);
  expect(after({ slides: [{ from: at(1, 1), to: at(1, 0), value: 4 }] })).toEqual([]);
  expect(after({ spawn: at(0, 0, 2) }, { tiles: merged.tiles, nextId: merged.nextId })).toEqual([]);
  expect(moveTiles(merged, { slides: [] })).toBe(merged);
});

test('no two cells of the largest board are taken for each other', () => {
  const spawns = [at(0, 1023, 2), at(1, 0, 2), at(1023, 0, 2), at(1023, 1023, 2)];
  expect(spawns.reduce((before, spawn) => moveTiles(before, { spawn }), tracked).tiles).toHaveLength(7);
});

test('ids may start anywhere, and end at 2^53 - 1', () => {
  const from = (nextId) => trackTiles(board, { tiles: [], mergedAway: [], nextId });
  expect(idsOf(from(-5).tiles)).toEqual([-5, -4, -3]);
  expectRefusal(() => from(Number.MAX_SAFE_INTEGER), 'limit-exceeded', 'nextId must be');
  expectRefusal(() => from(0.5), 'invalid-state', 'the tracked tiles must be');
});

test.each([
  [{ slides: null }, 'events.slides must be'],
  [{ slides: [...right.slides, { from: null, to: at(0, 0) }] }, 'events.slides must be'],
  [{ merges: [{ ...merge, row: -1 }] }, 'events.merges must be'],
  [{ merges: [{ ...merge, front: undefined }] }, 'events.merges must be'],
  [{ merges: [{ ...merge, back: at(0, 0.5) }] }, 'events.merges must be'],
  [{ merges: [{ ...merge, middle: [{ row: 0 }] }] }, 'events.merges must be'],
  [{ removed: null }, 'events.removed must be'],
  [{ removed: { row: 0 } }, 'events.removed must be'],
  [{ removed: at(1, 1, 8) }, 'in row 1, column 1: call trackTiles after an undo, a load or an edit'],
  [{ merges: [{ ...merge, back: at(0, 0, 8) }] }, 'in row 0, column 0'],
  [{ merges: [{ ...merge, row: 1, column: 0 }] }, 'in row 0, column 1'],
])('events with %j are refused', (change, part) => {
  expectRefusal(() => moveTiles(tracked, { ...right, ...change }), 'invalid-state', part);
});

test('tracked tiles without cells are refused', () => {
  expectRefusal(() => moveTiles({ ...tracked, tiles: [{ id: 0 }] }, right), 'invalid-state', 'tiles must be a list');
  expectRefusal(() => trackTiles(board, null), 'invalid-state', 'the tracked tiles must be');
});
