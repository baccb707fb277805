// What a search trusts in a game that was made by spreading another.
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createTable, expectimax, mcts, perft, search, solve } from 'tilemerge/search';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from '../../expectations';
import { naive } from '../minimax/graphs';

const game = createBabylon();
const state = game.parse('Y Y W W G G');

test('an inherited compact form is left aside once a rule is replaced, but a compact of its own is trusted', () => {
  const legalMoves = vi.fn(game.legalMoves);
  solve({ ...game, legalMoves, compact: (root) => game.compact(root) }, state);
  expect(legalMoves).not.toHaveBeenCalled();
  solve({ ...game, legalMoves }, state);
  expect(legalMoves).toHaveBeenCalled();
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
  'an inherited key is not used once play adds a field: %s',
  (text) => {
    const start = game.parse(text);
    const { winner, value } = naive(scoring, start);
    expect(solve(scoring, start)).toMatchObject({ winner, payoff: value });
    const table = createTable();
    perft(scoring, start, 4, { table });
    expect(table.size).toBeLessThanOrEqual(1);
  },
);

test('a key of its own is used, and so is the inherited one while the state has no other fields', () => {
  const nodesOf = (derived) => solve(derived, state).nodes;
  const ownKey = (from) => `${game.key(from)} ${from.lead}`;
  expect(nodesOf({ ...scoring, key: ownKey })).toBeLessThan(nodesOf(scoring));
  const logging = { ...game, play: (from, move) => game.play(from, move) };
  expect(nodesOf(logging)).toBeLessThan(nodesOf({ ...logging, key: undefined }));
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

test('expectimax refuses inherited outcomes that a new play contradicts for any move', () => {
  const classic = create2048();
  const start = classic.start(1);
  const options = { depth: 1, evaluate: ({ score }) => score };
  const withBonus = (lucky) => (from, move) => {
    const next = classic.play(from, move);
    return move === lucky ? { ...next, score: next.score + 4 } : next;
  };
  const expected = expectimax(classic, start, options);
  const play = withBonus(classic.legalMoves(start)[1]);
  expectRefusal(
    () => expectimax({ ...classic, play }, start, options),
    'invalid-option',
    'game.play was replaced',
    'game.outcomes is wrong: replace outcomes too',
  );
  const outcomes = (from, move) => classic.outcomes(from, move);
  for (const changes of [{ play: withBonus('none') }, { play: undefined }, { play, outcomes }]) {
    expect(expectimax({ ...classic, ...changes }, start, options)).toEqual(expected);
  }
});
