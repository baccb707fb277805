import fc from 'fast-check';
import { bagSpawn, cappedMerge, create2048, edgeSpawn, presets, scriptedSpawn, weightedSpawn } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { expectimax } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { defaultMaxNodes } from '../../../src/ai/exact/default-limit';
import { WIN } from '../../../src/ai/exact/objective';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { risingSpawn } from '../../2048/variants/catalog';
import { boards, byTurns, lopsided } from '../games';

const code = (code, message) => expect.objectContaining({ code, message: expect.stringContaining(message) });
const twoByThree = { rows: 2, columns: 3 };

/** The plain path: generic expectimax to the end, on the game's own outcomes. */
function byDefinition(game, state) {
  const key = ({ board, spawnCount }) => `${board} ${spawnCount}`;
  return expectimax({ ...game, key }, state, { depth: Infinity, evaluate: ({ won }) => Number(won) });
}

test.each([
  ['classic', { size: 2, target: 32 }, [2, 4, 8, 16]],
  ['3×2', { size: { rows: 3, columns: 2 }, target: 16 }, [2, 4, 8]],
  ['2×5', { size: { rows: 2, columns: 5 }, target: 8, spawnPolicy: weightedSpawn({ 4: 1 }) }, [3, 4, 5, 7]],
  ['Fibonacci', { ...presets.fibonacci, size: 2, target: 21 }, [1, 2, 3, 8, 13]],
  ['an asymmetric rule', { size: 2, target: 64, mergeRule: lopsided }, [2, 4, 16, 32]],
  ['an unreachable target', { size: 2, mergeRule: cappedMerge(8) }, [2, 4, 8]],
  ['a spawn that wins', { size: 2, target: 32, spawnPolicy: weightedSpawn({ 2: 20, 32: 1 }) }, [2, 4, 7, 32]],
  ['edge spawns', { size: twoByThree, target: 16, spawnPolicy: edgeSpawn() }, [2, 3, 4, 8]],
  ['spawns by cell and count', { size: twoByThree, target: 16, spawnPolicy: byTurns }, [2, 3, 4, 8]],
])('agrees with the definition under %s', (_, options, tiles) => {
  const game = create2048({ ...options, afterWin: 'stop' });
  const player = createExactPlayer(game);
  fc.assert(
    fc.property(boards(game, tiles), (board) => {
      const state = game.fromBoard(board);
      const expected = byDefinition(game, state);
      const { probability, values, bestMove } = player.analyze(state);
      expect(probability).toBeCloseTo(expected.value, 12);
      for (const { move, value } of expected.values) expect(values[move]).toBeCloseTo(value, 12);
      expect(Object.values(values).filter((value) => value !== null)).toHaveLength(expected.values.length);
      expect(bestMove && values[bestMove]).toBe(state.over ? null : probability);
    }),
    { numRuns: 10 },
  );
});

describe('startProbability', () => {
  test('is about 8% for 2×2 to 32, as John Lees-Miller found', () => {
    expect(createExactPlayer(create2048({ size: 2, target: 32 })).startProbability()).toBeCloseTo(0.083, 3);
  });

  test('is the mean over the start tiles, however many there are', () => {
    const solve = (startTiles) => {
      const game = create2048({ size: 2, target: 16, startTiles, spawnPolicy: weightedSpawn({ 2: 3, 8: 1 }) });
      return { game, player: createExactPlayer(game) };
    };
    const { game, player } = solve(1);
    const from = (tile) =>
      player.analyze(
        game.fromBoard([
          [tile, 0],
          [0, 0],
        ]),
      ).probability;
    expect(player.startProbability()).toBeCloseTo(0.75 * from(2) + 0.25 * from(8), 12);
    expect(solve(0).player.startProbability()).toBe(0);

    let full = 0;
    for (let eights = 0; eights < 16; eights++) {
      const [a, b, c, d] = [1, 2, 4, 8].map((bit) => (eights & bit ? 8 : 2));
      const chance = [a, b, c, d].reduce((product, tile) => product * (tile === 8 ? 0.25 : 0.75), 1);
      full +=
        chance *
        player.analyze(
          game.fromBoard([
            [a, b],
            [c, d],
          ]),
        ).probability;
    }
    expect(solve(4).player.startProbability()).toBeCloseTo(full, 12);
  });
});

test('a game that is won stays won, and goes on with a legal move', () => {
  const game = create2048({ size: 2, target: 8 });
  expect(
    createExactPlayer(game).analyze(
      game.fromBoard([
        [8, 2],
        [0, 0],
      ]),
    ),
  ).toEqual({
    bestMove: 'down',
    probability: 1,
    values: { up: null, down: 1, left: null, right: null },
    nodes: 0,
  });
});

