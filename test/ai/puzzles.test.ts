// The players in games that are about a goal, a number of moves or another shape of board.
import fc from 'fast-check';
import { create2048, cube, hexagon, parseBoard, scoreGoal } from 'tilemerge/2048';
import {
  createExactPlayer,
  createExpectimaxPlayer,
  loadNetwork,
  reviewGame,
  saveNetwork,
  simulate,
  trainNetwork,
} from 'tilemerge/ai';
import { describe, expect, test } from 'vitest';
import { meddle } from '../2048/variants/catalog';
import { cancel, mixes } from '../2048/variants/mixes';
import { expectRefusal } from '../expectations';
import { runs, slowTest } from '../runs';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function follow(game, { bestMove }, start, most) {
  let state = start;
  for (let moves = 0; moves < most && !state.won && !state.over; moves++) state = game.play(state, bestMove(state));
  return state;
}

/** Chances by value iteration over all the states that `outcomes` reach, or `null` if there are too many. */
function iteratedChance(game, start) {
  const keyOf = ({ board, won, memory, powerUps }) => JSON.stringify([board, won, memory, powerUps]);
  const nodes = new Map([[keyOf(start), { state: start }]]);
  const nodeOf = (state) => nodes.get(keyOf(state)) ?? nodes.set(keyOf(state), { state }).get(keyOf(state));
  for (const node of nodes.values()) {
    if (nodes.size > 600) return null;
    node.chance = Number(node.state.won);
    node.moves = (node.state.won ? [] : game.legalMoves(node.state)).map((move) =>
      game.outcomes(node.state, move).map(({ state, probability }) => [nodeOf(state), probability]),
    );
  }
  for (let gain = 1; gain > 1e-13;) {
    gain = 0;
    for (const node of nodes.values()) {
      const after = node.moves.map((ways) => ways.reduce((sum, [next, odds]) => sum + odds * next.chance, 0));
      const best = Math.max(node.chance, ...after);
      [gain, node.chance] = [Math.max(gain, best - node.chance), best];
    }
  }
  return nodeOf(start).chance;
}

describe('where a board can come back', () => {
  const game = create2048({ size: 3, target: 16, spawnsPerMove: 0 });
  const level = game.fromBoard(parseBoard('2 . 8 / . 4 . / . . 2'));

  test.each([createExactPlayer, createExpectimaxPlayer])(
    'a player wins, and does not go round in circles: %#',
    (create) => expect(follow(game, create(game), level, 12).won).toBe(true),
  );

  test('the exact player says whether a level can be won', () => {
    const { analyze } = createExactPlayer(game);
    expect(
      [level, game.fromBoard(parseBoard('2 . 8 / . 4 . / . . .'))].map((state) => analyze(state).probability),
    ).toEqual([1, 0]);
  });

  slowTest('the exact player agrees with value iteration', () => {
    const none = fc.constant(undefined);
    const cyclic = mixes({
      ...{ maxMoves: none, goal: none, scoreRule: none, spawnPolicy: none, target: fc.constant(8) },
      spawnsPerMove: fc.constantFrom(0, { 0: 1, 1: 2 }, { 0: 1, 3: 1 }),
    });
    let open = 0;
    fc.assert(
      fc.property(cyclic, ({ game, start }) => {
        const chance = iteratedChance(game, start);
        fc.pre(chance !== null);
        expect(createExactPlayer(game).analyze(start).probability).toBeCloseTo(chance, 8);
        open += Number(chance > 1e-6 && chance < 1 - 1e-6);
      }),
      runs(120),
    );
    expect(open).toBeGreaterThan(5);
  });

  const decay = {
    name: 'decay',
    apply: (board, { merges }) =>
      board.map((cells) => cells.map((tile) => (tile >= 8 && !merges[0] ? tile / 2 : tile))),
  };

  test('the exact player lists each board once, however many rounds its odds take to settle', () => {
    const decaying = create2048({ size: 2, target: 16, effectRule: decay });
    const start = decaying.start(1);
    const { probability } = createExactPlayer(decaying, { maxNodes: 5000 }).analyze(start);
    expect(probability).toBeCloseTo(iteratedChance(decaying, start), 8);
  });

  test('it counts those boards towards maxBytes', () => {
    const decaying = create2048({ size: 3, target: 32, effectRule: decay });
    expectRefusal(
      () => createExactPlayer(decaying, { maxBytes: 1e6 }).startProbability(),
      'limit-exceeded',
      'maxBytes',
    );
  });

  test('simulate asks for a limit of moves', () => {
    expectRefusal(() => simulate(game), 'invalid-option', 'give maxMoves');
    expect(simulate(game, { games: 1, maxMoves: 3 }).moves).toEqual([3]);
  });

  test('the exact player solves tiles that cancel each other', () => {
    const cancelling = create2048({ size: 2, target: 4, effectRule: cancel });
    const start = cancelling.fromBoard(parseBoard('2 . / . .'));
    expect(createExactPlayer(cancelling).analyze(start).probability).toBeCloseTo(iteratedChance(cancelling, start), 9);
  });
});

