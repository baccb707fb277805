import fc from 'fast-check';
import { createBot, createTable, rankMoves, search } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { naive, tableSizes } from './graphs';

/** Small graphs that are full of cycles and transpositions. A state is the number of a node. */
const cyclicGames = () =>
  fc
    .array(
      fc.record({
        turn: fc.constantFrom(0, 1),
        targets: fc.array(fc.nat(100), { minLength: 1, maxLength: 3 }),
        payoff: fc.constantFrom(...Array(12).fill(null), -2, -1, 0, 1, 2),
        guess: fc.integer({ min: -4, max: 4 }),
      }),
      { minLength: 3, maxLength: 10, size: 'max' },
    )
    .map((nodes) => ({
      size: nodes.length,
      evaluate: (id) => nodes[id].guess,
      game: {
        legalMoves: (id) => (nodes[id].payoff === null ? nodes[id].targets.map((next) => next % nodes.length) : []),
        play: (_, next) => next,
        turn: (id) => nodes[id].turn,
        payoff: (id) => nodes[id].payoff,
        key: (id) => id,
      },
    }));

/** The same game with its history in the state, where a repetition is an ending like any other. */
function withHistory(game) {
  const isDrawn = ({ id, seen, isRoot }) => !isRoot && seen.includes(id) && game.legalMoves(id).length > 0;
  return {
    legalMoves: (state) => (isDrawn(state) ? [] : game.legalMoves(state.id)),
    play: ({ id, seen }, move) => ({ id: game.play(id, move), seen: [...seen, id].sort() }),
    turn: ({ id }) => game.turn(id),
    payoff: (state) => (isDrawn(state) ? 0 : game.payoff(state.id)),
  };
}

const questions = () =>
  fc.record({
    graph: cyclicGames(),
    earlier: fc.array(fc.nat(100), { maxLength: 2 }),
    depth: fc.integer({ min: 1, max: 9 }),
    seed: fc.option(fc.nat(), { nil: undefined }),
    maxEntries: tableSizes(),
  });

test('search and rankMoves agree with a naive minimax that keeps the history in the state', () => {
  fc.assert(
    fc.property(questions(), ({ graph: { game, evaluate, size }, earlier, depth, seed, maxEntries }) => {
      const previous = earlier.map((id) => id % size);
      const table = createTable({ maxEntries });
      const options = { repetition: 'draw', previous, depth, evaluate, seed, table } as const;
      const plain = withHistory(game);
      const root = { id: 0, seen: previous, isRoot: true };
      const valueOf = (state, plies) => naive(plain, state, plies, ({ id }) => evaluate(id)).value;

      // The table is shared with searches under the other rule, and neither may disturb the other.
      const usual = search(game, 0, { depth, evaluate, table }).value;
      const { value, line } = search(game, 0, options);
      expect(value).toBe(valueOf(root, depth));
      line.reduce((state, move, played) => {
        expect(plain.legalMoves(state)).toContain(move);
        expect(valueOf(plain.play(state, move), depth - played - 1)).toBe(value);
        return plain.play(state, move);
      }, root);
      for (const ranked of rankMoves(game, 0, options).moves) {
        expect(ranked.value).toBe(valueOf(plain.play(root, ranked.move), depth - 1));
      }
      expect(search(game, 0, { depth, evaluate, table }).value).toBe(usual);
    }),
    runs(1500),
  );
});

/** A leads to B or C, B leads back to A, and C is a long road that looks a little worse than staying. */
const shuttle = {
  legalMoves: (state) => (state === 'A' ? ['B', 'C0'] : state === 'B' ? ['A'] : [`C${Number(state.slice(1)) + 1}`]),
  play: (_, next) => next,
  turn: (state) => (state === 'A' || Number(state.slice(1)) % 2 === 1 ? 0 : 1),
  payoff: () => 0,
  key: (state) => state,
};
const lead = (side) => (state) => side * (state.startsWith('C') ? 4 : 5);

test('where a repetition is a draw, the player who is ahead leaves a cycle, and the one behind stays in it', () => {
  expect(search(shuttle, 'A', { depth: 6, evaluate: lead(1) }).bestMove).toBe('B');
  const options = { depth: 6, repetition: 'draw' } as const;
  expect(search(shuttle, 'A', { ...options, evaluate: lead(1) })).toMatchObject({ bestMove: 'C0', value: 4 });
  expect(search(shuttle, 'A', { ...options, evaluate: lead(-1) })).toMatchObject({ line: ['B', 'A'], value: 0 });
});

test('the states already played count, even beyond the depth', () => {
  const options = { depth: 1, repetition: 'draw', evaluate: lead(1) } as const;
  expect(search(shuttle, 'A', options).bestMove).toBe('B');
  expect(search(shuttle, 'A', { ...options, previous: ['B'] }).bestMove).toBe('C0');
  const bot = createBot(shuttle, { level: 5, evaluate: lead(1) });
  expect(bot.move('A')).toBe('B');
  expect(bot.move('A', 0, { repetition: 'draw', previous: ['B'] })).toBe('C0');
});

test('the table still saves work under the rule', () => {
  const grid = {
    legalMoves: () => [1, 100, 10_000],
    play: (cell, step) => cell + step,
    turn: (cell) => (cell + Math.floor(cell / 100) + Math.floor(cell / 10_000)) % 2,
    payoff: () => 0,
    key: (cell) => cell,
  };
  const options = { depth: 12, evaluate: (cell) => (cell * 7919) % 13 };
  const { nodes } = search(grid, 0, { ...options, repetition: 'draw' });
  expect(nodes).toBeLessThan(search({ ...grid, key: undefined }, 0, options).nodes / 4);
});

test('a repetition rule that cannot be followed is refused', () => {
  const refused = (game, options, text) => expectRefusal(() => search(game, 'A', options), 'invalid-option', text);
  refused({ ...shuttle, key: undefined }, { repetition: 'draw' }, 'needs a game.key');
  refused(shuttle, { repetition: 'loss' }, "repetition must be 'draw'");
  refused(shuttle, { previous: ['B'] }, 'to go with previous');
  refused(shuttle, { repetition: 'draw', previous: 'B' }, 'previous must be a list of states');
});

test('a refusal of the rule mentions previous only if it was given, and a wrong game comes before its keys', () => {
  const refused = (game, options, text) => expectRefusal(() => search(game, 'A', options), 'invalid-option', text);
  refused(shuttle, { repetition: 'loss' }, `repetition must be 'draw', but got "loss"`);
  refused({ ...shuttle, key: 1 }, { repetition: 'draw' }, 'game.key must be a function');
});

test('a mirror image is no repetition, for a search or for a bot', () => {
  const mirrored = { ...shuttle, symmetricKey: () => 'all alike' };
  const options = { repetition: 'draw', previous: ['B'] } as const;
  expect(search(mirrored, 'A', { ...options, depth: 2, evaluate: lead(1), symmetry: true }).value).toBe(4);
  const moves = (game) => [1, 2, 3, 4, 5, 6].map((seed) => createBot(game, { level: 1 }).move('A', seed, options));
  expect(moves({ ...mirrored, compact: () => expect.unreachable() })).toEqual(moves(shuttle));
});
