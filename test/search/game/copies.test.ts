// What a search trusts in a game that was made by spreading another.
import { asDuel, create2048, parseBoard } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createTable, expectimax, mcts, perft, search, solve, whoWins } from 'tilemerge/search';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from '../../expectations';
import { naive } from '../minimax/graphs';

const game = createBabylon();
const state = game.parse('Y Y W W G G');

test('an inherited compact form is left aside once a rule is replaced, but a compact of its own is trusted', () => {
  const legalMoves = (from) => game.legalMoves(from);
  const { nodes } = solve(game, state);
  expect(solve({ ...game, legalMoves, compact: (root) => game.compact(root) }, state).nodes).toBe(nodes);
  expect(solve({ ...game, legalMoves }, state).nodes).toBeGreaterThan(2 * nodes);
});

/** Each player scores the height of every stack that they lift, so equal stacks no longer make equal states. */
const scoring = {
  ...game,
  play: (from, move) => ({
    ...game.play(from, move),
    lead: (from.lead ?? 0) + (from.turn === 0 ? 1 : -1) * from.stacks[move.from].height,
  }),
  payoff: ({ lead }) => lead,
};

test.each(['Y Y Y Y Y', 'Y Y Y W W', 'Y Y W W G G'])(
  'an inherited key is not used once play is replaced: %s',
  (text) => {
    const start = game.parse(text);
    const { winner, value } = naive(scoring, start);
    expect(solve(scoring, start)).toMatchObject({ winner, payoff: value });
    const table = createTable();
    perft(scoring, start, 4, { table });
    expect(table.size).toBe(0);
  },
);

test('a key of its own is used, and so is the inherited one while play is the same', () => {
  const nodesOf = (copy) => solve(copy, state).nodes;
  const ownKey = (from) => `${game.key(from)} ${from.lead}`;
  expect(nodesOf({ ...scoring, key: ownKey })).toBeLessThan(nodesOf(scoring));
  const misere = { ...game, payoff: (from) => 0 - game.payoff(from) };
  expect(nodesOf(misere)).toBeLessThan(nodesOf({ ...misere, key: undefined }));
});

test.each([
  ['a corner', ({ board }) => (board[0][0] >= 8 ? 1 : -1)],
  ['the score', ({ score }) => (score % 8 === 0 ? 1 : -1)],
  ['more than the largest payoff', ({ score }) => score - 20],
])("the duel's keys and largest payoff do not mislead a copy whose payoff goes by %s", (_, payoff) => {
  const small = create2048({ size: 2, target: 16 });
  const duel = asDuel(small);
  const start = duel.start(small.fromBoard(parseBoard('2 . / 2 .')));
  const { legalMoves, play, turn } = duel;
  const { winner, payoff: value } = solve({ legalMoves, play, turn, payoff }, start);
  expect(whoWins({ ...duel, payoff }, start).winner).toBe(winner);
  expect(solve({ ...duel, payoff }, start)).toMatchObject({ winner, payoff: value });
});

test('a repetition cannot be told by a key that leaves a field out', () => {
  expectRefusal(() => search(scoring, state, { depth: 2, repetition: 'draw' }), 'invalid-option', 'the whole state');
});

test.each([
  [{}, ['compact']],
  [{ symmetry: false }, []],
  [{ evaluate: () => 0 }, []],
  [{ evaluate: () => 0, symmetry: true }, ['symmetricKey']],
  [{ repetition: 'draw', symmetry: true }, []],
])('search with %o takes the shortcuts %j', (options, expected) => {
  const shortcuts = { compact: vi.fn((root) => game.compact(root)), symmetricKey: vi.fn(game.symmetricKey) };
  search({ ...game, ...shortcuts }, state, { depth: 2, ...options });
  expect(Object.keys(shortcuts).filter((name) => shortcuts[name].mock.calls.length > 0)).toEqual(expected);
});

test('mcts uses the symmetric key of a game that has no compact form', () => {
  const symmetricKey = vi.fn(game.symmetricKey);
  mcts({ ...game, symmetricKey, compact: undefined }, state, { playouts: 1 });
  expect(symmetricKey).toHaveBeenCalled();
});

test('expectimax takes the outcomes of a copy that has replaced play, if they are its own', () => {
  const classic = create2048();
  const start = classic.start(1);
  const options = { depth: 1, evaluate: ({ score }) => score };
  const wrapped = { ...classic, play: (from, move) => classic.play(from, move) };
  expectRefusal(() => expectimax(wrapped, start, options), 'invalid-option', 'game.play was replaced', 'outcomes too');
  const outcomes = (from, move) => classic.outcomes(from, move);
  expect(expectimax({ ...wrapped, outcomes }, start, options)).toEqual(expectimax(classic, start, options));
});
