import fc from 'fast-check';
import { createBabylon } from 'tilemerge/babylon';
import { createTree, mcts, mctsAsync, whoWins } from 'tilemerge/search';
import { describe, expect, test, vi } from 'vitest';
import { connectFour, emptyPosition, parsePosition } from '../../../docs/examples/games/connect-four';
import { emptyBoard, ticTacToe } from '../../../docs/examples/games/tic-tac-toe';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { graphGames, naive } from '../minimax/graphs';

const resultOf = (game, state) => Math.sign(naive(game, state).value);
const totalVisits = ({ moves }) => moves.reduce((sum, { visits }) => sum + visits, 0);
const trees = () => fc.constantFrom(1, 5, 1000).map((maxEntries) => createTree({ maxEntries }));

test('what it proves is so, with extra turns and a tree that is kept from move to move', () => {
  fc.assert(
    fc.property(graphGames(), trees(), fc.integer({ min: 1, max: 60 }), fc.nat(), (graph, tree, playouts, seed) => {
      const { game } = graph;
      for (let [state] = graph.states; game.legalMoves(state).length > 0;) {
        const { moves, bestMove } = mcts(game, state, { playouts, seed, tree });
        expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(game.legalMoves(state)));
        expect(bestMove).toBe(moves[0].move);
        expect(tree.size).toBeLessThanOrEqual(tree.maxEntries + moves.length);
        for (const { move, value, proven } of moves) {
          if (proven) expect(value).toBe(resultOf(game, game.play(state, move)));
          else expect(Math.abs(value)).toBeLessThanOrEqual(1);
        }
        state = game.play(state, moves[seed % moves.length].move);
      }
    }),
    runs(400),
  );
});

test('however few the playouts, it takes a win in one and avoids a loss in one', () => {
  fc.assert(
    fc.property(graphGames(), trees(), fc.integer({ min: 1, max: 8 }), fc.nat(), (graph, tree, playouts, seed) => {
      const { game } = graph;
      const hasWon = (state, player) => naive(game, state, 0).winner === player;
      for (const state of graph.states.slice(0, 6).filter((state) => game.legalMoves(state).length > 0)) {
        const mover = game.turn(state);
        const children = game.legalMoves(state).map((move) => game.play(state, move));
        const loses = (child) => naive(game, child, 1).winner === 1 - mover;
        const chosen = game.play(state, mcts(game, state, { playouts, seed, tree }).bestMove);
        if (children.some((child) => hasWon(child, mover))) expect(hasWon(chosen, mover)).toBe(true);
        if (!children.every(loses)) expect(loses(chosen)).toBe(false);
      }
    }),
    runs(400),
  );
});

test('with enough playouts it plays a small game perfectly', () => {
  fc.assert(
    fc.property(graphGames(), fc.nat(), ({ game, states }, seed) => {
      const state = states.at(-10) ?? states[0];
      const { bestMove } = mcts(game, state, { playouts: 5000, seed });
      if (game.legalMoves(state).length === 0) expect(bestMove).toBeNull();
      else expect(resultOf(game, game.play(state, bestMove))).toBe(resultOf(game, state));
    }),
    runs(200),
  );
});

test('it stops once the result is proven', () => {
  const { moves, playouts } = mcts(connectFour, parsePosition('4455'), { playouts: 100_000 });
  expect(moves[0]).toMatchObject({ value: 1, proven: true });
  expect(playouts).toBeLessThan(2000);
});

test('its playouts tell a good opening from a poor one, for either player', () => {
  expect(mcts(connectFour, emptyPosition, { playouts: 5000 }).bestMove).toBe(3);
  expect(mcts(ticTacToe, 'X........', { playouts: 3000 }).bestMove).toBe(4);
});

test('the same seed gives the same result, also in the async form, and another seed another', async () => {
  const result = mcts(connectFour, emptyPosition, { playouts: 300, seed: 'a' });
  expect([result.playouts, totalVisits(result)]).toEqual([300, 300]);
  expect(await mctsAsync(connectFour, emptyPosition, { playouts: 300, seed: 'a' })).toEqual(result);
  expect(mcts(connectFour, emptyPosition, { playouts: 300, seed: 'b' })).not.toEqual(result);
});

