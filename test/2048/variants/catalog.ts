// Every variant of 2048, alone and combined, for the tests that run all of them through everything.
import {
  asDuel,
  bagSpawn,
  create2048,
  cube,
  diagonalGrid,
  edgeSpawn,
  fullSlide,
  hexagon,
  oneStepSlide,
  presets,
  scoreGoal,
  threesScore,
  withPowerUps,
} from 'tilemerge/2048';

/** Tiles of 16 or more are too heavy to slide. */
export const heavySlide = {
  name: 'heavy',
  slide(line, merge) {
    const starts = [...line.keys()].filter((place) => place === 0 || line[place] >= 16);
    const parts = starts.map((start, index) => fullSlide.slide(line.slice(start, starts[index + 1]), merge));
    return {
      tiles: parts.flatMap(({ tiles }) => tiles),
      destinations: parts.flatMap(({ destinations }, index) => destinations.map((end) => starts[index] + end)),
    };
  },
};

/** A line of three or more tiles collapses into its largest tile plus one, so merges are unequal, wide and lossy. */
export const collapseSlide = {
  name: 'collapse',
  slide(line) {
    if (line.filter(Boolean).length < 3) return fullSlide.slide(line, () => null);
    return {
      tiles: line.map((_, place) => (place === 0 ? Math.max(...line) + 1 : 0)),
      destinations: line.map(() => 0),
    };
  },
};

export const squareScore = { name: 'square', scoreMerge: (tile) => tile * tile };

/** Fours get likelier with the score, never come twice running, and enter behind the first line that moved. */
export const risingSpawn = {
  name: 'rising',
  startMemory: (_, random) => 2 + 2 * random.integer(2),
  isMemory: (memory) => memory === 2 || memory === 4,
  upcoming: (last) => (last === 4 ? [2] : [2, 4]),
  outcomes({ board, score, movedLines, memory }) {
    const empty = board.flatMap((cells, row) => cells.flatMap((tile, column) => (tile ? [] : [{ row, column }])));
    const cell = movedLines.map(({ last }) => last).find(({ row, column }) => board[row][column] === 0) ?? empty[0];
    const fours = memory === 4 ? 0 : score >= 8 ? 0.75 : 0.25;
    return [2, 4].map((value) => ({ ...cell, value, memory: value, probability: value === 4 ? fours : 1 - fours }));
  },
  spawn(context, random) {
    const [two, four] = risingSpawn.outcomes(context);
    return random.fraction() < four.probability ? four : two;
  },
};

/** A merge of 16 or more clears the cells beside it in its row. */
export const bomb = {
  name: 'bomb',
  apply: (board, { merges }) =>
    board.map((cells, row) =>
      cells.map((tile, column) =>
        tile > 0 && merges.some((at) => at.value >= 16 && at.row === row && Math.abs(at.column - column) === 1)
          ? 0
          : tile,
      ),
    ),
};

/** A move to the left doubles the first tile, and any other fills the first gap, which may be the last. */
export const meddle = {
  name: 'meddle',
  apply(board, { direction }) {
    const cell = board.flat().findIndex((tile) => (direction === 'left' ? tile > 0 && tile < 16 : tile === 0));
    return board.map((cells, row) =>
      cells.map((tile, column) => (row * cells.length + column === cell ? 2 * tile || 2 : tile)),
    );
  },
};

/** It can come and go, and tells a board from its mirror image. */
export const cornerGoal = { name: 'corner', reached: ({ board }) => board[0][0] === 8 };

const around = (rows, columns) => [
  ...Array.from({ length: columns }, (_, column) => ({ row: 0, column })),
  ...Array.from({ length: rows - 1 }, (_, row) => ({ row: row + 1, column: columns - 1 })),
  ...Array.from({ length: columns - 1 }, (_, back) => ({ row: rows - 1, column: columns - 2 - back })),
];

/** A bent line along three edges, either way, and a direction that has only the first column. */
export const hook = (rows, columns) => ({
  name: 'hook',
  size: { rows, columns },
  lines: {
    Back: [around(rows, columns)],
    forth: [around(rows, columns).reverse()],
    left: [Array.from({ length: rows }, (_, row) => ({ row, column: 0 }))],
  },
});

const walls = [
  { row: 1, column: 1 },
  { row: 0, column: 3 },
];
const powerUps = { remove: 1, swap: 1 };

