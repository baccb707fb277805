import fc from 'fast-check';
import { playReplay } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { babylonPositions, boards, directions, lines, moveSequences, reachableStates } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';

const game = create2048();
const babylon = createBabylon();
const counterexample = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds)).counterexample[0];
const share = (values, matches) => values.filter(matches).length / values.length;

describe('lines, boards and directions', () => {
  test('have the given shape, and every given tile', () => {
    const sample = fc.sample(boards({ size: { rows: 2, columns: 5 }, tiles: [5, 1, 3] }), 200);
    expect(new Set(sample.map((board) => board.map((row) => row.length).join()))).toEqual(new Set(['5,5']));
    expect(new Set(sample.flat(2))).toEqual(new Set([0, 1, 3, 5]));
    expect(new Set(fc.sample(lines({ length: 7 }), 50).map((line) => line.length))).toEqual(new Set([7]));
    expect(new Set(fc.sample(directions(), 100)).size).toBe(4);
  });

  test('include boards that merge, full ones, stuck ones and the largest tile', () => {
    const sample = fc.sample(boards(), 1000);
    expect(share(sample, (board) => game.slide(board, 'left').gained > 0)).toBeGreaterThan(0.4);
    expect(share(sample, (board) => !board.flat().includes(0))).toBeGreaterThan(0.1);
    expect(share(sample, (board) => game.fromBoard(board).over)).toBeGreaterThan(0.003);
    expect(share(sample, (board) => board.flat().includes(2048))).toBeGreaterThan(0.1);
  });

  test('shrink to the fewest and smallest tiles', () => {
    const board = counterexample(boards(), (board) => game.slide(board, 'left').gained === 0);
    expect(board.flat().filter(Boolean)).toEqual([2, 2]);
    expect(counterexample(lines(), (line) => Math.max(...line) < 64).filter(Boolean)).toEqual([64]);
    expect(counterexample(directions(), () => false)).toBe('left');
  });
});

describe('babylonPositions', () => {
  test('use no more tiles than are given, and sometimes all', () => {
    const sample = fc.sample(babylonPositions({ tiles: { R: 2, B: 3 } }), 200);
    const tiles = sample.map(({ stacks }) =>
      stacks
        .flatMap((stack) => stack.tiles)
        .sort()
        .join(''),
    );
    expect(tiles.filter((word) => !/^B{0,3}R{0,2}$/.test(word))).toEqual([]);
    expect(tiles).toContain('BBBRR');
  });

  test('shrink to the fewest tiles', () => {
    expect(babylon.format(counterexample(babylonPositions(), babylon.isOver))).toBe('Y Y');
  });
});

describe.each([
  ['2048', game, game.start(1)],
  ['Babylon', babylon, babylon.start()],
])('walks through %s', (_, game, start) => {
  test('are legal', () => {
    fc.assert(
      fc.property(moveSequences(game, start), (moves) => {
        expect(playReplay(game, { start, moves })).toEqual(moves.reduce(game.play, start));
      }),
    );
  });

  test('stop both during the game and at its end', () => {
    const over = share(fc.sample(reachableStates(game, start), 300), game.isOver);
    expect(over).toBeGreaterThan(0.03);
    expect(over).toBeLessThan(0.5);
  });

  test('shrink to the fewest moves', () => {
    expect(counterexample(moveSequences(game, start), (moves) => moves.length < 3)).toHaveLength(3);
    expect(counterexample(reachableStates(game, start), () => false)).toEqual(start);
  });
});

test('walks through a game without end stop at maxMoves, and leave the start alone', () => {
  const start = { log: [] };
  const endless = { legalMoves: () => [1], play: (state, move) => (state.log.push(move), state) };
  const lengths = fc.sample(moveSequences(endless, start, { maxMoves: 5 }), 200).map((moves) => moves.length);
  expect(Math.max(...lengths)).toBe(5);
  expect(start).toEqual({ log: [] });
});

test.each([
  [() => lines({ length: 1 }), 'length must be a whole number from 2 to 1024, but got 1'],
  [() => lines({ size: 4 }), 'must be one of length, tiles'],
  [() => boards({ size: 4.5 }), 'size must be a whole number'],
  [() => boards({ tiles: [] }), 'tiles must be a list of one or more tiles'],
  [() => boards({ tiles: [2, 0] }), 'tiles[1] must be a whole number from 1'],
  [() => babylonPositions({ tiles: { y: 1 } }), 'one capital letter'],
  [() => reachableStates(game), 'start must be a state of the game'],
  [() => reachableStates(game, game.start), 'but got a function'],
  [() => moveSequences({}, 0), 'game.legalMoves must be a function'],
  [() => moveSequences(game, game.start(), { maxMoves: -1 }), 'maxMoves must be a whole number'],
])('refuses wrong input %#', (make, message) => {
  expect(make).toThrow(message);
});
