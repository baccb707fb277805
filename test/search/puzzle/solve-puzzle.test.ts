import fc from 'fast-check';
import { create2048, parseBoard } from 'tilemerge/2048';
import { solvePuzzle, solvePuzzleAsync } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';

const counting = { legalMoves: () => ['double', 'add'], play: (sum, move) => (move === 'add' ? sum + 1 : 2 * sum) };
const reaching = (goal) => ({ goal: (sum) => sum === goal });

/** The moves from each room to a goal, by relaxing every door until nothing changes. */
function distancesIn(rooms) {
  const distances = rooms.map(({ isGoal }) => (isGoal ? 0 : Infinity));
  for (let round = 0; round < rooms.length; round++) {
    for (const [room, { doors }] of rooms.entries())
      distances[room] = Math.min(distances[room], ...doors.map((door) => 1 + distances[door]));
  }
  return distances;
}

test('it finds a shortest way or proves that there is none, with any estimate that is not too high', () => {
  const room = fc.record({
    doors: fc.array(fc.nat(29), { maxLength: 3, size: 'max' }),
    isGoal: fc.nat(19).map((pick) => pick === 7),
    trust: fc.constantFrom(0, 0.5, 0.9, 1),
  });
  const lengths = new Set();
  fc.assert(
    fc.property(
      fc.array(room, { minLength: 30, maxLength: 30 }),
      fc.boolean(),
      fc.boolean(),
      (rooms, keyed, guided) => {
        const distances = distancesIn(rooms);
        const game = {
          legalMoves: ({ at }) => rooms[at].doors,
          play: (_, at) => ({ at }),
          key: keyed ? ({ at }) => at : undefined,
          hasWon: ({ at }) => rooms[at].isGoal,
        };
        const estimate = guided ? ({ at }) => rooms[at].trust && rooms[at].trust * distances[at] : undefined;
        const { moves } = solvePuzzle(game, { at: 0 }, { estimate });
        expect(moves?.length ?? Infinity).toBe(distances[0]);
        moves?.forEach((door, index) => expect(rooms[moves[index - 1] ?? 0].doors).toContain(door));
        if (moves) expect(rooms[moves.at(-1) ?? 0].isGoal).toBe(true);
        lengths.add(moves?.length);
      },
    ),
    runs(1000),
  );
  expect([...lengths]).toEqual(expect.arrayContaining([undefined, 0, 1, 5]));
});

test('a perfect estimate leads straight to the goal', () => {
  const grid = { legalMoves: () => [0, 1], play: ([x, y], move) => [x + move, y + 1 - move] };
  const options = { goal: ([x, y]) => x === 20 && y === 20 };
  const estimate = ([x, y]) => Math.abs(20 - x) + Math.abs(20 - y);
  const [plain, guided] = [options, { ...options, estimate }].map((each) => solvePuzzle(grid, [0, 0], each));
  expect([guided.moves.length, guided.nodes <= 81, plain.nodes > 1000]).toEqual([40, true, true]);
});

test('it agrees with trying every way in 2048, with a seed or without spawns', () => {
  const canWin = (game, state, left) =>
    state.won || (left > 0 && game.legalMoves(state).some((move) => canWin(game, game.play(state, move), left - 1)));
  fc.assert(
    fc.property(fc.constantFrom(0, 1), fc.nat(), (spawnsPerMove, seed) => {
      const game = create2048({ size: 3, target: 16, startTiles: 6, spawnsPerMove, maxMoves: 4 });
      const start = game.start(seed);
      const { moves } = solvePuzzle(game, start);
      expect(moves?.length).toBe([0, 1, 2, 3, 4].find((left) => canWin(game, start, left)));
    }),
    runs(60),
  );
});

test('it proves a level without spawns lost, though its moves never end', () => {
  const game = create2048({ target: 32, spawnsPerMove: 0 });
  expect(solvePuzzle(game, game.fromBoard(parseBoard('16 . . . / 8 . . . / 4 . . . / 2 . . .'))).moves).toBeNull();
});

test('with chance it follows play, and does not go by a key that leaves the generator out', () => {
  const game = {
    legalMoves: () => ['roll'],
    play: ({ random }) => ({ face: random === 2 ? 6 : 1, random: random + 1 }),
    outcomes: () => expect.unreachable('the seed is known'),
    key: ({ face }) => face,
  };
  expect(solvePuzzle(game, { face: 1, random: 0 }, { goal: ({ face }) => face === 6 }).moves).toHaveLength(3);
});

test('it tells apart states that JSON would write alike', () => {
  const values = [
    null,
    NaN,
    Infinity,
    undefined,
    1n,
    '1',
    1,
    '!1',
    {},
    { a: undefined },
    [],
    new Set([1]),
    new Set([2]),
  ];
  values.push(new Map([[1, 2]]), new Map([[1, 3]]), Uint8Array.of(3), { toJSON: undefined }, false);
  const game = {
    legalMoves: (state) => (state === 'start' ? [...values.keys()] : state === 'end' ? [] : ['on']),
    play: (state, move) =>
      state === 'start' ? [values[move]] : Object.is(state[0], values[game.wanted]) ? 'end' : 'start',
  };
  for (game.wanted of values.keys())
    expect(solvePuzzle(game, 'start', { goal: (state) => state === 'end' }).moves).toEqual([game.wanted, 'on']);
});

