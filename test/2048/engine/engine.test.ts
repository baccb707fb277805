import fc from 'fast-check';
import { create2048, WALL, weightedSpawn } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { Bitboard } from '../../../src/2048/engine/bitboard';
import { Engine, largestTileIn } from '../../../src/2048/engine/engine';
import { copyPosition, Form } from '../../../src/2048/engine/position';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { isStuck, slideGrid } from '../../../src/2048/rules/slide';
import { expectRefusal } from '../../expectations';
import { runs } from '../../runs';
import { topRows, transposed } from '../variants';
import { playThrough } from '../variants/catalog';
import { enginesFor, positionOf, variants } from './variants';

const stateOf = (board) => ({ board, score: 0, spawnCount: 0 });

/** Slides, spawns and copies among three positions. */
const steps = fc.array(
  fc.record({ from: fc.nat(2), to: fc.nat(2), direction: fc.nat(11), spawns: fc.array(fc.nat(), { maxLength: 3 }) }),
  { minLength: 25, maxLength: 50 },
);

/** Does the same to the engine's positions and to plain grids, and gives the forms that the positions had. */
function compareWithPlainPath(engine, start, tiles, script) {
  const { rules } = engine;
  const { directions } = rules;
  const positions = [0, 1, 2].map(() => positionOf(engine, start));
  const plain = positions.map(() => ({ grid: structuredClone(start.board), score: start.score }));
  const forms = new Set();
  const [seen, expected] = [[], []];

  function slide(from, direction, to) {
    const grid = structuredClone(plain[from].grid);
    const { gained, movedLines } = slideGrid(rules, grid, direction);
    const moved = engine.slide(positions[from], direction, positions[to]);
    seen.push(moved);
    expected.push(movedLines.length > 0);
    if (!moved) copyPosition(positions[from], positions[to]);
    plain[to] = { grid, score: rules.scoreOf(grid, plain[from].score + gained) };
    if (!moved) return;
    seen.push(engine.movedLines(positions[to]).map((line) => rules.lineEnds[direction][line]));
    expected.push(movedLines);
  }

  function spawn(index, choice) {
    const { grid } = plain[index];
    const empty = grid.flat().flatMap((tile, cell) => (tile === 0 ? [cell] : []));
    const drawn = (at) =>
      engine.drawEmptyCell(positions[index], { integer: (count) => (count === empty.length ? at : NaN) });
    seen.push(
      [...engine.emptyCells.subarray(0, engine.countEmpty(positions[index]))],
      empty.map((_, at) => drawn(at)),
    );
    expected.push(empty, empty);
    if (empty.length === 0) return;
    const [cell, tile] = [empty[choice % empty.length], tiles[choice % tiles.length]];
    engine.place(positions[index], cell, engine.codes.codeOf(tile));
    grid[Math.floor(cell / rules.size.columns)][cell % rules.size.columns] = tile;
    plain[index].score = rules.scoreOf(grid, plain[index].score);
  }

  function look(index) {
    const [position, { grid, score }] = [positions[index], plain[index]];
    const largest = Math.max(0, ...grid.flat());
    forms.add(position.form);
    seen.push([
      engine.boardOf(position),
      engine.scoreOf(position),
      largestTileIn(engine, position),
      engine.isWon(position),
    ]);
    expected.push([structuredClone(grid), score, largest, largest >= rules.target]);
  }

  for (const { from, to, direction, spawns } of script) {
    for (const choice of spawns) {
      spawn(from, choice);
      slide(from, direction % directions.length, to);
      look(to);
    }
    look(from);
    const probe = engine.createPosition();
    copyPosition(positions[to], probe);
    seen.push(engine.isStuck(probe));
    expected.push(isStuck(rules, plain[to].grid));
  }
  expect(JSON.stringify(seen)).toBe(JSON.stringify(expected));
  return forms;
}

test.each(variants)('in $name, every engine does what the plain path does', ({ options, outgrows }) => {
  const game = create2048({ ...options, target: 24, goal: undefined, maxMoves: undefined });
  const starts = playThrough(game, game.start(1), 12).states;
  const tiles = [...new Set(starts.flatMap(({ board }) => board.flat()))].filter((tile) => tile > 0);
  for (const engine of enginesFor(game.options)) {
    const used = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...starts), steps, (start, script) => {
        for (const form of compareWithPlainPath(engine, start, tiles, script)) used.add(form);
      }),
      runs(8),
    );
    if (engine instanceof Bitboard) expect([...used]).toContain(outgrows ? Form.Cells : Form.Packed);
  }
});

test('the rules are soon asked no more about the lines that recur', () => {
  let calls = 0;
  const mergeRule = { name: 'counted', merge: (front, back) => (calls++, front === back ? front + back : null) };
  for (const engine of enginesFor({ mergeRule })) {
    const [from, to] = [positionOf(engine, stateOf(topRows([2, 4, 0, 0], [8, 8, 4, 0]))), engine.createPosition()];
    const callsOfSlides = () => ((calls = 0), [0, 1, 2, 3].forEach((way) => engine.slide(from, way, to)), calls);
    const counts = Array.from({ length: 500 }, callsOfSlides);
    expect([counts[0] > 0, counts.at(-1)]).toEqual([true, 0]);
  }
});

test('a rule that fails on a pair spoils only the slide that merges it, also after other lines have slid', () => {
  const mergeRule = { name: 'picky', merge: (front) => (front === 64 ? NaN : null) };
  const board = topRows([2, 0, 0, 0], [64, 32, 0, 0]);
  for (const engine of enginesFor({ mergeRule })) {
    const position = positionOf(engine, stateOf(board));
    expect([engine.isStuck(position), engine.slide(position, 3, position)]).toEqual([false, true]);
    expect(engine.boardOf(position)).toEqual(topRows([0, 0, 0, 2], [0, 0, 64, 32]));
    expectRefusal(() => engine.slide(position, 2, position), 'invalid-option', 'mergeRule "picky"');
  }
});