test('solves a scripted puzzle: a line is lost where play would throw', () => {
  const script = [
    { row: 0, column: 1, value: 2 },
    { row: 1, column: 0, value: 2 },
  ];
  const values = (length) => {
    const game = create2048({ size: 2, target: 16, spawnPolicy: scriptedSpawn(script.slice(0, length)) });
    return createExactPlayer(game).analyze(
      game.fromBoard([
        [4, 4],
        [8, 2],
      ]),
    ).values;
  };
  expect(values(2)).toEqual({ up: null, down: null, left: 1, right: 0 });
  expect(values(1).left).toBe(0);
});

test('keeps what it has solved, also when aborted, and never reads the generator', async () => {
  const game = create2048({ size: { rows: 2, columns: 4 }, target: 64 });
  const state = Object.defineProperty({ ...game.start() }, 'random', { get: () => expect.unreachable() });
  const whole = createExactPlayer(game).analyze(state);
  const player = createExactPlayer(game);
  const controller = new AbortController();
  const aborted = player.analyzeAsync(state, {
    signal: controller.signal,
    onProgress: () => controller.abort('enough'),
  });
  await expect(aborted).rejects.toBe('enough');
  for (const { values } of await Promise.all([player.analyzeAsync(state), player.analyzeAsync(state)])) {
    for (const move of game.legalMoves(state)) expect(values[move]).toBeCloseTo(whole.values[move], 12);
  }
  expect(player.analyze(state).nodes).toBe(game.legalMoves(state).length);
});

describe('limits', () => {
  const small = create2048({ size: twoByThree, target: 64 });

  test.each([4, 200])('a side of %d is refused by default', (size) => {
    const game = create2048({ size });
    expect(() => createExactPlayer(game).bestMove(game.start())).toThrow(code('limit-exceeded', 'which is'));
  });

  test.each(['maxBytes', 'maxNodes'])('%s is kept, and the player still works afterwards', (name) => {
    const player = createExactPlayer(small, { [name]: 5000 });
    expect(() => player.startProbability()).toThrow(code('limit-exceeded', `${name}, which is 5000`));
    expect(
      player.analyze(
        small.fromBoard([
          [32, 32, 3],
          [5, 7, 9],
        ]),
      ).probability,
    ).toBe(1);
  });

  test('earlier answers do not use up the room of later ones', () => {
    const player = createExactPlayer(small, { maxBytes: 20_000 });
    for (let odd = 13; odd < 64; odd += 2) {
      const state = small.fromBoard([
        [odd, 9, 11],
        [2, 0, 0],
      ]);
      expect(player.analyze(state).values).toEqual(createExactPlayer(small).analyze(state).values);
    }
  });

  test('rules under which a game can go on for ever are refused', () => {
    const game = create2048({ size: 2, mergeRule: { name: 'absorbing', merge: (front) => front } });
    expect(() => createExactPlayer(game).startProbability()).toThrow(code('limit-exceeded', 'for ever'));
  });

  test('wrong input is refused', () => {
    expect(() => createExactPlayer(small, { maxBytes: 0 })).toThrow(code('invalid-option', 'maxBytes'));
    expect(() => createExactPlayer(small, { depth: 3 })).toThrow(code('invalid-option', '"depth"'));
    expect(() => createExactPlayer(null)).toThrow(code('invalid-option', 'game'));
    expect(() => createExactPlayer(small).analyze({})).toThrow(code('invalid-state', 'state'));
  });
});

describe.each([createExactPlayer, createExpectimaxPlayer].map((create) => [create.name, create]))('%s', (_, create) => {
  const board = [
    [2, 0],
    [0, 0],
  ];

  test.each([
    [
      'an occupied cell',
      ({ board }) => [
        { row: board[0].some(Boolean) ? 0 : 1, column: board.flat().findIndex(Boolean) & 1, value: 2, probability: 1 },
      ],
      '"mine"',
    ],
    ['an error of its own', (context) => weightedSpawn({ 2: -1 }).outcomes(context), 'weights[2]'],
  ])('reports a policy whose outcomes give %s', (_, outcomes, message) => {
    const game = create2048({ size: 2, target: 8, spawnPolicy: { ...weightedSpawn(), name: 'mine', outcomes } });
    expect(() => create(game).analyze(game.fromBoard(board))).toThrow(code('invalid-option', message));
  });

  test('takes Infinity for no limit on nodes', () => {
    const game = create2048({ size: 2, target: 8, afterWin: 'stop' });
    const state = game.fromBoard(board);
    expect(create(game, { maxNodes: Infinity }).analyze(state)).toEqual(create(game, { maxNodes: 1e9 }).analyze(state));
  });
});

