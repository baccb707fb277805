// Random mixes of all the options, on boards that are small enough for a naive search.
import fc from 'fast-check';
import {
  bagSpawn,
  create2048,
  cube,
  diagonalGrid,
  edgeSpawn,
  hexagon,
  oneStepSlide,
  scoreGoal,
  threesScore,
  withPowerUps,
} from 'tilemerge/2048';
import { bomb, cornerGoal, hook, meddle, risingSpawn, squareScore } from './catalog';

/** Two 4s cancel each other. */
export const cancel = {
  name: 'cancel',
  apply: (board, { merges }) =>
    board.map((cells, row) =>
      cells.map((tile, column) =>
        merges.some((at) => at.value === 8 && at.row === row && at.column === column) ? 0 : tile,
      ),
    ),
};

/** A spawn can spoil it, and a removal reach it. */
export const aloneGoal = {
  name: 'alone',
  reached: ({ board, score }) => score > 0 && board.flat().filter((tile) => tile > 0).length <= 2,
};

const maybe = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const cellsOf = (rows, columns) =>
  Array.from({ length: rows * columns }, (_, cell) => ({ row: Math.floor(cell / columns), column: cell % columns }));

/** Lines through any cells in any order, so that most have no symmetry at all. */
const anyGeometry = fc
  .array(fc.tuple(fc.shuffledSubarray(cellsOf(2, 3), { minLength: 3 }), fc.integer({ min: 1, max: 3 })), {
    minLength: 1,
    maxLength: 5,
  })
  .map((directions) => ({
    name: 'any',
    size: { rows: 2, columns: 3 },
    lines: Object.fromEntries(
      directions.map(([cells, cut], index) => [`way ${index}`, [cells.slice(0, cut), cells.slice(cut)]]),
    ),
  }));

export const shapes = fc.oneof(
  fc.constantFrom(
    { size: 2 },
    { size: { rows: 2, columns: 3 } },
    { geometry: hexagon(2), walls: [{ row: 0, column: 0 }] },
    { geometry: hexagon(2), walls: [{ row: 1, column: 1 }] },
    { geometry: cube(2), walls: cellsOf(1, 2) },
    { geometry: diagonalGrid(2) },
    { geometry: hook(2, 3) },
  ),
  anyGeometry.map((geometry) => ({ geometry })),
);

/** Each has a `game` and a `start`. `changes` are further arbitraries for options. */
export function mixes(changes = {}) {
  const options = fc.record({
    target: fc.constantFrom(8, 16),
    afterWin: maybe('stop'),
    startTiles: fc.constantFrom(2, 3),
    spawnsPerMove: maybe(0, 2, 9, { 0: 1, 1: 2 }, { 1: 3, 2: 2 }, { 0: 1, 3: 1, 7: 1 }),
    goal: maybe(scoreGoal(12), cornerGoal, aloneGoal),
    maxMoves: fc.integer({ min: 1, max: 3 }),
    effectRule: maybe(bomb, cancel, meddle),
    slideRule: maybe(oneStepSlide),
    scoreRule: maybe(squareScore, threesScore, {
      name: 'largest',
      scoreBoard: (board) => Math.max(0, ...board.flat()),
    }),
    spawnPolicy: maybe(edgeSpawn(), bagSpawn({ tiles: { 2: 1, 4: 1 }, entry: 'behind' }), risingSpawn),
    ...changes,
  });
  const powerUps = fc.option(fc.constantFrom({ remove: 1 }, { swap: 1 }), { nil: undefined, freq: 2 });
  return fc.tuple(shapes, options, powerUps, fc.nat(999)).map(([board, rest, counts, seed]) => {
    const base = create2048({ ...board, ...rest });
    const game = counts ? withPowerUps(base, counts) : base;
    return { game, start: game.start(seed), [fc.toStringMethod]: () => JSON.stringify([game.description, seed]) };
  });
}

/** The chance of a win after each legal move, by a search over `outcomes` that knows nothing else. */
export function naiveChances(game) {
  const known = new Map();
  const after = (state, move) =>
    game.outcomes(state, move).reduce((sum, next) => sum + next.probability * chance(next.state), 0);
  function chance(state) {
    const key = JSON.stringify(state);
    if (!known.has(key))
      known.set(key, state.won ? 1 : Math.max(0, ...game.legalMoves(state).map((move) => after(state, move))));
    return known.get(key);
  }
  return { chance, after };
}
