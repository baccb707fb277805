import fc from 'fast-check';
import { create2048, cube, diagonalGrid, hexagon } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { plainRulesOf } from '../../../src/2048/game-cache';
import { symmetriesOf } from '../../../src/2048/geometry/symmetries';
import { runs } from '../../runs';
import { hook } from '../variants/catalog';
import { shapes } from '../variants/mixes';

const at = (row, column) => ({ row, column });
const symmetriesIn = (game) => symmetriesOf(plainRulesOf(game));
const { up, down, left, right } = diagonalGrid(3).lines;
const ofGrid = (lines) => ({ geometry: { name: 'part', size: { rows: 3, columns: 3 }, lines } });

test.each([
  ['the square', { size: 3 }, 8],
  ['a rectangle', { size: { rows: 2, columns: 3 } }, 4],
  ['a wall in a corner', { size: 3, walls: [at(0, 0)] }, 2],
  ['a hexagon', { geometry: hexagon(3) }, 12],
  ['a hexagon without a corner', { geometry: hexagon(3), walls: [at(0, 0)] }, 2],
  ['a cube', { geometry: cube(3) }, 48],
  ['diagonals', { geometry: diagonalGrid(4) }, 8],
  ['diagonals on a rectangle', { geometry: diagonalGrid({ rows: 3, columns: 4 }) }, 4],
  ['the square as a geometry', ofGrid({ up, down, left, right }), 8],
  ['a square without up', ofGrid({ down, left, right }), 2],
  ['a square with only down and left', ofGrid({ down, left }), 2],
  ['a hook', { geometry: hook(3, 4) }, 1],
])('%s has its symmetries, first the one that moves nothing', (_, options, count) => {
  const found = symmetriesIn(create2048(options));
  expect(found).toHaveLength(count);
  expect([...found[0]]).toEqual([...found[0].keys()]);
});

test('the slides of a turned board are the turned slides', () => {
  const tiles = fc.array(fc.constantFrom(0, 2, 4), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(shapes, tiles, (shape, values) => {
      const game = create2048({ ...shape, startTiles: 0 });
      const { columns } = game.options.size;
      const filled = (board, valueAt) =>
        board.map((cells, row) => cells.map((tile, column) => valueAt(row * columns + column, tile)));
      const board = filled(game.start().board, (cell, wall) => wall || values[cell]);
      const slidesOf = (from) => game.directions.map((direction) => game.slide(from, direction).board);
      for (const sources of symmetriesIn(game)) {
        const turn = (from) => filled(from, (cell) => from.flat()[sources[cell]]);
        expect(new Set(slidesOf(turn(board)).map(String))).toEqual(new Set(slidesOf(board).map(turn).map(String)));
      }
    }),
    runs(200),
  );
});