test.each([edgeSpawn(), byTurns])(
  'without start tiles, 4×4 keeps its default limit under the policy $name',
  (spawnPolicy) => {
    const game = create2048({ startTiles: 0, spawnPolicy });
    expect(defaultMaxNodes(createPlainRules(game.options), WIN)).toBe(2 ** 21);
  },
);

test('a large board with more spawns than maxNodes is refused before any is played', () => {
  let merges = 0;
  const game = create2048({ size: 200, mergeRule: { name: 'counted', merge: () => (merges++, null) } });
  const state = game.fromBoard(Array.from({ length: 200 }, (_, row) => Array(200).fill(row === 0 ? 2 : 0)));
  merges = 0;
  expect(() => createExactPlayer(game).analyze(state)).toThrow(code('limit-exceeded', 'maxNodes'));
  expect(merges).toBeLessThan(2000);
});

test('a policy of your own may go by the score and the moved lines', () => {
  const game = create2048({ size: 2, target: 32, afterWin: 'stop', spawnPolicy: risingSpawn });
  const player = createExactPlayer(game);
  const key = ({ board, score, memory }) => `${board} ${score} ${memory}`;
  const chances = [0, 8].map((score) => {
    const state = { ...game.start(1), score };
    const { value } = expectimax({ ...game, key }, state, { depth: Infinity, evaluate: ({ won }) => Number(won) });
    expect(player.analyze(state).probability).toBeCloseTo(value, 12);
    return value;
  });
  expect(chances[0]).not.toBe(chances[1]);
});

test('it handles 254 different tiles below the target, and any number above', () => {
  const game = create2048({ size: 2, target: 1000, mergeRule: { name: 'any', merge: (front, back) => front + back } });
  const player = createExactPlayer(game);
  const stateWith = (tile) =>
    game.fromBoard([
      [999, tile],
      [999, tile],
    ]);
  for (let tile = 500; tile < 750; tile++) expect(player.analyze(stateWith(tile)).probability).toBe(1);
  const endless = create2048({ size: 2, target: 10_000, mergeRule: game.options.mergeRule });
  expect(() => createExactPlayer(endless).startProbability()).toThrow(code('limit-exceeded', '254 different tiles'));
});

test('a slide that wins at once is found on a board that is too large to solve', () => {
  const game = create2048({ size: 32, target: 64, afterWin: 'stop' });
  const startingWith = (...tiles) =>
    game.fromBoard([[...tiles, ...Array(30).fill(8)], ...Array(31).fill(Array(32).fill(8))]);
  const player = createExactPlayer(game, { maxNodes: 100 });
  expect(player.bestMove(startingWith(32, 32))).toBe('left');
  expect(() => player.bestMove(startingWith(32, 16))).toThrow(code('limit-exceeded', 'maxNodes'));
});

test('the chance of a new game weighs every first memory and start tile', () => {
  const game = create2048({
    size: { rows: 2, columns: 3 },
    target: 64,
    startTiles: 1,
    spawnPolicy: bagSpawn({ tiles: { 2: 2, 8: 1 } }),
  });
  const player = createExactPlayer(game);
  const starts = [
    [2, { bag: { 2: 0, 8: 1 }, next: [2] }],
    [2, { bag: { 2: 1, 8: 0 }, next: [8] }],
    [8, { bag: { 2: 1, 8: 0 }, next: [2] }],
  ].map(([tile, memory]) => {
    // By symmetry, four cells are like a corner and two like the middle.
    const from = (top) => player.analyze({ ...game.fromBoard([top, [0, 0, 0]]), memory }).probability;
    return (2 * from([tile, 0, 0]) + from([0, tile, 0])) / 3;
  });
  expect(new Set(starts).size).toBeGreaterThan(1);
  expect(player.startProbability()).toBeCloseTo((starts[0] + starts[1] + starts[2]) / 3, 12);
});

test('spawns that reach the target do not count towards the limit of different tiles', () => {
  const winners = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [16 + index, 1]));
  const game = create2048({ size: 2, target: 16, spawnPolicy: weightedSpawn({ 2: 1, ...winners }) });
  expect(createExactPlayer(game).startProbability()).toBeCloseTo(1, 9);
});