test('a game without end counts as a draw', () => {
  const ring = { legalMoves: () => [1, 3], play: (cell, step) => (cell + step) % 4, turn: (cell) => cell % 2 };
  const { moves, playouts } = mcts({ ...ring, payoff: () => 1 }, 0, { playouts: 20 });
  expect([playouts, ...moves.map(({ value, proven }) => [value, proven])]).toEqual([20, [0, false], [0, false]]);
});

test('it searches Babylon in its compact form, with the results of the plain rules', () => {
  const game = createBabylon();
  const state = game.parse('Y Y Y W W G GG');
  const play = vi.fn(game.play);
  const { moves, nodes } = mcts({ ...game, play, compact: (root) => game.compact(root) }, state, { playouts: 5000 });
  // Each move is played once, and then one line to the end.
  expect(play.mock.calls.length).toBeLessThan(moves.length + state.stacks.length);
  expect(nodes).toBeGreaterThan(2 * moves.length);
  expect(moves[0].proven).toBe(true);
  for (const { move, value } of moves.filter(({ proven }) => proven)) {
    expect(value).toBe(resultOf(game, game.play(state, move)));
  }
});

/** A game as nested lists, in which a number is a payoff. A state is the path to a list, and the players take turns. */
function nested(tree) {
  const at = (path) => [...path].reduce((node, move) => node[move], tree);
  return {
    legalMoves: (path) => (Array.isArray(at(path)) ? [...at(path).keys()] : []),
    play: (path, move) => path + move,
    turn: (path) => path.length % 2,
    payoff: at,
  };
}
const after = (plies, end) => (plies === 0 ? end : [after(plies - 1, end)]);
const endless = { legalMoves: () => [0, 1], play: (ply) => ply + 1, turn: (ply) => ply % 2, payoff: () => 0 };

test.each([0, 1, 2, 3])('of proven moves, quick wins come first and quick losses last (seed %i)', (seed) => {
  const order = (...ends) => mcts(nested(ends), '', { playouts: 100, seed }).moves.map(({ move }) => move);
  expect(order(after(2, -1), -1, after(4, -1), after(1, -1))).toEqual([2, 0, 3, 1]);
  expect(order(-1, 1, 0)).toEqual([1, 2, 0]);
  expect(order(after(3, -5), after(3, 0))).toEqual([1, 0]);
});

test('a finished game has no move, and takes no playout', () => {
  const game = { ...ticTacToe, turn: () => expect.unreachable('nobody is to move') };
  expect(mcts(game, 'XXXOO....')).toEqual({ bestMove: null, moves: [], playouts: 0, nodes: 1 });
});

test('a move that is not proven has the mean of its playouts as its value', () => {
  const race = { ...endless, legalMoves: (ply) => (ply < 30 ? [0, 1] : []), payoff: () => -7 };
  const { moves } = mcts(race, 0, { playouts: 10 });
  expect(moves.map(({ visits, value, proven }) => [visits, value, proven])).toEqual(Array(2).fill([5, -1, false]));
});

test('moves with equal keys share their playouts, which are counted for the first', () => {
  const { moves } = mcts({ ...endless, key: (ply) => ply }, 0, { playouts: 3 });
  expect(moves.map(({ visits }) => visits)).toEqual([3, 0]);
});

test('a playout is given up after about 1,000 plies', () => {
  const endingAt = (last) => ({ ...endless, legalMoves: (ply) => (ply < last ? [0] : []), payoff: () => 1 });
  expect([1000, 1010].map((last) => mcts(endingAt(last), 0, { playouts: 1 }).moves[0].value)).toEqual([1, 0]);
});

test('with no limit but time, it stops once all moves but one are known to lose', () => {
  const game = {
    ...endless,
    legalMoves: (state) => (state === -1 ? [] : [0, 1]),
    play: (state, move) => (state === 0 && move === 0 ? -1 : state + 1),
    payoff: () => -1,
  };
  expect(mcts(game, 0, { timeMs: 60_000 })).toMatchObject({ bestMove: 1, playouts: 0 });
  expect(mcts(game, 0, { playouts: 5 })).toMatchObject({ bestMove: 1, playouts: 5 });
});

