import fc from 'fast-check';
import { create2048, edgeSpawn, parseBoard, presets, scriptedSpawn, weightedSpawn } from 'tilemerge/2048';
import { expect, test, vi } from 'vitest';
import { expectFrozenJson, expectRefusal } from '../../expectations';
import { direction, positions, topRows } from '../variants';

const tilesOf = ({ board }) => board.flat().filter(Boolean);

test('start tiles never share a cell', () => {
  const small = create2048({ size: 2 });
  for (let seed = 0; seed < 200; seed++) expect(tilesOf(small.start(seed))).toHaveLength(2);
  expect(tilesOf(create2048({ size: 3, startTiles: 9 }).start())).toHaveLength(9);
  expect(create2048({ startTiles: 0 }).start().board).toEqual(topRows());
  expect(small.start()).toMatchObject({ score: 0, won: false, over: false, keepPlaying: false, spawnCount: 2 });
  expectFrozenJson(small.start());
});

test.each([
  ['classic', presets.classic, { 2: 0.9, 4: 0.1 }],
  ['the default', {}, { 2: 0.9, 4: 0.1 }],
  ['Fibonacci', presets.fibonacci, { 1: 0.9, 2: 0.1 }],
  ['three weights', { spawnPolicy: weightedSpawn({ 8: 1, 2: 2, 4: 5, 16: 0 }) }, { 2: 0.25, 4: 0.625, 8: 0.125 }],
])('%s: over neighbouring seeds, cells are uniform and values follow their weights', (_, options, chances) => {
  const game = create2048({ ...options, size: 2 });
  const draws = 6000;
  const counts = {};
  for (let seed = 0; seed < draws; seed++) {
    const { row, column, value } = game.step(
      game.fromBoard(
        [
          [0, 64],
          [0, 0],
        ],
        { seed },
      ),
      'left',
    ).spawn;
    counts[[row, column, value]] = (counts[[row, column, value]] ?? 0) + 1;
  }
  const expected = ['0,1', '1,0', '1,1'].flatMap((cell) =>
    Object.entries(chances).map(([value, chance]) => [`${cell},${value}`, (draws * chance) / 3]),
  );
  expect(Object.keys(counts).sort()).toEqual(expected.map(([key]) => key).sort());
  for (const [key, mean] of expected) expect(Math.abs(counts[key] - mean)).toBeLessThan(4 * Math.sqrt(mean));
});

test('the cell is drawn first, in reading order, and then the value, in ascending order', () => {
  const drawing = (...values) => ({
    name: 'list',
    start: () => 0,
    next: (at) => ({ value: values[at], position: at + 1 }),
  });
  const first = (randomSource) =>
    create2048({
      size: 2,
      startTiles: 1,
      randomSource,
      spawnPolicy: weightedSpawn({ [2 ** 41]: 1, [2 ** 40]: 1 }),
    }).start();
  expect(first(drawing(2 ** 30, 2 ** 31 - 1)).board).toEqual([
    [0, 2 ** 40],
    [0, 0],
  ]);
  expect(first(drawing(2 ** 31, 2 ** 31)).board).toEqual([
    [0, 0],
    [2 ** 41, 0],
  ]);
});

test.each([
  ['left', ['0,3', '1,3', '2,3']],
  ['right', ['0,0', '1,0', '2,0']],
  ['up', ['2,0', '2,1', '2,2', '2,3']],
  ['down', ['0,0', '0,1', '0,2', '0,3']],
])('after %s, the edge policy spawns on the opposite edge', (move, cells) => {
  const game = create2048({ size: { rows: 3, columns: 4 }, spawnPolicy: edgeSpawn() });
  const board = [
    [0, 0, 0, 0],
    [0, 2, 0, 0],
    [0, 0, 0, 0],
  ];
  const spawns = Array.from({ length: 60 }, (_, seed) => game.step(game.fromBoard(board, { seed }), move).spawn);
  expect([...new Set(spawns.map(({ row, column }) => `${row},${column}`))].sort()).toEqual(cells);
  expect(edgeSpawn({ 2: 1 }).outcomes({ board, direction: null, spawnCount: 0 })).toHaveLength(11);
});