test('the order of fields makes no other state', () => {
  const game = { legalMoves: () => [...'abcdefg'], play: (state, item) => ({ ...state, [item]: true }) };
  expect(solvePuzzle(game, {}, { goal: () => false })).toEqual({ moves: null, nodes: 1 + 7 * 2 ** 7 });
});

test('memory counts the moves too', () => {
  const game = { legalMoves: () => [Array(1000).fill(0)], play: (sum) => sum + 1 };
  expectRefusal(() => solvePuzzle(game, 0, { ...reaching(1000), maxBytes: 2e6 }), 'limit-exceeded', 'maxBytes');
});

test('a way may be very long', () => {
  const line = { legalMoves: () => [1], play: (sum) => sum + 1, key: (sum) => sum };
  expect(solvePuzzle(line, 0, { ...reaching(50_000), estimate: (sum) => 50_000 - sum }).moves).toHaveLength(50_000);
});

test('it keeps to maxNodes', () => {
  const { nodes } = solvePuzzle(counting, 1, reaching(100));
  expect(solvePuzzle(counting, 1, { ...reaching(100), maxNodes: nodes }).nodes).toBe(nodes);
  expectRefusal(
    () => solvePuzzle(counting, 1, { ...reaching(100), maxNodes: nodes - 1 }),
    'limit-exceeded',
    'maxNodes',
  );
});

test('memory counts the keys and the states that wait, but not what they share', () => {
  const map = new Uint8Array(1e6);
  const nodesWith = (extra, key = ({ path }) => path) => {
    let nodes = 0;
    const game = {
      legalMoves: () => [0, 1],
      play: ({ path }, move) => (nodes++, { path: 2 * path + move, map, own: extra() }),
      key,
    };
    const run = () => solvePuzzle(game, { path: 1, map }, { goal: () => false, maxBytes: 2e6 });
    expectRefusal(run, 'limit-exceeded', 'maxBytes, which is 2000000, and no way has fewer than');
    return nodes;
  };
  expect(nodesWith(() => 0)).toSatisfy((nodes) => nodes > 5000 && nodes < 12_500);
  for (const extra of [() => new Uint8Array(1e5), () => new Set(Array(1e4).keys()), () => Array(1e4).fill(0)])
    expect(nodesWith(extra)).toBeLessThan(50);
  expect(
    nodesWith(
      () => 0,
      ({ path }) => String(path).padEnd(1e5),
    ),
  ).toBeLessThan(50);
});

test('the async form gives the same, reports progress and can be aborted', async () => {
  expect(await solvePuzzleAsync(counting, 1, reaching(1000))).toEqual(solvePuzzle(counting, 1, reaching(1000)));
  const controller = new AbortController();
  const onProgress = ({ nodes }) => nodes > 0 && controller.abort('enough');
  const running = solvePuzzleAsync(counting, 1, { ...reaching(-1), signal: controller.signal, onProgress });
  await expect(running).rejects.toBe('enough');
});

let calls = 0;

test.each([
  [{}, { goal: undefined }, 'needs the option goal, or a game that has hasWon'],
  [{}, { goal: 5 }, 'options.goal must be a function'],
  [{}, { goal: (sum) => sum }, 'the result of goal must be true or false'],
  [{}, { estimate: () => -1 }, 'the result of estimate must be a number from 0'],
  [{}, { estimate: () => NaN }, 'the result of estimate must be a number from 0'],
  [{}, { estimate: () => '1' }, 'the result of estimate must be a number from 0'],
  [{}, { estimate: () => 2 }, 'at most the moves that a state needs, which is 1 for'],
  [{}, { maxBytes: 0 }, 'maxBytes must be'],
  [{}, { depth: 3 }, 'one of goal, estimate'],
  [{ turn: () => 0 }, {}, 'game has turn'],
  [{ play: undefined }, {}, 'game.play must be a function'],
  [{ key: () => null }, {}, 'game.key must be a string or a number'],
  [{ play: () => ((state) => (state.self = state))({}) }, {}, 'contains itself'],
  [{ play: () => new Date() }, {}, 'which is not plain data'],
  [{ play: () => (calls++ === 0 ? 10 : 0) }, {}, 'played again they miss the goal'],
])('it refuses a game with %o and options with %o', (members, options, part) =>
  expectRefusal(
    () => solvePuzzle({ ...counting, ...members }, 1, { ...reaching(10), ...options }),
    'invalid-option',
    part,
  ),
);

test('it refuses a play that changes its argument', () => {
  const game = { legalMoves: () => [1], play: (state) => (state.sum++, { ...state }) };
  expectRefusal(
    () => solvePuzzle(game, { sum: 0 }, { goal: ({ sum }) => sum === 3 }),
    'invalid-option',
    'changed the state',
  );
});