test('out of nodes before any playout, it still lists every move', () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { moves, playouts } = mcts(connectFour, emptyPosition, { maxNodes: 3 });
  clock.mockRestore();
  expect([playouts, new Set(moves.map(({ move }) => move)).size]).toEqual([0, 7]);
  for (const move of moves) expect(move).toMatchObject({ visits: 0, value: 0, proven: false });
});

describe('a tree', () => {
  test('starts empty, and keeps nothing of a game without keys', () => {
    const tree = createTree();
    expect([tree.size, tree.maxEntries]).toEqual([0, 2 ** 20]);
    const game = { ...connectFour, key: undefined };
    const search = () => totalVisits(mcts(game, emptyPosition, { playouts: 20, tree }));
    expect([search(), search()]).toEqual([20, 20]);
  });

  test('carries its playouts over two plies, but not to another game', () => {
    const tree = createTree();
    mcts(connectFour, emptyPosition, { playouts: 2000, tree });
    expect(totalVisits(mcts(connectFour, parsePosition('44'), { playouts: 10, tree }))).toBeGreaterThan(50);
    expect(totalVisits(mcts({ ...connectFour }, parsePosition('44'), { playouts: 10, tree }))).toBe(10);
  });

  test('carries its proofs through a game of Babylon', () => {
    const game = createBabylon();
    const tree = createTree();
    let proofs = 0;
    for (let state = game.start(); !game.isOver(state);) {
      const { bestMove, moves } = mcts(game, state, { playouts: 500, tree });
      state = game.play(state, bestMove);
      if (!moves[0].proven) continue;
      proofs++;
      expect(moves[0].value).toBe(1 - 2 * whoWins(game, state).winner);
    }
    expect(proofs).toBeGreaterThan(2);
  });

  test('stops growing when it is full, while the playouts go on', () => {
    const tree = createTree({ maxEntries: 100 });
    expect(mcts(connectFour, emptyPosition, { playouts: 2000, tree }).playouts).toBe(2000);
    expect(tree.size).toBeGreaterThan(90);
    expect(tree.size).toBeLessThanOrEqual(100);
  });
});

test.each([
  [() => mcts(ticTacToe, emptyBoard, { playouts: 0 }), 'playouts must be a whole number'],
  [() => mcts(ticTacToe, emptyBoard, { timeMs: -1 }), 'timeMs must be a number from 0'],
  [() => mcts(ticTacToe, emptyBoard, { seed: [] }), 'seed'],
  [() => mcts(ticTacToe, emptyBoard, { tree: {} }), 'a tree from createTree'],
  [() => mcts(ticTacToe, emptyBoard, { depth: 3 }), 'one of playouts'],
  [() => mcts({ ...ticTacToe, turn: () => 2 }, emptyBoard), 'game.turn must be 0 or 1'],
  [() => createTree({ size: 1 }), 'one of maxEntries'],
  [() => mcts(ticTacToe, emptyBoard, { tree: null }), 'tree must be a tree from createTree'],
  [() => createTree({ maxEntries: 0 }), 'maxEntries must be a whole number'],
])('a wrong option is refused (%#)', (call, message) => expectRefusal(call, 'invalid-option', message));

test('too large a tree, or a state with too many moves, is past the limit', () => {
  expectRefusal(() => createTree({ maxEntries: 2 ** 23 + 1 }), 'limit-exceeded', 'maxEntries');
  const wide = { ...ticTacToe, legalMoves: () => Array(2 ** 16 + 1).fill(0) };
  expectRefusal(() => mcts(wide, emptyBoard), 'limit-exceeded', 'at most 65536 moves');
  expect(mcts({ ...wide, legalMoves: () => Array(2 ** 16).fill(0) }, emptyBoard, { maxNodes: 1 }).bestMove).toBe(0);
});
