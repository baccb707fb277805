import fc from 'fast-check';
import { createBabylon, sameColor, sameHeight, sameHeightOrColor } from 'tilemerge/babylon';
import { analyze, createTable, perft, search, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test, vi } from 'vitest';
import { Ranking } from '../../../src/babylon/compact/partition';
import { naive } from '../../search/minimax/graphs';
import { runs } from '../../runs';

const both = { ignoresBuriedTiles: true, treatsColorsAlike: true };
const withoutPromises = { name: 'classic with no promises', canMerge: sameHeightOrColor.canMerge };
const rules = [
  sameHeightOrColor,
  sameHeight,
  sameColor,
  withoutPromises,
  { name: 'shorter on taller', canMerge: (a, b) => a.height <= b.height && a.height + b.height !== 5, ...both },
  {
    name: 'taller within a colour, one shorter across',
    canMerge: (a, b) => (a.topColor === b.topColor ? a.height >= b.height : a.height + 1 === b.height),
    ...both,
  },
  {
    name: 'yellow is wild',
    canMerge: (a, b) => a.topColor === 'Y' || (a.height === b.height && b.topColor !== 'G'),
    ignoresBuriedTiles: true,
  },
  {
    name: 'bottom matches top',
    canMerge: (a, b) => a.tiles[0] === b.topColor || (a.height === 1 && !b.tiles.includes(a.topColor)),
    treatsColorsAlike: true,
  },
  { name: 'no buried green', canMerge: (a, b) => !b.tiles.includes('G') || a.tiles[0] === 'W' },
  { ...sameHeightOrColor, name: 'repaint', combine: (a, b) => Array(a.height + b.height).fill(a.topColor) },
  { name: 'slip under', canMerge: sameHeightOrColor.canMerge, combine: (a, b) => [...a.tiles, ...b.tiles], ...both },
  { ...sameHeight, name: 'turn over', combine: (a, b) => [...b.tiles, ...a.tiles].reverse() },
];
const variants = [
  ...rules.map((mergeRule) => ({ mergeRule })),
  ...[0, 1, 2, 3, 9].map((index) => ({ mergeRule: rules[index], misere: true })),
];

const words = (maxHeight) => fc.string({ unit: fc.constantFrom(...'YWGB'), minLength: 1, maxLength: maxHeight });
const positions = (maxStacks) =>
  fc
    .tuple(
      fc.array(fc.oneof(words(1), words(2), words(3)), { minLength: 1, maxLength: maxStacks, size: 'max' }),
      // A tall stack takes the position past what the packed form holds.
      fc.constantFrom('', '', 'G'.repeat(36), 'W'.repeat(50)),
    )
    .map(([stacks, tall]) => [...stacks.slice(tall ? 1 : 0), tall].join(' '));

describe.each(variants)('under the rule $mergeRule.name, with misere $misere', ({ mergeRule, misere }) => {
  const game = createBabylon({ mergeRule, misere });
  const table = createTable({ maxEntries: 5000 });

  test('the search takes the compact form', () => {
    const state = game.parse('Y Y W GW G');
    const form = game.compact(state);
    const play = vi.fn(form.game.play);
    const { nodes } = whoWins({ ...game, compact: () => ({ ...form, game: { ...form.game, play } }) }, state);
    expect(nodes).toBeGreaterThan(1);
    expect(play.mock.calls.length).toBeGreaterThanOrEqual(nodes - 1);
  });

  test('solve and whoWins agree with a naive minimax on the plain rules', () => {
    fc.assert(
      fc.property(positions(6), fc.constantFrom(0, 1), (text, turn) => {
        const state = { ...game.parse(text), turn };
        const expected = naive(game, state);
        const { winner, payoff, plies, line } = solve(game, state, { table });
        expect({ winner, value: payoff, plies }).toEqual(expected);
        expect(game.winner(line.reduce(game.play, state))).toBe(winner);
        const verdict = whoWins(game, state, { table });
        expect(verdict.winner).toBe(winner);
        if (plies > 0) expect(solve(game, game.play(state, verdict.bestMove)).winner).toBe(winner);
      }),
      runs(60),
    );
  });

  test('analyze, search and perft agree with the plain rules', () => {
    const { legalMoves, play, turn, payoff } = game;
    const plain = { legalMoves, play, turn, payoff };
    fc.assert(
      fc.property(positions(5), fc.integer({ min: 1, max: 4 }), (text, depth) => {
        const state = game.parse(text);
        expect(analyze(game, state, { table }).moves).toEqual(analyze(plain, state).moves);
        expect(search(game, state, { depth, table }).value).toBe(naive(game, state, depth).value);
        expect(perft(game, state, depth, { table })).toBe(perft(plain, state, depth));
      }),
      runs(40),
    );
  });

  test('the compact form reaches the same states as the plain rules, each once', () => {
    fc.assert(
      fc.property(positions(14), (text) => {
        const state = game.parse(text);
        const form = game.compact(state);
        const keyAfter = (move) => form.game.key(form.encode(game.play(state, move)));
        const moves = form.game.legalMoves(form.encode(state));
        const keys = moves.map((move) => form.game.key(form.game.play(form.encode(state), move)));
        const decoded = moves.map((move) => form.decodeMove(state, move));
        expect(new Set(decoded.map(keyAfter))).toEqual(new Set(game.legalMoves(state).map(keyAfter)));
        if (!mergeRule.treatsColorsAlike || mergeRule.ignoresBuriedTiles) expect(decoded.map(keyAfter)).toEqual(keys);
      }),
      runs(60),
    );
  });
});

