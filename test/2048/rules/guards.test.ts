import { create2048, edgeSpawn, formatBoard, fullSlide, parseBoard, weightedSpawn } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen } from '../../expectations';

const MOST = Number.MAX_SAFE_INTEGER;
const small = (options = {}) => create2048({ size: 2, ...options });
const stateOf = (game, text, options = {}) => game.fromBoard(parseBoard(text), options);

describe.each(['play', 'step', 'outcomes'])('%s', (act) => {
  const game = small();

  test('counts up to 2^53 - 1, and refuses to go past it', () => {
    const state = stateOf(game, '2 2 / . .');
    expect(() => game[act]({ ...state, score: MOST - 4, spawnCount: MOST - 1 }, 'left')).not.toThrow();
    expectRefusal(() => game[act]({ ...state, score: MOST - 3 }, 'left'), 'limit-exceeded', 'the score must be');
    expectRefusal(() => game[act]({ ...state, spawnCount: MOST }, 'left'), 'limit-exceeded', 'spawnCount must be');
  });

  test('refuses a state with a wrong generator or memory', () => {
    const remembering = small({
      spawnPolicy: { ...edgeSpawn(), startMemory: () => 1, isMemory: (memory) => memory === 1 },
    });
    const state = stateOf(remembering, '2 2 / . .');
    expectRefusal(() => remembering[act]({ ...state, random: 1 }, 'left'), 'invalid-state', 'random must be');
    expectRefusal(() => remembering[act]({ ...state, memory: 2 }, 'left'), 'invalid-state', 'the memory of');
  });
});

test('a spawn that reaches the target wins, and one that leaves no move ends the game', () => {
  const game = small({ target: 16, spawnPolicy: weightedSpawn({ 2: 1, 4: 1, 16: 1, 32: 1 }) });
  const outcomes = game.outcomes(stateOf(game, '. 8 / 4 2'), 'left');
  expect(outcomes.map(({ state: { won, over } }) => [won, over])).toEqual([
    [false, false],
    [false, true],
    [true, true],
    [true, true],
  ]);
});

test('a stuck board of any shape is freed by any one pair of equal neighbours', () => {
  for (const [rows, columns] of [
    [2, 5],
    [5, 2],
    [3, 3],
  ]) {
    const game = create2048({ size: { rows, columns } });
    const unequal = () =>
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => 1 + row * columns + column),
      );
    expect(game.fromBoard(unequal()).over).toBe(true);
    for (let cell = 0; cell < rows * columns; cell++) {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      for (const [down, right, moves] of [
        [1, 0, ['up', 'down']],
        [0, 1, ['left', 'right']],
      ]) {
        const board = unequal();
        if (!board[row + down]?.[column + right]) continue;
        board[row + down][column + right] = board[row][column];
        expect(game.legalMoves(game.fromBoard(board))).toEqual(moves);
      }
    }
  }
});

test("a rule's own error comes out only where the answer hangs on it", () => {
  const merge = (front, back) => {
    if (front === 3) throw new RangeError(`no ${back}`);
    return null;
  };
  const game = small({ mergeRule: { name: 'touchy', merge } });
  const state = stateOf(game, '3 5 / . 7');
  expect([state.over, game.whyIllegal(state, 'left')]).toEqual([false, null]);
  expect(() => game.step(state, 'left')).toThrow(new RangeError('no 5'));
  expect(() => stateOf(game, '3 5 / 5 7')).toThrow(new RangeError('no 5'));
});

