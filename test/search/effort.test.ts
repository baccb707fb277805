// Move ordering, pruning and the table change no answer, only the work that it takes. These counts are the same on every
// machine, so they notice a lost shortcut where a timed test could not. If a change moves them on purpose, check it with
// `npm run bench`, and accept the new counts with `npx vitest run effort -u`.
import { createBabylon } from 'tilemerge/babylon';
import {
  analyze,
  createBot,
  createTable,
  createTree,
  expectimax,
  mcts,
  perft,
  rankMoves,
  search,
  solve,
  solvePuzzle,
  whoWins,
} from 'tilemerge/search';
import { expect, test } from 'vitest';
import { connectFour, emptyPosition, evaluate, parsePosition } from '../../docs/examples/games/connect-four';
import { tunedConnectFour } from '../../docs/examples/games/connect-four-tuned';
import { createOthello } from '../../docs/examples/games/othello';
import { createPig, evaluate as leadInPig } from '../../docs/examples/games/pig';
import { ticTacToe } from '../../docs/examples/games/tic-tac-toe';
import { callsOf, forEach } from './calls';

const { legalMoves, play, turn, payoff, key } = connectFour;
const bare = { legalMoves, play, turn, payoff };
const { minPlies, movePriority } = tunedConnectFour;
const GAMES = {
  'no optional member': bare,
  key: { ...bare, key },
  maxPayoff: { ...bare, key, maxPayoff: 1 },
  minPlies: { ...bare, key, maxPayoff: 1, minPlies },
  movePriority: { ...bare, key, movePriority },
};
// The first player wins one of them, the second player another, and the third is a draw.
const ENDINGS = ['75616426251641222762615777154', '36361233723346645161211216275', '54376456553446455126663343322'].map(
  parsePosition,
);

test.each(Object.entries({ solve, whoWins, analyze }))('%s', (_, solver) => {
  const solveAll = (game) => ENDINGS.forEach((ending) => solver(game, ending));
  expect(forEach(GAMES, (game) => callsOf(game, solveAll))).toMatchSnapshot();
});

test.each(Object.entries({ search, rankMoves }))('%s', (_, find) => {
  const settings = {
    blind: {},
    evaluate: { evaluate },
    seed: { evaluate, seed: 1 },
    'a small table': { evaluate, table: createTable({ maxEntries: 50 }) },
    repetition: { evaluate, repetition: 'draw' },
  };
  const measure = (options) => callsOf(GAMES.key, (game) => find(game, parsePosition('445'), { depth: 5, ...options }));
  expect(forEach(settings, measure)).toMatchSnapshot();
});

test('payoffs of many sizes, symmetries and a compact form', () => {
  const othello = createOthello(4);
  const babylon = createBabylon({ tiles: { Y: 3, W: 3, G: 2 } });
  const questions = {
    Othello: [othello, othello.start],
    'Othello with maxPayoff': [{ ...othello, maxPayoff: 16 }, othello.start],
    'tic-tac-toe': [ticTacToe, '....X....'],
    Babylon: [babylon, babylon.start()],
  };
  const nodes = ([game, state]) =>
    [solve, analyze, search, rankMoves].map(
      (find) => find(game, state, find === search || find === rankMoves ? { depth: 30, seed: 1 } : {}).nodes,
    );
  expect(forEach(questions, nodes)).toMatchSnapshot();
});

test('a table that is kept, at several sizes', () => {
  const nodes = (maxEntries) => {
    const kept = createTable({ maxEntries });
    return [
      ...['X........', '.X.......', 'X........'].map((board) => solve(ticTacToe, board, { table: kept }).nodes),
      kept.size,
    ];
  };
  expect(forEach({ 10: 10, 40: 40, 1000: 1000 }, nodes)).toMatchSnapshot();
});

test('perft', () => {
  const measure = (options) => callsOf(GAMES.key, (game) => perft(game, emptyPosition, 5, options));
  expect(forEach({ 'no table': {}, 'a table': { table: createTable() } }, measure)).toMatchSnapshot();
});

