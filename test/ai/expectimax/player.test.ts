import fc from 'fast-check';
import { create2048, edgeSpawn, presets, scriptedSpawn, weightedSpawn } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { describe, expect, test } from 'vitest';
import { boards, doubling, playOut, variants } from '../games';

const code = (code, message = '') => expect.objectContaining({ code, message: expect.stringContaining(message) });
const classic = create2048();
const crowded = [
  [1024, 512, 256, 128],
  [8, 16, 32, 64],
  [4, 2, 0, 0],
  [2, 0, 0, 0],
];

describe.each(Object.entries(variants))('%s', (_, { options, tiles }) => {
  const game = create2048(options);
  const states = boards(game, tiles).map((board) => game.fromBoard(board));

  test('exactly the legal directions have a value, and the best one is played', () => {
    const player = createExpectimaxPlayer(game, { maxNodes: 1500 });
    fc.assert(
      fc.property(states, (state) => {
        const { bestMove, values, nodes } = player.analyze(state);
        const valued = Object.keys(values).filter((direction) => values[direction] !== null);
        expect(valued).toEqual(game.legalMoves(state));
        expect(bestMove === null).toBe(state.over);
        for (const direction of valued) expect(values[direction]).toBeLessThanOrEqual(values[bestMove]);
        expect(nodes).toBeLessThanOrEqual(1500);
      }),
      { numRuns: 40 },
    );
  });
});

describe('strength', () => {
  test.each([
    ['classic', { target: 1024 }, 3],
    ['Fibonacci', { ...presets.fibonacci, target: 610 }, 3],
    ['capped', { ...presets.capped, target: 1024 }, 3],
    ['5×5', { size: 5, target: 1024 }, 2],
    ['3×5 with edge spawns', { size: { rows: 3, columns: 5 }, spawnPolicy: edgeSpawn(), target: 512 }, 3],
  ])('a shallow search wins %s', (_, options, depth) => {
    const game = create2048({ ...options, afterWin: 'stop' });
    expect(playOut(game, createExpectimaxPlayer(game, { depth }), game.start('strength')).won).toBe(true);
  });

  test('takes a win that stops the game, and plays on after keepPlaying', () => {
    const game = create2048({ target: 16, afterWin: 'stop' });
    const player = createExpectimaxPlayer(game);
    const state = game.fromBoard([
      [4, 2, 0, 0],
      [2, 8, 8, 2],
      [0, 2, 4, 0],
      [0, 2, 4, 0],
    ]);
    const won = game.play(state, player.bestMove(state));
    expect(won.won).toBe(true);
    expect(player.analyze(won)).toEqual({
      bestMove: null,
      values: { up: null, down: null, left: null, right: null },
      depth: 0,
      nodes: 0,
    });
    expect(game.legalMoves(game.keepPlaying(won))).toContain(player.bestMove(game.keepPlaying(won)));
  });

  test.each([32768, 131072, 2 ** 40])('merges two tiles of %d when nothing else keeps the game alive', (tile) => {
    const state = classic.fromBoard([
      [tile, tile, 2 * tile, 8],
      [16, 32, 64, 128],
      [256, 512, 1024, 2048],
      [16, 32, 64, 128],
    ]);
    const { values } = createExpectimaxPlayer(classic).analyze(state);
    expect([values.up, values.down]).toEqual([null, null]);
    expect(values.left).toBeTypeOf('number');
  });
});

describe('spawn policies', () => {
  test('follows the probabilities', () => {
    // Either slide leaves one gap: beside a 2 and a 16 after left, beside a 4 and a 16 after right.
    const board = [
      [8, 8],
      [4, 2],
    ];
    const choice = (weights) => {
      const game = create2048({ size: 2, spawnPolicy: weightedSpawn(weights) });
      return createExpectimaxPlayer(game, { depth: 2 }).bestMove(game.fromBoard(board));
    };
    expect([choice({ 2: 9, 4: 1 }), choice({ 2: 1, 4: 9 })]).toEqual(['left', 'right']);
  });

  test('looks past the end of a script, and avoids a move whose scripted cell is taken', () => {
    for (const [column, direction] of [
      [0, 'right'],
      [1, 'left'],
    ]) {
      const game = create2048({ size: 2, spawnPolicy: scriptedSpawn([{ row: 0, column, value: 2 }]) });
      const state = game.fromBoard([
        [8, 8],
        [4, 2],
      ]);
      expect(createExpectimaxPlayer(game).bestMove(state)).toBe(direction);
    }
  });

  test('refuses a policy that cannot list its spawns, or lists them wrongly', () => {
    const { spawn } = weightedSpawn();
    const silent = create2048({ spawnPolicy: { name: 'silent', spawn } });
    expect(() => createExpectimaxPlayer(silent)).toThrow(code('invalid-option', 'outcomes in spawnPolicy "silent"'));
    const wrong = create2048({ spawnPolicy: { name: 'wrong', spawn, outcomes: () => [] } });
    expect(() => createExpectimaxPlayer(wrong).bestMove(wrong.start())).toThrow(code('invalid-option', '"wrong"'));
  });

  test('never reads the generator', () => {
    const state = classic.fromBoard(crowded);
    const blind = Object.defineProperty({ ...state }, 'random', { get: () => expect.unreachable() });
    const player = createExpectimaxPlayer(classic);
    expect(player.analyze(blind)).toEqual(player.analyze(state));
  });

  test('a rule that only knows the tiles of its own game is not asked to fail', () => {
    const game = create2048({ mergeRule: { name: 'short', merge: (a, b) => (a > 64 ? undefined : doubling(a, b)) } });
    expect(game.legalMoves(game.start())).toContain(createExpectimaxPlayer(game).bestMove(game.start()));
  });
});

