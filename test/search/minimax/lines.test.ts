// An answer is played through the real game before it is given.
import { analyze, mcts, rankMoves, search, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';

/** Player 0 takes this many steps, and the game ends. */
const walk = (length, payoff = 1) => ({
  legalMoves: (at) => (at < length ? ['step'] : []),
  play: (at) => at + 1,
  turn: () => 0,
  payoff: () => payoff,
});
const standingIn = (game, real, decodeMove = (_, move) => move) => ({
  ...real,
  compact: () => ({ game, encode: (at) => at, decodeMove }),
});
const deepSearch = (game, state) => search(game, state, { depth: 9 });
const sample = (game, state) => mcts(game, state, { playouts: 5000 });

describe.each(Object.entries({ solve, whoWins, search: deepSearch }))('%s', (_, find) => {
  test.each([
    [walk(2), walk(3), '["step", "step"], but the game goes on after it.'],
    [walk(2), walk(1), '["step", "step"], but its last move is illegal (the game is over).'],
    [walk(1), { ...walk(1), whyIllegal: () => 'not today' }, '["step"], but its last move is illegal (not today).'],
    [
      walk(1),
      { ...walk(1), legalMoves: (at) => (at ? [] : ['hop']) },
      '["step"], but its last move is illegal ("step"',
    ],
    [walk(1), walk(1, 0), '["step"], but it ends otherwise, with payoff 0.'],
    [walk(1, 0), walk(1, -1), '["step"], but it ends otherwise, with payoff -1.'],
    [walk(1, -1), walk(1, 0), '["step"], but it ends otherwise, with payoff 0.'],
  ])('says how the line of a false compact form fails (%#)', (form, real, fault) => {
    expectRefusal(() => find(standingIn(form, real), 0), 'invalid-option', `the search found the line ${fault}`);
  });

  test('takes a move that is an instance of a class for the listed one with the same fields', () => {
    class Step {
      length = 1;
    }
    const real = { ...walk(1), legalMoves: (at) => (at ? [] : ['hop', new Step()]) };
    expect(
      find(
        standingIn(walk(1), real, () => new Step()),
        0,
      ).bestMove,
    ).toStrictEqual(new Step());
  });
});

test('a drawn line must end the game too, unless it stops at the depth of a search', () => {
  const game = standingIn(walk(2, 0), walk(3));
  for (const find of [solve, whoWins])
    expectRefusal(() => find(game, 0), 'invalid-option', 'the game goes on after it');
  expect(search(game, 0, { depth: 2 }).value).toBe(0);
});

test('a game ends where it has no move, whatever minPlies says', () => {
  expect(solve({ ...walk(2), minPlies: () => 1 }, 0)).toMatchObject({ winner: 0, plies: 2 });
});

test('a refusal names each promise that may be false', () => {
  const promises = { key: String, symmetricKey: String, maxPayoff: 1, minPlies: () => 0 };
  expectRefusal(
    () => solve({ ...standingIn(walk(1), walk(2)), ...promises }, 0),
    'invalid-option',
    'So game.key or game.symmetricKey or game.maxPayoff or game.minPlies or game.compact is not true of this game',
  );
});

test('a game that makes no promise and ends otherwise the second time is not pure', () => {
  let payoff = 0;
  expectRefusal(() => solve({ ...walk(1), payoff: () => ++payoff }, 0), 'invalid-option', 'So the game is not pure');
});

/** Each move ends the game, and wins but for `losing`. The key says that they are all alike. */
const alike = (losing) => ({
  legalMoves: (state) => (state === 'start' ? Array.from({ length: 300 }, (_, move) => move) : []),
  play: (_, move) => move,
  turn: () => 0,
  payoff: (move) => (move === losing ? -1 : 1),
  key: (state) => typeof state,
});

test.each(Object.entries({ analyze, rankMoves }))('%s plays the first 256 moves that share a key', (_, find) => {
  expectRefusal(() => find(alike(255), 'start'), 'invalid-option', 'game.key is not true');
  const { moves } = find(alike(256), 'start');
  expect(moves.map(({ move, payoff, value }) => [move, payoff ?? value])).toEqual(
    alike()
      .legalMoves('start')
      .map((move) => [move, 1]),
  );
});

describe.each([
  ['in another payoff', { end: -1 }, [solve, whoWins]],
  ['later', { end: ['later'], later: 1 }, [solve]],
])('a key that joins a win with a state that ends %s', (_, ending, finders) => {
  // The key takes "false" for "true". Player 1 holds out longest by the road.
  const graph = { root: ['true', 'road'], true: ['won'], won: 1, road: ['false'], false: ['end'], ...ending };
  const game = {
    legalMoves: (state) => (Array.isArray(graph[state]) ? graph[state] : []),
    play: (_, next) => next,
    turn: (state) => Number(state === 'root'),
    payoff: (state) => graph[state],
    key: (state) => (state === 'false' ? 'true' : state),
  };

  test.each(finders)('is found out (%#)', (find) =>
    expectRefusal(() => find(game, 'root'), 'invalid-option', '["road", "false", "end"', 'game.key is not true'),
  );
});

describe('mcts, which keeps no lines,', () => {
  test.each([
    ['a win of another size', walk(2), walk(2, 5)],
    ['a game that goes on', walk(2), walk(3, -1)],
  ])('takes a compact form for %s', (_, form, real) =>
    expect(sample(standingIn(form, real), 0).moves[0]).toMatchObject({ value: 1, proven: true }),
  );

  test('plays at most 1,000 moves of a compact form, once it has a proof', () => {
    /** The first move is a long way round to the end. */
    const orJump = (game, length) => ({
      ...game,
      legalMoves: (at) => (at === 0 ? ['step', 'jump'] : game.legalMoves(at)),
      play: (at, move) => (move === 'jump' ? length : at + 1),
    });
    const untrue = (length) => standingIn(orJump(walk(length), length), orJump(walk(length, -1), length));
    expectRefusal(() => sample(untrue(1000), 0), 'invalid-option', '["step", "step"', 'otherwise, with payoff -1');
    expect(sample(untrue(1001), 0).bestMove).toBe('jump');
    expect(mcts(standingIn(walk(50), walk(50, -1)), 0, { playouts: 1 }).moves[0].proven).toBe(false);
  });
});
