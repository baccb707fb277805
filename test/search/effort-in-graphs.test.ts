// Like effort.test.ts, but summed over many small games of every shape: extra turns, draws, cycles, chance, and states
// with hundreds of moves. Accept new counts with `npx vitest run effort -u`.
import { defaultRandomSource, drawFrom } from 'tilemerge';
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
  whoWins,
} from 'tilemerge/search';
import { expect, test } from 'vitest';
import { callsOf, forEach } from './calls';
import { fixedGraphGames } from './minimax/graphs';

const range = (length) => Array.from({ length }, (_, index) => index);

/** The calls to all these games, and the nodes and depths that `use` reports in one result or several. */
function effortIn(cases, use) {
  const totals = new Map();
  const add = (name, count) => totals.set(name, (totals.get(name) ?? 0) + count);
  cases.forEach((each, seed) => {
    const calls = callsOf(each.game, (game) => {
      for (const result of [use(game, each, seed)].flat())
        for (const name of ['nodes', 'depth', 'exact', 'playouts', 'kept', 'choice'])
          if (result[name] !== undefined) add(name, Number(result[name]));
    });
    for (const [, name, count] of calls.matchAll(/(\w+) (\d+)/g)) add(name, Number(count));
  });
  return [...totals]
    .sort()
    .map((total) => total.join(' '))
    .join(', ');
}
const effortsIn = (cases, uses) => forEach(uses, (use) => effortIn(cases, use));

/** Nodes with numbers as their names, whose moves may lead anywhere, back too. One in ten ends the game. */
function tangle(size, width, seed) {
  const random = drawFrom(defaultRandomSource, defaultRandomSource.start(`tangle ${seed}`));
  const nodes = range(size).map((id) => ({
    targets: id % 10 === 9 ? [] : range(width ?? 1 + random.integer(3)).map(() => random.integer(size)),
    turn: random.integer(2),
    worth: random.integer(9) - 4,
  }));
  const game = {
    legalMoves: (id) => nodes[id].targets,
    play: (_, next) => next,
    turn: (id) => nodes[id].turn,
    payoff: (id) => nodes[id].worth,
    key: (id) => id,
  };
  return { game, evaluate: game.payoff };
}

const graphs = fixedGraphGames(40).map(({ game, states }) => ({ game, start: states[0], states }));
const tangles = range(40).map((seed) => tangle(25, undefined, seed));
const guess = ({ id }) => ((id * 5) % 7) - 3;

test('exact answers', () => {
  const withTable =
    (maxEntries) =>
    (game, { states }) => {
      const table = createTable({ maxEntries });
      return [solve, whoWins, solve].map((solver, place) => solver(game, states[2 - place], { table }));
    };
  expect(
    effortsIn(graphs, {
      solve: (game, { start }) => solve(game, start),
      whoWins: (game, { start }) => whoWins(game, start),
      analyze: (game, { start }) => analyze(game, start),
      perft: (game, { start }) => ({ nodes: perft(game, start, 5, { table: createTable({ maxEntries: 12 }) }) }),
      'a kept table': withTable(1000),
      'a small table': withTable(12),
    }),
  ).toMatchSnapshot();
});

test.each(Object.entries({ search, rankMoves }))('%s', (_, find) => {
  const settings = {
    blind: { depth: 20 },
    evaluate: { depth: 5, evaluate: guess },
    seed: { depth: 6, evaluate: guess, seed: 1 },
    maxNodes: { maxNodes: 40, seed: 1 },
  };
  expect(
    forEach(settings, (options) => effortIn(graphs, (game, { start }) => find(game, start, options))),
  ).toMatchSnapshot();
  const repeating =
    (options) =>
    (game, { evaluate }) =>
      find(game, 0, { depth: 8, evaluate, ...options });
  expect(
    effortsIn(tangles, {
      cycles: repeating({}),
      repetition: repeating({ repetition: 'draw' }),
      previous: repeating({ repetition: 'draw', previous: [1, 2], seed: 1 }),
    }),
  ).toMatchSnapshot();
});

test('mcts, through a game with one tree', () => {
  const playing =
    (maxEntries, pliesPerTurn) =>
    (game, { start }, seed) => {
      const tree = createTree({ maxEntries });
      const results = [];
      for (let state = start, ply = 0; game.legalMoves(state).length > 0; ply++) {
        const moves = game.legalMoves(state);
        if (ply % pliesPerTurn === 0) {
          const result = mcts(game, state, { playouts: 25, seed, tree });
          results.push({ ...result, kept: tree.size, choice: moves.indexOf(result.bestMove) });
        }
        state = game.play(state, moves[seed % moves.length]);
      }
      return results;
    };
  const uses = { 'each ply': playing(1000, 1), 'each third': playing(1000, 3), 'a small tree': playing(12, 2) };
  expect(effortsIn(graphs, uses)).toMatchSnapshot();
});

test('a bot', () => {
  const moving =
    (level, hasEvaluate, history) =>
    (game, { evaluate }, seed) => ({
      choice: createBot(game, { level, evaluate: hasEvaluate ? evaluate : undefined }).move(0, seed, history),
    });
  const history = { repetition: 'draw', previous: [1, 2] };
  const uses = { blind: moving(1, false), evaluate: moving(1, true), repetition: moving(1, false, history) };
  expect(effortsIn(tangles, uses)).toMatchSnapshot();

  const wide = range(12).map((seed) => tangle(200, 10 + 15 * seed, seed));
  const endless = wide.map(({ game, evaluate }) => ({ game: { ...game, payoff: () => 0 }, evaluate }));
  expect(effortsIn(endless, uses)).toMatchSnapshot();
});

test('expectimax', () => {
  const gambles = tangles.map(({ game: { legalMoves, key }, evaluate }, index) => {
    // Half of them only go forward, and end at 9.
    const reached = (id, next) => (index % 2 ? next % 25 : Math.min(9, id + 1 + (next % 4)));
    const outcomes = (id, next) => [
      { state: reached(id, next), probability: 0.75 },
      { state: reached(id, next + id + 1), probability: 0.25 },
    ];
    return { game: { legalMoves, key, outcomes }, evaluate };
  });
  const settings = {
    depth: { depth: 4 },
    maxNodes: { maxNodes: 200 },
    'rare lines': { depth: 5, minProbability: 0.1 },
    'rare lines, deepening': { maxNodes: 400, minProbability: 0.25 },
  };
  const measure = (options) => effortIn(gambles, (game, { evaluate }) => expectimax(game, 0, { evaluate, ...options }));
  expect(forEach(settings, measure)).toMatchSnapshot();
});