test('outcomes add up to 1, hold what is played, and leave the generator alone', () => {
  fc.assert(
    fc.property(positions(), direction, ({ game, state }, move) => {
      const outcomes = game.outcomes(state, move);
      expect(outcomes.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1, 12);
      expect(outcomes.map(({ state }) => state)).toContainEqual({ ...game.play(state, move), random: state.random });
    }),
  );
});

test('a script spawns exactly its tiles, keeps no counter, and says when it has run out', () => {
  const script = [
    { row: 0, column: 1, value: 2 },
    { row: 1, column: 1, value: 4 },
  ];
  const game = create2048({ size: 2, startTiles: 1, spawnPolicy: scriptedSpawn(script) });
  script.length = 0;
  const state = game.play(game.start(), 'left');
  expect(state.board).toEqual([
    [2, 0],
    [0, 4],
  ]);
  expect(state.random).toEqual(game.start().random);
  expect(game.outcomes(game.start(), 'left')).toEqual([{ state, probability: 1 }]);
  expectRefusal(
    () => game.play(state, 'up'),
    'invalid-option',
    '"scripted" has run out: spawn 3 is needed, but its script has 2',
  );
});

test('a policy sees the slid board, the direction, the count, the score and the lines that moved', () => {
  const seen = [];
  const spawn = (context) => (seen.push(context), { row: 1, column: 1, value: 2, extra: true });
  const game = create2048({ size: 2, startTiles: 1, spawnPolicy: { name: 'corner', spawn } });
  expect(game.step(game.start(), 'up').spawn).toEqual({ row: 1, column: 1, value: 2 });
  expect(seen).toEqual([
    {
      board: [
        [0, 0],
        [0, 0],
      ],
      direction: null,
      spawnCount: 0,
      score: 0,
      movedLines: [],
    },
    {
      board: [
        [0, 2],
        [0, 0],
      ],
      direction: 'up',
      spawnCount: 1,
      score: 0,
      movedLines: [{ first: { row: 0, column: 1 }, last: { row: 1, column: 1 }, length: 2 }],
    },
  ]);
});

const withPolicy = (policy) => create2048({ spawnPolicy: { name: 'odd', spawn: () => null, ...policy } });
const lone = create2048().fromBoard(topRows([0, 2, 0, 0]));

test.each([
  [{ row: 0, column: 0, value: 2 }, 'not occupied'],
  [{ row: 4, column: 0, value: 2 }, 'a cell of the board'],
  [{ row: '1', column: 1, value: 2 }, 'a cell of the board'],
  [{ row: 1, column: '1', value: 2 }, 'a cell of the board'],
  [undefined, 'but got undefined'],
  [{ row: 1, column: 1, value: NaN }, 'the value of'],
  [{ row: 1, column: 1, value: 0 }, 'the value of'],
  [{ row: 1, column: 1, value: 2.5 }, 'the value of'],
])('a policy that returns %j is named', (tile, part) => {
  expectRefusal(
    () => withPolicy({ spawn: () => tile }).play(lone, 'left'),
    'invalid-option',
    'spawnPolicy "odd"',
    part,
  );
});

test('wrong outcomes are named, and impossible ones are dropped', () => {
  const listing = (...chances) =>
    withPolicy({ outcomes: () => chances.map((probability, column) => ({ row: 1, column, value: 2, probability })) });
  const refused = (game, part) => expectRefusal(() => game.outcomes(lone, 'left'), 'invalid-option', '"odd"', part);
  refused(withPolicy({}), 'its outcomes function');
  refused(listing(0.5, 0.4), 'the total probability');
  refused(listing(1.5, -0.5), 'a number, 0 or more');
  refused(listing(NaN), 'a probability');
  expect(listing(0, 1).outcomes(lone, 'left')).toHaveLength(1);
});

