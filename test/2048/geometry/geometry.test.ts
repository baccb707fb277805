import { create2048, cube, diagonalGrid, edgeSpawn, hexagon, parseBoard, rebuild2048 } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { edited, expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../../expectations';

const at = (row, column) => ({ row, column });
const size = { rows: 2, columns: 3 };
const bent = [at(0, 2), at(0, 1), at(1, 1), at(1, 0)];
const snake = () => viaJson({ name: 'snake', size, lines: { in: [bent], Out: [[...bent].reverse()] } });
const withLines = (lines) => () => create2048({ geometry: { ...snake(), lines } });

describe("a geometry of one's own", () => {
  const game = create2048({ geometry: snake() });

  test('slides along bent lines, and has a wall where no line runs', () => {
    const { board, slides, merges } = game.slide(parseBoard('# . 4 / 2 2 #'), 'in');
    expect(board).toEqual(parseBoard('# 4 4 / . . #'));
    expect([slides.map(({ from, to }) => [from, to]), merges]).toMatchObject([
      [
        [at(1, 1), at(0, 1)],
        [at(1, 0), at(0, 1)],
      ],
      [{ ...at(0, 1), value: 4 }],
    ]);
    expect([game.options.size, game.options.walls]).toEqual([size, [at(0, 0), at(1, 2)]]);
    expectRefusal(() => game.fromBoard(parseBoard('. . 4 / 2 2 #')), 'invalid-state', 'board[0][0]', 'wall');
  });

  test('names the moves, in its order', () => {
    const state = game.fromBoard(parseBoard('# . 4 / . . #'));
    expect([game.directions, game.legalMoves(state)]).toEqual([['in', 'Out'], ['Out']]);
    expect(['in', 'Out', 'up'].map((move) => game.whyIllegal(state, move))).toEqual([
      'in moves nothing',
      null,
      '"up" is not in or Out',
    ]);
    for (const call of [game.play, game.step, game.outcomes])
      expectRefusal(() => call(state, 'up'), 'illegal-move', 'must be in or Out, but got "up"');
    expect(['Out', ' IN '].map(game.codec.decodeMove)).toEqual(['Out', 'in']);
  });

  test('is cut by walls', () => {
    const cut = create2048({ geometry: snake(), walls: [at(1, 1)] });
    expect(cut.options.walls).toEqual([at(0, 0), at(1, 1), at(1, 2)]);
    expect(cut.slide(parseBoard('# 2 . / 2 # #'), 'in').board).toEqual(parseBoard('# . 2 / 2 # #'));
  });

  test('leaves a tile alone in a direction that has no line through its cell', () => {
    const { slide, fromBoard } = withLines({ across: [[at(0, 0), at(0, 1)]], down: [[at(1, 0), at(0, 0)]] })();
    expect(slide(parseBoard('. 2 # / 4 # #'), 'across').board).toEqual(parseBoard('2 . # / 4 # #'));
    expect(fromBoard(parseBoard('4 8 # / 2 # #')).over).toBe(true);
  });

  test('is copied, and neither changed nor frozen', () => {
    const given = snake();
    const { options, directions, description } = create2048({ geometry: given });
    expectUnfrozen(given);
    [options.geometry, directions, description].forEach(expectFrozenJson);
    expect(options.geometry).toEqual(given);
  });

  test('may give a direction the name of a member of every object', () => {
    const lines = JSON.parse(`{ "__proto__": [${JSON.stringify(bent)}], "constructor": [] }`);
    const odd = withLines(lines)();
    const state = odd.fromBoard(parseBoard('# . . / 2 . #'));
    expect([odd.legalMoves(state), rebuild2048(odd.save(state)).directions]).toEqual([
      ['__proto__'],
      ['__proto__', 'constructor'],
    ]);
  });

  test('is saved whole, so that other lines under its name do not open the save', () => {
    const text = game.save(game.start(1));
    expect(game.description.rules.geometry).toEqual({
      name: 'snake',
      directions: ['in', 'Out'],
      lines: [[[2, 1, 4, 3]], [[3, 4, 1, 2]]],
    });
    expect(rebuild2048(text).load(text)).toEqual(game.start(1));
    expect(rebuild2048(text, { geometry: snake() }).options.geometry).toEqual(snake());
    const other = withLines({ in: [[...bent].reverse()], Out: [bent] })();
    expectRefusal(() => other.load(text), 'invalid-save', 'geometry');
  });

  test.each([
    [(rules) => (rules.geometry = 5), 'geometry must be { name, directions, lines }'],
    [(rules) => (rules.geometry.lines[0][0][1] = 6), 'geometry.lines[0][0][1] must be a whole number from 0 to 5'],
    [(rules) => (rules.geometry.directions[1] = 7), 'geometry.directions[1] must be a name'],
    [(rules) => rules.geometry.directions.pop(), 'geometry'],
    [(rules) => rules.geometry.lines.pop(), 'lines.Out'],
  ])('is not rebuilt from a damaged save: %#', (damage, part) => {
    const text = edited(game.save(game.start()), ({ rules }) => damage(rules));
    expect(() => rebuild2048(text)).toThrow(part);
  });
});

test.each([
  [{ in: [[at(0, 0), at(2, 0)]] }, 'geometry "snake": lines.in[0][1] must be { row, column } of a cell on the board'],
  [{ in: [[at(0, 3)]] }, 'lines.in[0][0] must be { row, column }'],
  [{ in: [[at(-1, 0)]] }, 'lines.in[0][0] must be { row, column }'],
  [{ in: [[at(0.5, 0)]] }, 'lines.in[0][0] must be { row, column }'],
  [{ in: [[null]] }, 'lines.in[0][0] must be { row, column }'],
  [{ in: [[at(0, 0), at(0, 1), at(0, 0)]] }, 'lines.in[0][2] must be only once in its direction'],
  [{ in: [[at(0, 0), at(0, 1)], [at(0, 1)]] }, 'lines.in[1][0] must be only once in its direction'],
  [{ in: bent }, 'lines.in[0] must be a list'],
  [{ in: 'up' }, 'lines.in must be a list'],
  [{}, 'the number of directions in lines must be a whole number from 1 to 30, but got 0'],
  [undefined, 'the number of directions'],
  [[[bent]], 'the number of directions'],
  [{ '': [bent] }, 'a direction must be 1 to 60 visible characters'],
  [{ 'a\x1b[2J': [bent] }, 'a direction must be'],
  [{ ['a'.repeat(61)]: [bent] }, 'a direction must be'],
  [{ in: [] }, 'geometry "snake": the number of cells in lines must be a whole number from 1'],
])('wrong lines are named: %#', (lines, part) => expectRefusal(withLines(lines), 'invalid-option', part));

test.each([
  [{ geometry: null }, 'geometry must be'],
  [{ geometry: hexagon }, 'such as hexagon(3)'],
  [{ geometry: { ...snake(), name: undefined } }, 'geometry'],
  [{ geometry: { ...snake(), size: undefined } }, 'geometry "snake": size must be'],
  [{ geometry: hexagon(3), size: 3 }, 'size must be left out beside a geometry'],
])('a wrong geometry is named: %#', (options, part) =>
  expectRefusal(() => create2048(options), 'invalid-option', part),
);

test('a geometry has limits', () => {
  const directions = (count) => Object.fromEntries(Array.from({ length: count }, (_, way) => [`way ${way}`, [bent]]));
  expect(withLines(directions(30))().directions).toHaveLength(30);
  expectRefusal(withLines(directions(31)), 'limit-exceeded', 'directions', '30');
  expectRefusal(() => hexagon(129), 'limit-exceeded', 'the side of a hexagon', '128');
  expectRefusal(() => cube(33), 'limit-exceeded', 'the side of a cube', '32');
  expectRefusal(() => diagonalGrid({ rows: 2, columns: 257 }), 'limit-exceeded', 'a diagonal grid.columns', '256');
  for (const make of [hexagon, cube, diagonalGrid]) expectRefusal(() => make(1), 'invalid-option', 'from 2');
});

test('lines of more than 2²⁰ cells are refused', () => {
  const line = Array.from({ length: 256 * 256 }, (_, cell) => at(cell >> 8, cell & 255));
  const lines = Object.fromEntries(Array.from({ length: 17 }, (_, way) => [`way ${way}`, [line]]));
  const geometry = { name: 'long', size: { rows: 256, columns: 256 }, lines };
  expectRefusal(() => create2048({ geometry }), 'limit-exceeded', 'the number of cells in lines', '1048576');
});

test('a game is made again from its own options', () => {
  const { options, description } = create2048({ geometry: hexagon(3), walls: [at(2, 2)] });
  expect(create2048(options).description).toEqual(description);
});

describe('the built-in geometries', () => {
  const slidesOf = (geometry, text) => {
    const { directions, slide } = create2048({ geometry });
    return directions.map((direction) => [direction, slide(parseBoard(text), direction).slides[0].to]);
  };

  test('a hexagon', () => {
    expect(slidesOf(hexagon(2), '. . # / . 2 . / # . .')).toEqual([
      ['up-left', at(0, 0)],
      ['up-right', at(0, 1)],
      ['left', at(1, 0)],
      ['right', at(1, 2)],
      ['down-left', at(2, 1)],
      ['down-right', at(2, 2)],
    ]);
    expect(hexagon(3).lines.left.map(({ length }) => length)).toEqual([3, 4, 5, 4, 3]);
  });

  test('a cube', () => {
    expect(slidesOf(cube(3), '. . . . . . . . . / . . . . 2 . . . . / . . . . . . . . .')).toEqual([
      ['up', at(0, 4)],
      ['down', at(2, 4)],
      ['left', at(1, 3)],
      ['right', at(1, 5)],
      ['front', at(1, 1)],
      ['back', at(1, 7)],
    ]);
  });

  test('diagonals', () => {
    expect(slidesOf(diagonalGrid({ rows: 3, columns: 4 }), '. . . . / . 2 . . / . . . .')).toEqual([
      ['up', at(0, 1)],
      ['down', at(2, 1)],
      ['left', at(1, 0)],
      ['right', at(1, 3)],
      ['up-left', at(0, 0)],
      ['up-right', at(0, 2)],
      ['down-left', at(2, 0)],
      ['down-right', at(2, 2)],
    ]);
  });

  test('are plain data with names of their own', () => {
    const geometries = [hexagon(2), cube(2), diagonalGrid(2)];
    geometries.forEach(expectFrozenJson);
    expect(geometries.map(({ name }) => name)).toEqual(['tilemerge/hexagon', 'tilemerge/cube', 'tilemerge/diagonal']);
  });

  test('have edges for edgeSpawn: the far end of each line', () => {
    const game = create2048({ geometry: hexagon(2), spawnPolicy: edgeSpawn({ 4: 1 }) });
    const listed = game.outcomes(game.fromBoard(parseBoard('. . # / . 2 . / # . .')), 'up-left');
    expect(listed.map(({ state }) => state.board.flat().indexOf(4)).sort()).toEqual([5, 7, 8]);
  });
});
