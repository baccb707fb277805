import fc from 'fast-check';
import { produce } from 'immer';
import { create2048, scriptedSpawn } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectFrozenJson, expectUnfrozen, viaJson } from '../../expectations';
import { direction, DIRECTIONS, positions, shrink, sum, topRows } from '../variants';
import { runs } from '../../runs';

const game = create2048();
const moves = fc.array(direction, { maxLength: 30 });

test('a move is a slide and one spawn in an empty cell, or else nothing at all', () => {
  fc.assert(
    fc.property(positions(), direction, ({ game, state }, move) => {
      const { board, moved, gained } = game.slide(state.board, move);
      const next = game.play(state, move);
      if (!moved || game.isOver(state)) return void expect(next).toBe(state);
      const changed = board.flat().filter((tile, cell) => tile !== next.board.flat()[cell]);
      expect(changed).toEqual([0]);
      expect([next.score, next.spawnCount]).toEqual([state.score + gained, 1]);
      expect(next.random).not.toEqual(state.random);
      expectFrozenJson(next);
    }),
    runs(300),
  );
});

test('the tile sum grows only by the spawns, and the score is the sum of the merged tiles', () => {
  fc.assert(
    fc.property(fc.nat(), moves, (seed, moves) => {
      let state = game.start(seed);
      let [total, merged] = [sum(state.board), 0];
      for (const move of moves) {
        const step = game.step(state, move);
        state = game.play(state, move);
        total += step.spawn?.value ?? 0;
        merged += sum(step.merges.map(({ value }) => value));
      }
      expect([sum(state.board), state.score]).toEqual([total, merged]);
    }),
  );
});

test('the game is over exactly when nothing moves', () => {
  fc.assert(
    fc.property(positions(), moves, ({ game, state: start }, moves) => {
      const state = game.keepPlaying(moves.reduce(game.play, start));
      const moving = DIRECTIONS.filter((move) => game.slide(state.board, move).moved);
      expect(game.legalMoves(state)).toEqual(moving);
      expect(DIRECTIONS.filter((move) => game.whyIllegal(state, move) === null)).toEqual(moving);
      expect(game.isOver(state)).toBe(moving.length === 0);
    }),
    runs(300),
  );
});

test('a full board need not be over, and an empty one is', () => {
  const small = create2048({ size: 2 });
  expect(
    small.fromBoard([
      [2, 4],
      [2, 8],
    ]).over,
  ).toBe(false);
  expect(
    small.fromBoard([
      [0, 0],
      [0, 0],
    ]).over,
  ).toBe(true);
  expect(
    small.whyIllegal(
      small.fromBoard([
        [2, 4],
        [4, 2],
      ]),
      'up',
    ),
  ).toBe('the game is over');
  expect(
    small.whyIllegal(
      small.fromBoard([
        [2, 4],
        [0, 0],
      ]),
      'up',
    ),
  ).toBe('up moves nothing');
  expect(small.whyIllegal(small.start(), 'north')).toBe('"north" is not up, down, left or right');
});

test('a state plays on the same after JSON, twice over, and is neither changed nor frozen', () => {
  fc.assert(
    fc.property(positions(), moves, ({ game, state }, moves) => {
      const copy = viaJson(state);
      const { play } = game;
      expect(moves.reduce(play, copy)).toEqual(moves.reduce(play, state));
      expect(moves.reduce(play, copy)).toEqual(moves.reduce(play, structuredClone(state)));
      for (const move of DIRECTIONS) {
        for (const next of [game.play(copy, move), game.step(copy, move).state, game.keepPlaying(copy)]) {
          if (next !== copy) expectFrozenJson(next);
        }
      }
      expect(copy).toEqual(state);
      expectUnfrozen(copy);
    }),
    runs(50),
  );
});

test('immer drafts are accepted and never kept', () => {
  fc.assert(
    fc.property(positions(), direction, ({ game, state }, move) => {
      let kept;
      produce(state, (draft) => {
        const next = game.play(draft, move);
        kept = next === draft ? state : next;
      });
      expect(kept).toEqual(game.play(state, move));
    }),
  );
});

test('rows that a move leaves alone are shared', () => {
  const scripted = create2048({ size: 3, spawnPolicy: scriptedSpawn([{ row: 0, column: 2, value: 2 }]) });
  const state = scripted.fromBoard([
    [0, 2, 0],
    [4, 8, 0],
    [0, 0, 0],
  ]);
  expect(scripted.play(state, 'left').board[1]).toBe(state.board[1]);
});

test('fromBoard copies its rows, and spawns nothing', () => {
  const rows = topRows([2, -0, 0, 0]);
  const state = game.fromBoard(rows, { score: 12, seed: 5 });
  expectUnfrozen(rows);
  expectFrozenJson(state);
  expect(state).toMatchObject({
    board: topRows([2, 0, 0, 0]),
    score: 12,
    won: false,
    keepPlaying: false,
    spawnCount: 0,
  });
  expect(game.fromBoard(rows)).toEqual(game.fromBoard(rows, { score: 0, seed: '0' }));
  expect(game.fromBoard(rows).random).not.toEqual(state.random);
});

test('the largest board plays', () => {
  const large = create2048({ size: { rows: 1024, columns: 2 } });
  const { state, spawn } = large.step(large.start(1), 'down');
  expect(state.board[spawn.row][spawn.column]).toBe(spawn.value);
  expect(sum(state.board.slice(-2))).toBeGreaterThanOrEqual(4);
});

describe('winning', () => {
  const almost = topRows([1024, 1024, 0, 0]);

  test('play goes on by default', () => {
    const won = game.play(game.fromBoard(almost), 'left');
    expect([game.hasWon(game.fromBoard(almost)), game.hasWon(won), game.isOver(won)]).toEqual([false, true, false]);
    expect(game.play(won, 'down')).toMatchObject({ won: true, keepPlaying: false, spawnCount: 2 });
  });

  test('afterWin "stop" ends the game until keepPlaying', () => {
    const stopping = create2048({ afterWin: 'stop' });
    const before = stopping.fromBoard(almost);
    expect(stopping.keepPlaying(before)).toBe(before);
    const won = stopping.play(before, 'left');
    expect([stopping.isOver(won), stopping.legalMoves(won)]).toEqual([true, []]);
    expect(stopping.play(won, 'down')).toBe(won);
    expect(stopping.step(won, 'down')).toEqual({
      state: won,
      moved: false,
      gained: 0,
      slides: [],
      merges: [],
      changes: [],
      spawn: null,
      spawns: [],
    });
    const resumed = stopping.keepPlaying(won);
    expect(resumed).toEqual({ ...won, over: false, keepPlaying: true });
    expect(stopping.keepPlaying(resumed)).toBe(resumed);
    expect(stopping.play(resumed, 'down')).toMatchObject({ won: true, over: false, keepPlaying: true, spawnCount: 2 });
  });

  test('keepPlaying does not revive a game with no move', () => {
    const small = create2048({ size: 2, afterWin: 'stop' });
    expect(
      small.keepPlaying(
        small.fromBoard([
          [2048, 2],
          [2, 4],
        ]),
      ).over,
    ).toBe(true);
  });

  test('a tile past the target wins, and a win is for good', () => {
    const shrinking = create2048({ mergeRule: shrink, target: 7 });
    const state = shrinking.play(shrinking.fromBoard(topRows([8, 8, 0, 0])), 'left');
    expect([state.board[0][0], state.won]).toEqual([1, true]);
  });
});