slowTest('the expectimax player gives away less than a tenth of its chance in a race for points', () => {
  const game = create2048({ size: 3, goal: scoreGoal(40), maxMoves: 8 });
  const [player, exact] = [createExpectimaxPlayer(game), createExactPlayer(game)];
  const given = Array.from({ length: 10 }, (_, seed) => {
    let loss = 0;
    for (let state = game.start(seed); !state.won && !state.over;) {
      const [{ probability, values }, move] = [exact.analyze(state), player.bestMove(state)];
      loss += probability - values[move];
      state = game.play(state, move);
    }
    return loss;
  });
  expect(exact.startProbability()).toSatisfy((chance) => chance > 0.2 && chance < 0.9);
  expect(mean(given)).toBeLessThan(0.1);
});

test.each([2, 3, 9])('the default player looks past %i spawns', (spawnsPerMove) => {
  const game = create2048({ size: 5, spawnsPerMove, maxMoves: 2, goal: scoreGoal(64) });
  const state = game.fromBoard(parseBoard('. . . 4 32 / 8 32 . . . / . . . . . / . . . . . / 8 . . . .'));
  const { depth, bestMove } = createExpectimaxPlayer(game).analyze(state);
  expect([depth > 1, bestMove]).toEqual([true, 'left']);
});

test('its sample of the spawns gives nearly the values of them all', () => {
  const game = create2048({ spawnsPerMove: 3 });
  const state = game.fromBoard(parseBoard('2 4 8 16 / 2 . . 4 / 8 . . . / . . . .'));
  const evaluate = (board) => board.flat().reduce((sum, tile) => sum + tile + Number(tile === 0), 0);
  const [sampled, whole] = [undefined, 0].map((minProbability) =>
    createExpectimaxPlayer(game, { depth: 2, evaluate, minProbability }).analyze(state),
  );
  expect(sampled.nodes).toBeLessThan(whole.nodes / 20);
  for (const move of game.legalMoves(state))
    expect(Math.abs(sampled.values[move] - whole.values[move])).toBeLessThan(1);
});

test('a random game ends when its moves run out', () => {
  expect(simulate(create2048({ spawnsPerMove: 0, maxMoves: 7 }), { games: 3 }).moves).toEqual([7, 7, 7]);
});

describe('a network', () => {
  test.each([
    ['a hexagon', { geometry: hexagon(2) }],
    ['a cube with two spawns', { geometry: cube(2), spawnsPerMove: 2 }],
    ['an effect and a move limit', { size: 3, effectRule: meddle, maxMoves: 300 }],
  ])('learns %s, and reviews a game there', (_, options) => {
    const game = create2048(options);
    const network = loadNetwork(game, saveNetwork(trainNetwork(game, { moves: 100_000, seed: 1 })));
    const policy = createExpectimaxPlayer(game, { network, depth: 2 });
    const scoreOf = (policy) => mean(simulate(game, { games: 100, policy }).scores);
    expect(scoreOf(policy)).toBeGreaterThan(2 * scoreOf('random'));
    const start = game.start(1);
    const { moves } = reviewGame(game, { start, moves: [policy.bestMove(start)] }, { network });
    expect(game.directions).toContain(moves[0].best);
  });

  test('serves any goal, but only its own geometry', () => {
    const bytes = saveNetwork(trainNetwork(create2048({ geometry: hexagon(2) }), { moves: 100 }));
    expect(loadNetwork(create2048({ geometry: hexagon(2), goal: scoreGoal(9) }), bytes).moves).toBe(100);
    const { size, walls } = create2048({ geometry: hexagon(2) }).options;
    expectRefusal(() => loadNetwork(create2048({ size, walls }), bytes), 'invalid-save', 'geometry');
  });

  test('is refused a game that never has to end', () =>
    expectRefusal(() => trainNetwork(create2048({ spawnsPerMove: 0 }), { moves: 1 }), 'invalid-option', 'maxMoves'));
});
