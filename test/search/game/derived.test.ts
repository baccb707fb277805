// What a search trusts in a game that was made by spreading another.
import { createBabylon } from 'tilemerge/babylon';
import { createTable, perft, search, solve } from 'tilemerge/search';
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