describe('budgets', () => {
  const state = classic.fromBoard(crowded);

  test.each([{}, { maxNodes: 20_000 }, { depth: 4 }])('%o gives one answer, whatever was searched before', (budget) => {
    const player = createExpectimaxPlayer(classic, budget);
    const first = player.analyze(state);
    player.analyze(classic.play(state, first.bestMove));
    expect(player.analyze(state)).toEqual(first);
    expect(createExpectimaxPlayer(create2048(), budget).analyze(state)).toEqual(first);
  });

  test('a node budget is never passed, and more of it goes no less deep', () => {
    const analyses = [4, 30, 300, 3000, 30_000].map((maxNodes) => {
      const analysis = createExpectimaxPlayer(classic, { maxNodes }).analyze(state);
      expect(analysis.nodes).toBeLessThanOrEqual(maxNodes);
      return analysis.depth;
    });
    expect(analyses).toEqual(analyses.toSorted((a, b) => a - b));
    expect(analyses.at(-1)).toBeGreaterThan(3);
  });

  test.each([{ maxNodes: 1 }, { timeMs: 0 }])('%o still looks one move ahead', (budget) => {
    expect(createExpectimaxPlayer(classic, budget).analyze(state)).toEqual(
      createExpectimaxPlayer(classic, { depth: 1 }).analyze(state),
    );
  });

  test('counts each board that a slide or a spawn makes', () => {
    const slides = (from) => classic.legalMoves(from).length;
    const spawned = classic.legalMoves(state).flatMap((move) => classic.outcomes(state, move));
    const second = slides(state) + spawned.reduce((sum, outcome) => sum + 1 + slides(outcome.state), 0);
    expect(createExpectimaxPlayer(classic, { depth: 2 }).analyze(state).nodes).toBe(slides(state) + second);
  });

  test.each([{}, { timeMs: 5 }, { maxNodes: 50 }])('%o ends on a 200×200 board', (budget) => {
    const game = create2048({ size: 200 });
    const { bestMove, depth } = createExpectimaxPlayer(game, budget).analyze(game.start());
    expect(game.legalMoves(game.start())).toContain(bestMove);
    expect(depth).toBe(1);
  });
});

describe('analyzeAsync', () => {
  const state = classic.fromBoard(crowded);

  test('searches that overlap give what they give alone', async () => {
    const player = createExpectimaxPlayer(classic, { maxNodes: 1_000_000 });
    const states = [state, classic.start()];
    expect(await Promise.all(states.map((each) => player.analyzeAsync(each)))).toEqual(states.map(player.analyze));
  });

  test.each([4, 5])('reports progress and stops when aborted, on a side of %d', async (size) => {
    const game = create2048({ size });
    const controller = new AbortController();
    const onProgress = ({ best, nodes }) => best?.depth >= 2 && nodes >= best.nodes && controller.abort('enough');
    const player = createExpectimaxPlayer(game, { depth: 64 });
    await expect(player.analyzeAsync(game.start(), { signal: controller.signal, onProgress })).rejects.toBe('enough');
  });

  test('rejects wrong input', async () => {
    const player = createExpectimaxPlayer(classic);
    await expect(player.analyzeAsync(state, { depth: 2 })).rejects.toEqual(code('invalid-option', '"depth"'));
    await expect(player.analyzeAsync(null)).rejects.toEqual(code('invalid-state'));
  });
});

test.each([
  [{ depth: 0 }, 'invalid-option', 'depth'],
  [{ depth: 65 }, 'limit-exceeded', 'depth'],
  [{ timeMs: '5' }, 'invalid-option', 'timeMs'],
  [{ maxNodes: 1.5 }, 'invalid-option', 'maxNodes'],
  [{ minProbability: 2 }, 'invalid-option', 'minProbability'],
  [{ time: 5 }, 'invalid-option', '"time"'],
  [null, 'invalid-option', 'options'],
])('refuses the options %o', (options, expected, message) => {
  expect(() => createExpectimaxPlayer(classic, options)).toThrow(code(expected, message));
});

test('refuses what is not a game, and a state of another size', () => {
  expect(() => createExpectimaxPlayer({})).toThrow(code('invalid-option', 'create2048'));
  expect(() => createExpectimaxPlayer(classic).bestMove(create2048({ size: 3 }).start())).toThrow(
    code('invalid-state'),
  );
});

test('on a large board whose cost is far below 0, it takes the win', () => {
  const large = create2048({ size: 32, target: 64, afterWin: 'stop' });
  const board = Array.from({ length: 32 }, (_, row) =>
    Array.from({ length: 32 }, (_, column) => (row === 0 && column < 2 ? 32 : 8)),
  );
  const state = large.fromBoard(board);
  expect(large.play(state, createExpectimaxPlayer(large).bestMove(state)).won).toBe(true);
});

test.each([createExpectimaxPlayer, createExactPlayer])(
  'on the largest board, a player pauses long before it has slid it all (%#)',
  async (create) => {
    let merges = 0;
    const mergeRule = { name: 'counted', merge: (front, back) => (merges++, front === back ? front + back : null) };
    const largest = create2048({ size: 1024, mergeRule });
    const state = largest.fromBoard(Array(1024).fill(Array(1024).fill(2)));
    const player = create(largest);
    const stop = new AbortController();
    const before = merges;
    await expect(
      player.analyzeAsync(state, { signal: stop.signal, onProgress: () => stop.abort('stopped') }),
    ).rejects.toBe('stopped');
    expect(merges - before).toBeLessThan(2 ** 19);
  },
);