test.each([0, 7, 8, 15])('a board that outgrows the bitboard in cell %i goes on in the general engine', (cell) => {
  const tiles = Array.from({ length: 40 }, (_, index) => 2 * index + 5);
  const engine = new Bitboard(createPlainRules(create2048().options), [2, ...tiles], 2);
  const before = engine.boardOf(positionOf(engine, stateOf(topRows([0, 0, 0, 0], [2, 5, 0, 0]))));
  const formWith = (tile) => {
    const position = positionOf(engine, stateOf(before));
    engine.place(position, cell, engine.codes.codeOf(tile));
    const board = engine.boardOf(position, before);
    expect(board.flat()).toEqual(before.flat().with(cell, tile));
    expect(board.map((cells, row) => cells === before[row])).toEqual([0, 1, 2, 3].map((row) => row !== cell >> 2));
    const [noted, read] = [board, structuredClone(board)].map((each) => positionOf(engine, stateOf(each)));
    expect([engine.boardOf(noted), engine.boardOf(read)]).toEqual([board, board]);
    return [position.form, noted.form, read.form];
  };
  expect([5, 7, 83].map(formWith)).toEqual([Form.Packed, Form.Cells, Form.Cells].map((form) => [form, form, form]));
});

test('the bitboard leaves a row to the general engine if either of its slides does not fit, and still sees it move', () => {
  const mergeRule = { name: 'one way', merge: (front, back) => (front === 2 && back === 4 ? 99 : null) };
  const engine = new Bitboard(createPlainRules(create2048({ mergeRule }).options), [2, 4, 8], 3);
  const filler = [8, 8, 8, 8];
  for (const [row, direction, slid] of [
    [[2, 4, 8, 8], 2, [99, 8, 8, 0]],
    [[8, 8, 4, 2], 3, [0, 8, 8, 99]],
  ]) {
    const board = [filler, filler, filler, row];
    expect(engine.isStuck(positionOf(engine, stateOf(board)))).toBe(false);
    expect(engine.isStuck(positionOf(engine, stateOf(transposed(board))))).toBe(false);
    const position = positionOf(engine, stateOf(board));
    expect([engine.slide(position, direction, position), engine.boardOf(position)[3]]).toEqual([true, slid]);
  }
});

test('a stuck board is seen to be stuck on the bitboard without asking the rules again', () => {
  let calls = 0;
  const engine = enginesFor({ mergeRule: { name: 'never', merge: () => (calls++, null) } }).at(-1);
  const position = positionOf(engine, stateOf(Array(4).fill([2, 4, 8, 16])));
  const callsOfLook = () => ((calls = 0), expect(engine.isStuck(position)).toBe(true), calls);
  expect([callsOfLook() > 0, callsOfLook()]).toEqual([true, 0]);
});

test('a gap in front of a tile shows that a board is not stuck, without asking the rules', () => {
  const [engine] = enginesFor({ mergeRule: { name: 'unasked', merge: () => expect.unreachable() } });
  const full = [2, 2, 2, 2];
  expect(engine.isStuck(positionOf(engine, stateOf([full, full, full, [2, 2, 2, 0]])))).toBe(false);
});

test.each([
  ['a row too few', (board) => board.slice(1), 'board must be a list of 4 rows'],
  ['a cell too many', (board) => board.with(3, [0, 0, 0, 0, 0]), 'board[3] must be a list of 4 cells'],
  ['text for a row', (board) => board.with(3, '0000'), 'board[3] must be a list'],
  ['text for a tile', (board) => board.with(3, [0, '2', 0, 0]), 'board[3][1]'],
  ['half a tile', (board) => board.with(3, [0, 0, 2.5, 0]), 'board[3][2]'],
  ['a wall too many', (board) => board.with(3, [WALL, 0, 0, 0]), 'board[3][0]'],
  ['no wall', (board) => board.with(0, [2, 0, 0, 0]), 'board[0][1] must be a wall'],
])('a board of known tiles with %s is refused', (_, spoil, message) => {
  const board = topRows([2, WALL, 0, 0]);
  for (const engine of enginesFor({ walls: [{ row: 0, column: 1 }] })) {
    const made = engine.boardOf(positionOf(engine, stateOf(board)));
    expectRefusal(() => positionOf(engine, stateOf(spoil([...made]))), 'invalid-state', message);
  }
});

test('a board that one engine made is read afresh by another, whose codes differ', () => {
  const [one, other] = [4, 8].map(
    (tile) => new Engine(createPlainRules(create2048({ spawnPolicy: weightedSpawn({ [tile]: 1 }) }).options), [tile]),
  );
  const board = one.boardOf(positionOf(one, stateOf(topRows([4, 8, 0, 0]))));
  expect(other.boardOf(positionOf(other, stateOf(board)))).toEqual(topRows([4, 8, 0, 0]));
});

test('a board that the engine made is loaded without looking up its tiles', () => {
  for (const engine of enginesFor({})) {
    const made = engine.boardOf(positionOf(engine, stateOf(topRows([2, 4, 0, 8]))));
    const position = engine.createPosition();
    engine.codes.codeOf = () => expect.unreachable();
    engine.load(position, stateOf(made));
    expect(engine.boardOf(position)).toStrictEqual(topRows([2, 4, 0, 8]));
    expect(Reflect.ownKeys(made)).toEqual(['0', '1', '2', '3', 'length']);
  }
});