/** `tiny` changes the options to a game that can be solved by brute force. */
export const catalog = [
  { name: 'one step', options: { slideRule: oneStepSlide } },
  { name: 'threes', options: presets.threes, tiny: { startTiles: 2, target: 6 } },
  { name: 'triples', options: presets.triples, tiny: { size: { rows: 2, columns: 3 }, target: 27 } },
  { name: 'walls', options: { walls } },
  {
    name: 'walls on 5×6, with edge spawns',
    options: { size: { rows: 5, columns: 6 }, walls, spawnPolicy: edgeSpawn() },
  },
  { name: 'a score of the board', options: { scoreRule: threesScore } },
  { name: 'a bag', options: { spawnPolicy: bagSpawn({ tiles: { 2: 2, 4: 1 } }) } },
  { name: 'a slide rule of our own', options: { slideRule: heavySlide }, tiny: { target: 32 } },
  {
    name: 'wide and lossy merges',
    options: { slideRule: collapseSlide, target: 6 },
    tiny: { size: { rows: 2, columns: 3 }, target: 5 },
  },
  { name: 'a score rule and a policy of our own', options: { scoreRule: squareScore, spawnPolicy: risingSpawn } },
  { name: 'threes with walls', options: { ...presets.threes, walls }, tiny: { startTiles: 2, target: 6 } },
  { name: 'triples with walls', options: { ...presets.triples, walls }, tiny: { target: 27 } },
  { name: 'power-ups', options: { size: 3 }, powerUps, tiny: { target: 32 } },
  {
    name: 'threes with walls and power-ups',
    options: { ...presets.threes, walls },
    powerUps,
    tiny: { size: 2, walls: [], startTiles: 2, target: 6 },
  },
  {
    name: 'triples with swaps, stopping at the win',
    options: { ...presets.triples, target: 27, afterWin: 'stop' },
    powerUps: { swap: 2 },
    tiny: { size: { rows: 2, columns: 3 }, target: 27 },
  },
  { name: 'a hexagon', options: { geometry: hexagon(3) }, tiny: { size: undefined, geometry: hexagon(2), target: 8 } },
  {
    name: 'a cube, with a second spawn by chance',
    options: { geometry: cube(2), spawnsPerMove: { 1: 3, 2: 2 } },
    tiny: { size: undefined, maxMoves: 2, target: 8 },
  },
  {
    name: 'diagonals, with walls and edge spawns',
    options: { geometry: diagonalGrid(4), walls, spawnPolicy: edgeSpawn() },
    tiny: { geometry: diagonalGrid({ rows: 2, columns: 3 }), target: 8 },
  },
  { name: 'bent lines', options: { geometry: hook(3, 4) }, tiny: { geometry: hook(2, 2) } },
  {
    name: 'threes on a hexagon, with two spawns',
    options: { ...presets.threes, geometry: hexagon(3), spawnsPerMove: 2, startTiles: 14 },
    tiny: { size: undefined, geometry: diagonalGrid(2), startTiles: 2, target: 6 },
  },
  { name: 'a score to reach in time', options: { goal: scoreGoal(40), maxMoves: 25 }, tiny: { maxMoves: 9 } },
  { name: 'a bomb', options: { effectRule: bomb }, tiny: { target: 32, maxMoves: 14 } },
  {
    name: 'an effect that fills the board, under a score of the board',
    options: {
      size: 3,
      effectRule: meddle,
      scoreRule: threesScore,
      spawnsPerMove: { 0: 1, 1: 1, 9: 1 },
      spawnPolicy: risingSpawn,
    },
    tiny: { maxMoves: 4 },
  },
  {
    name: 'a puzzle without spawns, with power-ups',
    options: { size: 3, startTiles: 7, spawnsPerMove: 0, goal: cornerGoal, maxMoves: 20 },
    powerUps,
    tiny: { startTiles: 3, maxMoves: 4 },
  },
];

export function gameOf({ options, powerUps }, changes = {}) {
  const game = create2048({ ...options, ...changes });
  return powerUps ? withPowerUps(game, powerUps) : game;
}

export function tinyGameOf(variant) {
  const shape = variant.options.walls ? { size: { rows: 2, columns: 3 }, walls: [{ row: 0, column: 2 }] } : { size: 2 };
  return gameOf(variant, { ...shape, target: 16, afterWin: 'stop', ...variant.tiny });
}

export const duelOf = (variant) => asDuel(tinyGameOf(variant));

/** The strategies that a program has to hand to `rebuild2048`. */
export function ownStrategies({ options }) {
  const own = [heavySlide, collapseSlide, squareScore, risingSpawn, bomb, meddle, cornerGoal];
  return Object.fromEntries(Object.entries(options).filter(([, value]) => own.includes(value)));
}

/** A game that mostly slides, and now and then takes the last move listed, which is a power-up if there is one. */
export function playThrough(game, start, count = 80) {
  const [states, moves] = [[start], []];
  for (let legal; moves.length < count && (legal = game.legalMoves(states.at(-1))).length > 0;) {
    const slides = legal.filter((move) => typeof move === 'string');
    const choices = moves.length % 9 === 5 || slides.length === 0 ? [legal.at(-1)] : slides;
    moves.push(choices[(moves.length * moves.length + (moves.length >> 1)) % choices.length]);
    states.push(game.play(states.at(-1), moves.at(-1)));
  }
  return { states, moves };
}
