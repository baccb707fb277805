// `play` runs on the engine, and `step` on the plain path.
import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { direction, DIRECTIONS, positions, topRows } from '../variants';
import { variants } from './variants';

function expectSameGame(game, start, moves) {
  let state = start;
  for (const move of moves) {
    const [plain, fast] = [game.step(state, move).state, game.play(state, move)];
    if (JSON.stringify(fast) !== JSON.stringify(plain) || (fast === state) !== (plain === state))
      expect(fast).toBe(plain);
    state = fast;
  }
  expect([state, state.board, ...state.board, state.random].every(Object.isFrozen) || state === start).toBe(true);
  return state;
}

const circling = (count, moves = DIRECTIONS) =>
  Array.from({ length: count }, (_, index) => moves[(index * index + (index >> 2)) % moves.length]);

/** A 4×4 game gets its bitboard after 20,000 moves, and moves of a finished game count. */
function nearBitboard(game, movesLeft = 0) {
  const over = { ...game.start(), over: true };
  for (let move = 0; move < 20_000 - movesLeft; move++) game.play(over, 'left');
  return game;
}

test('play gives what the plain path gives, from any state', () => {
  const moves = fc.array(direction, { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(positions(), moves, moves, ({ game, state }, first, second) => {
      expectSameGame(game, game.keepPlaying(expectSameGame(game, state, first)), second);
      expectSameGame(game, structuredClone(state), second);
    }),
    runs(200),
  );
});

const small = { target: 64, spawnPolicy: weightedSpawn({ 2: 1, 8: 1, 32: 1, 64: 0.05 }) };
const asymmetric = {
  mergeRule: { name: 'up', merge: (front, back) => (front + 1 === back ? 1 : null) },
  spawnPolicy: weightedSpawn({ 1: 1, 2: 1, 4: 1 }),
};

test.each([...variants, { name: 'an early win', options: small }, { name: 'an asymmetric rule', options: asymmetric }])(
  'so it does in $name, over many games that are played in turn',
  ({ options }) => {
    const game = nearBitboard(create2048(options), 500);
    let seed = 0;
    let states = [0, 1, 2].map(() => game.start(seed++));
    for (const move of circling(450, game.directions))
      states = states.map((state) => expectSameGame(game, state.over ? game.start(seed++) : state, [move]));
  },
);

test('a rule is asked nothing when the game is made, and not again about the lines of a move', () => {
  let calls = 0;
  const { merge } = presets.fibonacci.mergeRule;
  const mergeRule = { name: 'counted', merge: (front, back) => (calls++, merge(front, back)) };
  for (const size of [4, 5]) {
    calls = 0;
    const game = create2048({ ...presets.fibonacci, size, mergeRule });
    expect(calls).toBe(0);
    const state = circling(20).reduce((before, move) => game.step(before, move).state, game.start(1));
    const callsOfMove = () => ((calls = 0), game.play(state, 'left'), calls);
    expect([callsOfMove() > 0, callsOfMove()]).toEqual([true, 0]);
  }
});

test('a game that meets ever new tiles forgets them, and is as quick afterwards', () => {
  let calls = 0;
  const mergeRule = { name: 'counted', merge: (front, back) => (calls++, front === back ? front + back : null) };
  const game = create2048({ mergeRule });
  const stateWith = (tile) => game.fromBoard(topRows([0, 0, tile, tile]));
  for (let tile = 1001; tile < 1400; tile += 2) expect(game.play(stateWith(tile), 'left').board[0][0]).toBe(2 * tile);
  const state = stateWith(2);
  const callsOfMove = () => ((calls = 0), game.play(state, 'left'), calls);
  expect([callsOfMove() + callsOfMove() > 0, callsOfMove()]).toEqual([true, 0]);
});

test.each([4, 5])(
  'boards of side %i share rows, but none has an array twice, so a structured clone can be edited',
  (size) => {
    const game = nearBitboard(create2048({ size }), 500);
    const tiles = [64, 64, 128, 256, 512].slice(0, size);
    const start = game.fromBoard(tiles.map((tile) => [...Array(size - 1).fill(0), tile]));
    for (let count = 0; count < 400; count++) {
      const before = game.play(start, 'left');
      const [first, second] = [1, 2].map(() => game.play(before, 'right').board);
      if (count % 99 > 0) continue;
      expect([first[2] === second[2], new Set(structuredClone(second)).size]).toEqual([true, size]);
    }
  },
);

test.each([3, 4, 5, 8])('on a side of %i, a row that a move leaves as it was stays the same array', (size) => {
  const game = nearBitboard(create2048({ size }), 500);
  let [state, kept] = [game.start(1), 0];
  for (const [index, move] of circling(1200).entries()) {
    const next = game.play(state, move);
    const same = next.board.filter((cells, row) => String(cells) === String(state.board[row]));
    if (same.some((cells) => !state.board.includes(cells)) || new Set(next.board).size < size) expect.unreachable();
    kept += same.length;
    state = index % 8 === 0 || next.over ? game.start(index) : next;
  }
  expect(kept).toBeGreaterThan(1000);
});

test('a 4×4 game goes over to the bitboard, which shares even the rows that a board has twice', () => {
  const game = nearBitboard(create2048(), 3);
  const start = game.fromBoard(Array(4).fill([0, 0, 0, 64]));
  function sharedRows() {
    const before = game.play(start, 'left');
    const [first, second] = [1, 2].map(() => game.play(before, 'right').board);
    return first.filter((cells, row) => cells === second[row]).length;
  }
  expect([sharedRows() < 4, sharedRows()]).toEqual([true, 4]);
});

test('boards from states that were parsed from JSON share their rows too', () => {
  const game = create2048();
  const parsed = structuredClone(game.fromBoard(topRows([0, 2, 4, 8])));
  expect(game.play(parsed, 'left').board[0]).toBe(game.play(parsed, 'left').board[0]);
});

test('a row that the caller can still change is never shared', () => {
  const game = create2048();
  const state = structuredClone(game.fromBoard(topRows([2, 4, 8, 16], [0, 2, 0, 0])));
  expect(game.play(state, 'left').board[0]).not.toBe(state.board[0]);
});

test('large tiles never saturate', () => {
  const game = create2048();
  for (let tile = 2; tile < 2 ** 52; tile *= 2) {
    expect(game.play(game.fromBoard(topRows([tile, tile, 0, 0])), 'right').board[0][3]).toBe(2 * tile);
  }
});

test('a policy that overrides a built-in one is called, and may itself call play', () => {
  const builtIn = weightedSpawn();
  const other = create2048().start(9);
  let depth = 0;
  const spawn = (context, random) => {
    if (depth++ === 0) expect(game.play(other, 'down').spawnCount).toBe(3);
    depth--;
    return { ...builtIn.spawn(context, random), value: 8 };
  };
  const game = create2048({ spawnPolicy: { ...builtIn, spawn } });
  expect(expectSameGame(game, game.start(), circling(20)).board.flat()).not.toContain(2);
});

test.each([4, 7])('spawnCount is refused past 2^53 - 1, each time, on a side of %i', (size) => {
  const game = create2048({ size });
  const last = game.play(
    { ...game.start(1), spawnCount: Number.MAX_SAFE_INTEGER - 1 },
    game.legalMoves(game.start(1))[0],
  );
  expect(last.spawnCount).toBe(Number.MAX_SAFE_INTEGER);
  for (const call of [game.play, game.play, game.step, game.outcomes]) {
    expectRefusal(() => call(last, game.legalMoves(last)[0]), 'limit-exceeded', 'spawnCount');
  }
});

test('a score past 2^53 - 1 is refused before a policy sees it, and the game goes on', () => {
  const { spawn } = weightedSpawn();
  const checking = (context, random) => (expect(context.score).toSatisfy(Number.isSafeInteger), spawn(context, random));
  const game = create2048({ spawnPolicy: { name: 'checking', spawn: checking } });
  const rich = game.fromBoard(topRows([0, 0, 64, 64]), { score: Number.MAX_SAFE_INTEGER });
  expectRefusal(() => game.play(rich, 'left'), 'limit-exceeded', 'the score');
  expectSameGame(game, rich, ['down']);
});

test('a wrong generator or memory is refused as on the plain path', () => {
  const game = create2048(presets.threes);
  expectRefusal(() => game.play({ ...game.start(3), random: 7 }, 'left'), 'invalid-state', 'random must be');
  expectRefusal(() => game.play({ ...game.start(3), memory: {} }, 'left'), 'invalid-state', 'the memory of');
});

test('a state that was edited by hand is played as it stands', () => {
  const [game, threes] = [create2048(), create2048(presets.threes)];
  const played = game.play(game.start(), 'down');
  expect(expectSameGame(game, { ...played, board: topRows([0, 2048, 0, 0]) }, ['left']).won).toBe(true);
  const won = game.play(game.fromBoard(topRows([0, 2048, 0, 0])), 'left');
  expect(expectSameGame(game, { ...won, won: false }, ['right']).won).toBe(true);
  expect(expectSameGame(threes, { ...threes.start(3), score: 9999 }, ['left']).score).toBeLessThan(99);
});

test('a game with one side of four takes no 4×4 board', () => {
  for (const size of [
    { rows: 4, columns: 5 },
    { rows: 5, columns: 4 },
  ]) {
    const game = nearBitboard(create2048({ size }), 50);
    expectSameGame(game, game.start(), circling(100));
    expect(() => game.play(create2048().start(), 'left')).toThrow('must be a list of 5');
  }
});
