import fc from 'fast-check';
import { createBabylon, sameColor, sameHeight, sameHeightOrColor } from 'tilemerge/babylon';
import { createTable, whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { Ranking } from '../../../src/babylon/compact/partition';
import { fitsInWinnerBits } from '../../../src/babylon/compact/winner-bits';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { naive } from '../../search/minimax/graphs';

const promises = { ignoresBuriedTiles: true, treatsColorsAlike: true };
const shorterOnTaller = { name: 'shorter on taller', canMerge: (a, b) => a.height <= b.height, ...promises };
const games = () =>
  fc
    .record({
      mergeRule: fc.constantFrom(sameHeightOrColor, sameHeightOrColor, sameHeight, sameColor, shorterOnTaller),
      misere: fc.boolean(),
    })
    .map(createBabylon);

/** Positions that the fast path takes: more than 12 tiles, in stacks of at most 3. */
const positions = (minLength, maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom(...'YWGBR'), fc.integer({ min: 1, max: 3 })), { minLength, maxLength, size: 'max' })
    .map((stacks) => stacks.map(([color, height]) => color.repeat(height)))
    .filter((words) => words.join('').length > 12)
    .map((words) => words.join(' '));

/** Holds `whoWins` against `winnerOf`. */
function checkWinner(game, state, winnerOf) {
  const { winner, bestMove } = whoWins(game, state);
  expect(winner).toBe(winnerOf(state));
  if (game.isOver(state)) expect(bestMove).toBeNull();
  else expect(winnerOf(game.play(state, bestMove))).toBe(winner);
}

test('whoWins agrees with a naive minimax on the plain rules', () => {
  fc.assert(
    fc.property(games(), positions(5, 6), fc.constantFrom(0, 1), (game, text, turn) => {
      checkWinner(game, { ...game.parse(text), turn }, (state) => naive(game, state).winner);
    }),
    runs(60),
  );
});

test('in larger games it agrees with the general search, which a table asks for', () => {
  fc.assert(
    fc.property(games(), positions(7, 11), (game, text) => {
      const table = createTable();
      checkWinner(game, game.parse(text), (state) => whoWins(game, state, { table }).winner);
      if (!game.isOver(game.parse(text))) expect(table.size).toBeGreaterThan(0);
    }),
    runs(100),
  );
});

const startOf = (colors, each, misere = false) =>
  createBabylon({ tiles: Object.fromEntries([...'ABCDEF'.slice(0, colors)].map((color) => [color, each])), misere });

test.each([
  [2, '2221111111'],
  [3, '21222212'],
  [4, '22222'],
  [5, '2111'],
  [6, '111'],
])('the misère winners with %i colours are those of the guide', (colors, winners) => {
  const found = [...winners].map((_, index) => {
    const game = startOf(colors, index + 1, true);
    return whoWins(game, game.start()).winner + 1;
  });
  expect(found.join('')).toBe(winners);
});

test('it keeps to maxNodes', () => {
  const game = startOf(4, 4);
  const whole = whoWins(game, game.start());
  expect(whoWins(game, game.start(), { maxNodes: whole.nodes })).toEqual(whole);
  for (const maxNodes of [1, 100, whole.nodes - 1]) {
    expectRefusal(() => whoWins(game, game.start(), { maxNodes }), 'limit-exceeded', 'more than maxNodes');
  }
});

/** The general search, which a table asks for, visits another number of states than the fast path. */
function takesFastPath(game, state) {
  return whoWins(game, state).nodes !== whoWins(game, state, { table: createTable() }).nodes;
}

test.each([
  ['13 tiles', 'Y Y Y Y W W W G G G B B B', true],
  ['12 tiles', 'Y Y Y W W W G G G B B B', false],
  ['stacks of 3 tiles on average', 'YYY YYY WWW WWW GGG GGG', true],
  ['taller stacks', 'YYYY YYY WWW WWW GGG GGG', false],
])('with %s, as in %s, the fast path is taken: %s', (_, text, expected) => {
  const game = createBabylon();
  expect(takesFastPath(game, game.parse(text))).toBe(expected);
});

test('a game whose bits would take more than 256 MiB is left to the general search', () => {
  expect([41, 42].map((tiles) => fitsInWinnerBits(new Ranking(tiles), tiles, 4))).toEqual([true, false]);
  // Only stacks of one colour merge, and most colours have only one, so the game is short however many tiles it has.
  const game = createBabylon({ mergeRule: sameColor });
  const lone = [...'ABCDEFGHIJKLMNO'].map((color) => color.repeat(3));
  const withLone = (count) => game.parse(['Y Y Y Y Y W W W W', ...lone.slice(0, count)].join(' '));
  expect([2, 15].map((count) => takesFastPath(game, withLone(count)))).toEqual([true, false]);
});