const game = createBabylon();

test('the second player wins standard Babylon in 10 plies', () => {
  expect(solve(game, game.start())).toMatchObject({ winner: 1, payoff: -1, plies: 10 });
});

test('misère keeps the compact search', () => {
  const misere = createBabylon({ misere: true });
  expect(solve(misere, misere.start()).nodes).toBeLessThan(5000);
});

test('the 132 opening moves are searched as two', () => {
  const form = game.compact(game.start());
  expect(form.game.legalMoves(form.encode(game.start()))).toHaveLength(2);
});

test('ranks number the partitions without gaps or clashes', () => {
  const partitions = (sum, least) =>
    sum === 0
      ? [[]]
      : Array.from({ length: Math.max(0, sum - least + 1) }, (_, index) => least + index).flatMap((part) =>
          partitions(sum - part, part).map((rest) => [part, ...rest]),
        );
  const ranking = new Ranking(16);
  const all = Array.from({ length: 17 }, (_, sum) => partitions(sum, 1)).flat();
  expect(all.map((parts) => ranking.rank(parts)).sort((a, b) => a - b)).toEqual(all.map((_, index) => index));
  expect(ranking.countUpTo(16)).toBe(all.length);
});

test('with so many colours that a key overflows a number, the answer is that of the general form', () => {
  const state = game.parse('A B C DD EE FFF GGG HHHH IIII JJJJJ KKKKKK LLLLLLL');
  const form = game.compact(state);
  expect(form.game.key(form.encode(state))).toBeTypeOf('string');
  const { winner, plies } = solve(createBabylon({ mergeRule: withoutPromises }), state);
  expect(solve(game, state)).toMatchObject({ winner, plies });
});

test('a game of 1,000 tiles is solved when its tree is small, and gets a move in time when it is not', () => {
  const oneColor = createBabylon({ tiles: { Y: 1000 } });
  expect(solve(oneColor, oneColor.start())).toMatchObject({ winner: 0, plies: 999 });
  const apart = createBabylon({ tiles: { Y: 500, W: 500 }, mergeRule: sameColor });
  expect(whoWins(apart, apart.start()).winner).toBe(1);
  const huge = createBabylon({ tiles: { Y: 250, W: 250, G: 250, B: 250 } });
  expect(huge.whyIllegal(huge.start(), search(huge, huge.start(), { timeMs: 20 }).bestMove)).toBeNull();
  expect(() => solve(huge, huge.start(), { maxNodes: 5000 })).toThrow(/more than maxNodes/);
});

test('an evaluation that tells colours apart is not confused by their symmetry', () => {
  const evaluate = ({ stacks }) => stacks.reduce((sum, stack) => sum + (stack.topColor === 'B' ? stack.height : 0), 0);
  const state = game.parse('Y Y W W B B');
  expect(search(game, state, { depth: 3, evaluate }).value).toBe(naive(game, state, 3, evaluate).value);
});

test('a variant made by spreading the game is solved by its own rules', () => {
  const yellowWins = { ...game, payoff: ({ stacks }) => (stacks.some(({ topColor }) => topColor === 'Y') ? 5 : -2) };
  const state = game.parse('Y W W G GG');
  const { winner, value, plies } = naive(yellowWins, state);
  expect(solve(yellowWins, state)).toMatchObject({ winner, payoff: value, plies });
  const { legalMoves, play, turn, compact } = game;
  expect(solve({ legalMoves, play, turn, compact, payoff: yellowWins.payoff }, state)).toMatchObject({ winner, plies });
  expect(solve({ ...game }, game.start()).nodes).toBe(solve(game, game.start()).nodes);
});

test.each(['Y Y W G', `Y Y W ${'G'.repeat(60)}`])(
  'a table keeps a position while %s, with other tiles, is solved',
  (other) => {
    for (const state of [game.start(), game.parse(`Y Y Y W W G G ${'B'.repeat(50)}`)]) {
      const table = createTable();
      const first = solve(game, state, { table }).nodes;
      const repeated = solve(game, state, { table }).nodes;
      solve(game, game.parse(other), { table });
      expect(solve(game, state, { table }).nodes).toBeLessThanOrEqual(repeated);
      expect(repeated).toBeLessThan(first / 2);
    }
  },
);

test('a wrong state is refused before it is packed', () => {
  expect(() => solve(game, { stacks: [{ height: 2, topColor: 'Y', tiles: ['Y'] }], turn: 0 })).toThrow(/stacks\[0\]/);
});