test('expectimax', () => {
  const walk = {
    legalMoves: (at) => (Math.abs(at) < 4 ? [1, 2] : []),
    outcomes: (at, step) => [
      { state: at + step, probability: 0.75 },
      { state: at - step, probability: 0.25 },
      { state: 99, probability: 0 },
    ],
    key: (at) => at,
  };
  const settings = {
    depth: { depth: 6 },
    maxNodes: { maxNodes: 300 },
    minProbability: { depth: 6, minProbability: 1 / 16 },
  };
  const measure = (options) => callsOf(walk, (game) => expectimax(game, 0, { evaluate: (at) => at, ...options }));
  expect(forEach(settings, measure)).toMatchSnapshot();
});

test('mcts, through a game with one tree', () => {
  const tree = createTree({ maxEntries: 300 });
  const measure = (moves) => {
    const result = mcts(connectFour, parsePosition(moves), { playouts: 150, seed: 1, tree });
    return `${result.nodes} nodes, ${tree.size} kept, ${result.moves.map(({ move, visits }) => `${move}×${visits}`).join(' ')}`;
  };
  expect(
    forEach({ first: '4', again: '4', 'one ply on': '44', 'two more': '4455', elsewhere: '1' }, measure),
  ).toMatchSnapshot();
});

test.each(Object.entries({ 'with evaluate': evaluate, without: undefined }))('a bot, %s', (_, evaluate) => {
  const measure = (level) => {
    const seeds = Array.from({ length: [30, 12, 4, 1][level - 1] }, (_, seed) => seed);
    let moves;
    const calls = callsOf(GAMES.key, (game) => {
      moves = seeds.map((seed) => createBot(game, { level, evaluate }).move(parsePosition('4'), seed));
    });
    return `${moves.join('')} after ${calls}`;
  };
  expect(forEach({ 'level 1': 1, 'level 2': 2, 'level 3': 3, 'level 4': 4 }, measure)).toMatchSnapshot();
});

test('solve, where it turns to quick wins', () => {
  const measure = (moves) => solve(connectFour, parsePosition(moves)).nodes;
  expect(forEach({ near: '4455', further: '5554224333234511' }, measure)).toMatchSnapshot();
});

const pig = createPig(30);
const pigForPoints = { ...pig, payoff: undefined, payoffs: ({ scores }) => scores };
const ahead = { ...pig.start(), scores: [9, 4], atStake: 11 };

test('mcts with dice', () => {
  const measure = ([game, maxEntries]) => {
    const tree = createTree({ maxEntries });
    const searches = [ahead, { ...ahead, atStake: 14 }].map((state) => mcts(game, state, { playouts: 150, tree }));
    const moves = searches.flatMap(({ moves }) =>
      moves.map(({ move, visits, value }) => `${move}×${visits} ${value.toFixed(3)}`),
    );
    return `${searches.map(({ nodes }) => nodes)} nodes, ${tree.size} kept, ${moves.join(' ')}`;
  };
  const cases = {
    pig: [pig],
    'for points': [pigForPoints],
    'a small tree': [pig, 60],
    bounded: [{ ...pig, maxPayoff: 1 }],
  };
  expect(forEach(cases, measure)).toMatchSnapshot();
});

test('a bot with dice', () => {
  const measure = ([game, level, evaluate]) => {
    let moves;
    const calls = callsOf(game, (counted) => {
      const bot = createBot(counted, { level, evaluate });
      moves = Array.from({ length: 12 }, (_, more) => bot.move({ ...ahead, atStake: 7 + more }, more)[0]);
    });
    return `${moves.join('')} after ${calls}`;
  };
  const cases = {
    'level 1': [pig, 1, leadInPig],
    'level 3': [pig, 3, leadInPig],
    'level 2, without evaluate': [pig, 2],
    'level 3, for points': [pigForPoints, 3, ({ scores }) => scores],
  };
  expect(forEach(cases, measure)).toMatchSnapshot();
});

test('solvePuzzle', () => {
  const counting = { legalMoves: () => [1, 2], play: (sum, move) => (move === 1 ? sum + 1 : 2 * sum) };
  const measure = (estimate) => solvePuzzle(counting, 1, { goal: (sum) => sum === 500, estimate }).nodes;
  const guided = (sum) => (sum > 500 ? Infinity : Math.log2(500 / sum));
  expect(forEach({ 'breadth first': undefined, guided }, measure)).toMatchSnapshot();
});