describe("a slide rule of one's own", () => {
  const slideBy = (answer, line) => {
    const slide = (given, merge) => (given.join() === line.join() ? answer : fullSlide.slide(given, merge));
    return create2048({ size: { rows: 2, columns: 4 }, slideRule: { name: 'mine', slide } }).slide(
      [line, [0, 0, 0, 0]],
      'left',
    );
  };

  test('may make several merges, each of which counts once', () => {
    const slid = slideBy({ tiles: [5, 9, 0, 0], destinations: [-0, 0, 1, 1] }, [1, 2, 3, 4]);
    expect([slid.board[0], slid.gained, slid.merges.map(({ value }) => value)]).toEqual([[5, 9, 0, 0], 14, [5, 9]]);
    expect(slideBy({ tiles: [1, 7, 0, 0], destinations: [0, 1, 1, 1] }, [1, 2, 3, 4]).gained).toBe(7);
  });

  test.each([
    [
      { tiles: [0, 2, 0, 0], destinations: [0, '1', 2, 3] },
      [0, 2, 0, 0],
      'invalid-option',
      'keep order and never go back',
    ],
    [
      { tiles: [0, 0, 0, 0], destinations: [0, -1, 2, 3] },
      [0, 2, 0, 0],
      'invalid-option',
      'keep order and never go back',
    ],
    [{ destinations: [0, 0, 2, 3] }, [2, 2, 0, 0], 'invalid-option', 'a tile in what slideRule "mine" makes of'],
    [{ tiles: [2 ** 53, 0, 0, 0], destinations: [0, 0, 2, 3] }, [2, 2, 0, 0], 'limit-exceeded', 'a tile in what'],
  ])('is refused if it gives %j for %j', (answer, line, code, part) =>
    expectRefusal(() => slideBy(answer, line), code, part),
  );

  test('may write into the line that it is given', () => {
    const slide = (line, merge) => {
      const answer = fullSlide.slide(line, merge);
      line.fill(0);
      return answer;
    };
    const board = parseBoard('2 2 / . 4');
    expect(small({ slideRule: { name: 'careless', slide } }).slide(board, 'left')).toEqual(
      small().slide(board, 'left'),
    );
  });
});

describe("a spawn policy of one's own", () => {
  const corner = { row: 1, column: 1, value: 2 };
  const gameWith = (members) =>
    small({ startTiles: 1, spawnPolicy: { name: 'mine', spawn: () => corner, ...members } });

  test('keeps its memory if a spawn gives none, and the memory is copied', () => {
    const memory = { seen: [1] };
    const game = gameWith({ startMemory: () => memory });
    const { state } = game.step(game.start(), 'up');
    expect(state.memory).toEqual(memory);
    expectFrozenJson(state);
    expectUnfrozen(memory);
  });

  test('has no memory unless it starts one', () => {
    expect(gameWith({ spawn: () => ({ ...corner, memory: 1 }) }).start()).not.toHaveProperty('memory');
  });

  test('is blamed for a memory that it cannot have', () => {
    const members = { startMemory: () => 1, isMemory: (memory) => memory === 1 };
    for (const wrong of [{ startMemory: () => 2 }, { spawn: () => ({ ...corner, memory: 2 }) }])
      expectRefusal(
        () => gameWith({ ...members, ...wrong }).start(),
        'invalid-option',
        'the memory of spawnPolicy "mine"',
      );
  });

  test('shows a list of tiles, or nothing', () => {
    const shown = (upcoming) => gameWith({ upcoming }).upcoming(gameWith({}).start());
    expect([shown(() => null), shown(() => undefined), shown(() => [2, 4])]).toEqual([null, null, [2, 4]]);
    expectFrozenJson(shown(() => [2, 4]));
    expectRefusal(
      () => shown(() => [2, 0]),
      'invalid-option',
      'the upcoming tiles of spawnPolicy "mine" must be a list',
    );
  });

  test('lists chances that add up to 1, rounding apart', () => {
    const listed = (probability) => {
      const game = gameWith({ outcomes: () => [{ ...corner, probability }] });
      return game.outcomes(game.start(), 'up');
    };
    expect([1 - 1e-10, 1 + 1e-10].flatMap(listed)).toHaveLength(2);
    for (const total of [1 - 1e-8, 1 + 1e-8])
      expectRefusal(() => listed(total), 'invalid-option', `must be 1, but got ${total}`);
  });
});

test.each([
  [null, 'board must be a list of rows'],
  [[], 'board must be a list of rows'],
  [[[2, 4]], 'the number of rows must be'],
  [[[2], [4]], 'the number of columns must be'],
  [[[2, -1], null], 'board[1] must be a list of 2 cells'],
  [[[2, -1], [4]], 'board[1] must be a list of 2 cells'],
  [
    [
      [2, -1],
      [4, -2],
    ],
    'board[1][1] must be',
  ],
])('%j is no board of any size', (board, part) => expectRefusal(() => formatBoard(board), 'invalid-state', part));

test('a slide shares only the frozen rows that it leaves just as they are', () => {
  const [plain, negative] = [Object.freeze([2, 0]), Object.freeze([2, -0])];
  const { board } = small().slide([plain, negative], 'left');
  expect(board[0]).toBe(plain);
  expect(board[1]).toEqual([2, 0]);
});

test('a short list of outcomes is plain data', () => {
  const game = create2048();
  const [first] = game.outcomes(game.start(1), 'down');
  expect(Object.getOwnPropertyDescriptor(first, 'state')).toHaveProperty('value');
});
