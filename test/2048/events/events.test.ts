import fc from 'fast-check';
import { withHistory } from 'tilemerge';
import { create2048, moveTiles, scriptedSpawn, trackTiles } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';
import { direction, positions, topRows } from '../variants';
import { runs } from '../../runs';

function drawn(tiles, like) {
  const board = like.map((row) => row.map(() => 0));
  for (const { row, column, value } of tiles) board[row][column] += value;
  return board;
}

test('applying the events to the old board yields the new one', () => {
  fc.assert(
    fc.property(positions(), direction, ({ game, state }, move) => {
      const { state: next, slides, merges, spawn } = game.step(state, move);
      const board = viaJson(state.board);
      for (const { from, value } of slides) {
        expect(board[from.row][from.column]).toBe(value);
        board[from.row][from.column] = 0;
      }
      for (const { to, value } of slides) board[to.row][to.column] = value;
      for (const { row, column, value } of [...merges, ...(spawn ? [spawn] : [])]) board[row][column] = value;
      expect(board).toEqual(next.board);
      expect(next).toEqual(game.play(state, move));
    }),
    runs(300),
  );
});

test('a slide and a history give the same events as step', () => {
  fc.assert(
    fc.property(positions(), direction, ({ game, state: start }, move) => {
      const before = game.keepPlaying(start);
      const { state, spawn, spawns, ...events } = game.step(before, move);
      const { board, ...slid } = game.slide(before.board, move);
      expect(slid).toEqual(events);
      const undoable = withHistory(game);
      const history = undoable.start(before);
      expect(undoable.step(history, move)).toEqual({ ...events, spawn, spawns, state: undoable.play(history, move) });
    }),
  );
});

const game = create2048({ spawnPolicy: scriptedSpawn([{ row: 3, column: 3, value: 2 }]) });
const state = game.fromBoard(topRows([2, 0, 2, 4], [8, 0, 0, 0]));
const at = (row, column, value) => ({ row, column, value });

test('step says what went where', () => {
  expect(game.step(state, 'left')).toMatchObject({
    moved: true,
    gained: 4,
    slides: [
      { from: { row: 0, column: 2 }, to: { row: 0, column: 0 }, value: 2 },
      { from: { row: 0, column: 3 }, to: { row: 0, column: 1 }, value: 4 },
    ],
    merges: [{ ...at(0, 0, 4), front: at(0, 0, 2), back: at(0, 2, 2) }],
    spawn: at(3, 3, 2),
  });
});

test('a tile keeps its id as it slides, and a merge or a spawn makes a new one', () => {
  const before = viaJson(trackTiles(state.board));
  const after = moveTiles(before, game.step(state, 'left'));
  expect(after).toEqual({
    tiles: [
      { id: 2, ...at(0, 1, 4), origin: 'board' },
      { id: 3, ...at(1, 0, 8), origin: 'board' },
      { id: 4, ...at(0, 0, 4), origin: 'merge' },
      { id: 5, ...at(3, 3, 2), origin: 'spawn' },
    ],
    mergedAway: [0, 1].map((id) => ({ id, ...at(0, 0, 2), origin: 'board' })),
    nextId: 6,
  });
  expectUnfrozen(before);
  expectFrozenJson(after);
  expect(moveTiles(moveTiles(before, game.slide(state.board, 'left')), { spawn: at(3, 3, 2) })).toEqual(after);
  expect(moveTiles(after, { spawn: null })).toBe(after);

  const undone = trackTiles(state.board, after);
  expect([undone.tiles.map(({ id }) => id), undone.mergedAway, undone.nextId]).toEqual([[3, 6, 7, 8], [], 9]);
});

test('tracked tiles follow the board through any game, and an id is never used twice', () => {
  fc.assert(
    fc.property(positions(), fc.array(direction), ({ game, state }, moves) => {
      let tracked = trackTiles(state.board);
      const gone = new Set();
      for (const move of moves) {
        const step = game.step(state, move);
        [state, tracked] = [step.state, moveTiles(tracked, step)];
        for (const { id } of tracked.mergedAway) gone.add(id);
        const ids = tracked.tiles.map(({ id }) => id);
        expect(ids).toEqual([...new Set(ids)].filter((id) => !gone.has(id)).sort((a, b) => a - b));
        expect(drawn(tracked.tiles, state.board)).toEqual(state.board);
      }
    }),
  );
});

test('events that do not fit the tiles are refused', () => {
  const tracked = trackTiles(state.board);
  const refused = (tiles, events, part) => expectRefusal(() => moveTiles(tiles, events), 'invalid-state', part);
  refused(trackTiles(topRows()), game.step(state, 'left'), 'do not fit the tracked tiles in row 0, column 2');
  refused(trackTiles(topRows([2, 0, 2, 16])), game.step(state, 'left'), 'row 0, column 3');
  refused(tracked, { spawn: at(1, 0, 2) }, 'row 1, column 0');
  refused(tracked, null, 'events must be what step or slide returned');
  refused(tracked, { slides: [{ from: at(0, 0), to: { row: 0 } }] }, 'events.slides must be a list as the library');
  refused(tracked, { slides: [], merges: [null] }, 'events.merges');
  refused(tracked, game.play(state, 'left'), 'events must be');
  for (const spawn of [at(-1, 0, 2), at(3, 1024, 2), at(3, 3), at('3', 3, 2)])
    refused(tracked, { spawn }, 'events.spawn');
  refused({ nextId: 0 }, {}, 'tiles must be');
  refused(state, {}, 'the tracked tiles must be what trackTiles or moveTiles returned');
  expectRefusal(() => trackTiles([2, 4]), 'invalid-state', 'board must be a list of rows');
});