test.each([
  [() => weightedSpawn(null), 'weights must be a weight for each tile'],
  [() => weightedSpawn({}), 'the sum of weights must be finite and above 0'],
  [() => weightedSpawn({ 2: 1e308, 4: 1e308 }), 'the sum of weights'],
  [() => weightedSpawn({ 2: -1, 4: 2 }), 'weights[2] must be a number, 0 or more'],
  [() => weightedSpawn({ 2: '1' }), 'weights[2]'],
  [() => weightedSpawn({ 0: 1 }), 'a key of weights'],
  [() => edgeSpawn({ '0x2': 1 }), 'but got "0x2"'],
  [() => scriptedSpawn('2'), 'script must be a list'],
  [() => scriptedSpawn([2]), 'script[0] must be { row, column, value }'],
  [() => scriptedSpawn([{ row: -1, column: 0, value: 2 }]), 'script[0].row must be a whole number from 0 to 1023'],
  [() => scriptedSpawn([{ row: 0, value: 2 }]), 'script[0].column must be a whole number from 0 to 1023'],
  [() => scriptedSpawn([{ row: 0, column: 0, value: 0 }]), 'script[0].value'],
])('wrong policy parameters are refused: %#', (make, part) => expectRefusal(make, 'invalid-option', part));

test('built-in policies place start tiles as their own spawn function would', () => {
  const side = fc.integer({ min: 2, max: 6 });
  const policies = fc.constantFrom(weightedSpawn(), edgeSpawn({ 2: 1, 8: 1 }));
  fc.assert(
    fc.property(side, side, fc.nat(), policies, (rows, columns, seed, spawnPolicy) => {
      const options = { size: { rows, columns }, startTiles: seed % (rows * columns + 1) };
      const spawn = vi.fn(spawnPolicy.spawn);
      const startWith = (capabilities) =>
        create2048({ ...options, spawnPolicy: { ...spawnPolicy, spawn, capabilities } }).start(seed);
      const fast = startWith({ ...spawnPolicy.capabilities, madeFor: { ...spawnPolicy, spawn } });
      expect(spawn).not.toHaveBeenCalled();
      expect([startWith(undefined), spawn.mock.calls.length]).toEqual([fast, options.startTiles]);
      expect(create2048({ ...options, spawnPolicy }).start(seed)).toEqual(fast);
    }),
  );
});

test('outcomes that would fill the memory are refused', () => {
  const large = create2048({ size: 170 });
  expectRefusal(
    () => large.outcomes(large.start(), 'down'),
    'limit-exceeded',
    'outcomes × (rows + columns)',
    '16777216',
  );
});

test('a game that starts at its target stops there', () => {
  const game = create2048({ target: 2, afterWin: 'stop' });
  for (const state of [game.start(), game.fromBoard(topRows([2, 0, 0, 0]))]) {
    expect(state).toMatchObject({ won: true, over: true, keepPlaying: false });
  }
});

test('a long list of outcomes makes each state when it is read, and only once', () => {
  const large = create2048({ size: 64 });
  const start = large.start(1);
  const outcomes = large.outcomes(start, 'down');
  const [first] = outcomes;
  expect(Object.getOwnPropertyDescriptor(first, 'state').get).toBeTypeOf('function');
  expect(first.state).toBe(first.state);
  const { state, spawn } = large.step(start, 'down');
  const listed = outcomes[2 * (64 * spawn.row + spawn.column) + (spawn.value === 4 ? 1 : 0)];
  expect(listed.state).toEqual({ ...state, random: start.random });
});

test('an edge spawn may enter in the one cell of a line that is not a wall', () => {
  const walls = [1, 2].map((column) => ({ row: 0, column }));
  const game = create2048({ size: { rows: 2, columns: 3 }, walls, spawnPolicy: edgeSpawn({ 4: 1 }) });
  const outcomes = game.outcomes(game.fromBoard(parseBoard('. # # / . . 2')), 'left');
  expect(outcomes.map(({ state }) => state.board)).toEqual(['4 # # / 2 . .', '. # # / 2 . 4'].map(parseBoard));
});

test('a policy that answers with -0 gives a plain 0', () => {
  const spawnPolicy = { name: 'corner', spawn: () => ({ row: -0, column: -0, value: 2 }) };
  const game = create2048({ spawnPolicy });
  expect(game.step(game.fromBoard(topRows([2, 0, 0, 0])), 'right').spawn).toEqual({ row: 0, column: 0, value: 2 });
});
