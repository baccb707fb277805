import {
  create2048,
  edgeSpawn,
  fullSlide,
  mergeScore,
  moveTiles,
  parseBoard,
  presets,
  trackTiles,
  WALL,
} from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { topRows } from '../variants';
import { playThrough, squareScore } from './catalog';

test('an option at its default leaves no trace', () => {
  const spelled = create2048({ slideRule: { ...fullSlide }, scoreRule: mergeScore, walls: [] });
  expect(spelled.save(spelled.start(1))).toBe(create2048().save(create2048().start(1)));
  expect(Object.keys(spelled.start())).toEqual([
    'board',
    'score',
    'won',
    'over',
    'keepPlaying',
    'spawnCount',
    'random',
  ]);
});

test('the full slide is the same when it is asked as any other rule is', () => {
  const [game, asked] = [
    create2048({ size: 5 }),
    create2048({ size: 5, slideRule: { name: 'asked', slide: fullSlide.slide } }),
  ];
  const { states, moves } = playThrough(game, game.start(1), 300);
  moves.forEach((move, index) => expect(asked.step(states[index], move)).toEqual(game.step(states[index], move)));
});

describe('walls', () => {
  const walls = [
    { row: 0, column: 2 },
    { row: 1, column: 0 },
  ];
  const game = create2048({ size: { rows: 2, columns: 5 }, walls });

  test('are entered and crossed by nothing', () => {
    const board = parseBoard('. 2 # 2 2 / # . 4 . 4');
    expect(game.slide(board, 'left').board).toEqual(parseBoard('2 . # 4 . / # 8 . . .'));
    expect(game.slide(board, 'right').board).toEqual(parseBoard('. 2 # . 4 / # . . . 8'));
    expect(game.slide(board, 'up').board).toEqual(parseBoard('. 2 # 2 2 / # . 4 . 4'));
  });

  test('can end a game that has empty cells', () => {
    const split = create2048({
      size: 2,
      walls: [
        { row: 0, column: 1 },
        { row: 1, column: 0 },
      ],
    });
    expect(split.fromBoard(parseBoard('2 # / # .')).over).toBe(true);
  });

  test.each([undefined, edgeSpawn()])('are avoided by start tiles and spawns (%#)', (spawnPolicy) => {
    const full = create2048({ ...game.options, startTiles: 8, spawnPolicy }).start(1);
    expect(full.board.flat().filter((tile) => tile <= 0)).toEqual([WALL, WALL]);
    const played = create2048({ ...game.options, spawnPolicy });
    for (const { board } of playThrough(played, played.start(1)).states)
      expect([board[0][2], board[1][0]]).toEqual([WALL, WALL]);
  });

  test('let an edge spawn fall elsewhere when the edge is full', () => {
    const edged = create2048({ ...game.options, spawnPolicy: edgeSpawn() });
    expect(edged.step(edged.fromBoard(parseBoard('. 2 # 4 8 / # 2 4 8 16')), 'left').spawn).toMatchObject({
      row: 0,
      column: 1,
    });
  });

  test('have one description, in whatever order they are given', () => {
    expect(create2048({ ...game.options, walls: [walls[1], walls[0], walls[1]] }).description).toEqual(
      game.description,
    );
  });

  test.each([4, 5])('must be on a board of %i columns just where the game has them', (columns) => {
    const walled = create2048({ size: { rows: 4, columns }, walls });
    const withCell = (row, column, value) => ({
      ...walled.start(),
      board: walled.start().board.with(row, walled.start().board[row].with(column, value)),
    });
    expectRefusal(() => walled.play(withCell(0, 2, 0), 'left'), 'invalid-state', 'board[0][2] must be a wall');
    expectRefusal(() => walled.play(withCell(3, 3, WALL), 'left'), 'invalid-state', 'board[3][3]');
  });

  test.each([
    [{ walls: { row: 0, column: 0 } }, 'walls must be a list'],
    [{ walls: [[1, 1]] }, 'walls[0]'],
    [{ walls: [walls[0], { row: 4, column: 0 }] }, 'walls[1]'],
    [{ walls: [null] }, 'walls[0]'],
    [{ walls, startTiles: 15 }, 'from 0 to 14'],
  ])('%j is refused', (options, part) => expectRefusal(() => create2048(options), 'invalid-option', part));
});

describe('triples', () => {
  const game = create2048(presets.triples);

  test.each([
    [
      [3, 3, 0, 0],
      [3, 3, 0, 0],
    ],
    [
      [3, 0, 3, 3],
      [9, 0, 0, 0],
    ],
    [
      [3, 3, 3, 3],
      [9, 3, 0, 0],
    ],
    [
      [9, 3, 3, 3],
      [9, 9, 0, 0],
    ],
  ])('%j slides left to %j', (before, after) => expect(game.slide(topRows(before), 'left').board[0]).toEqual(after));

  const board = topRows([3, 0, 3, 3]);
  const slide = game.slide(board, 'left');

  test('name all three tiles of a merge, and all three merge away', () => {
    const tile = (column) => ({ row: 0, column, value: 3 });
    expect([slide.gained, slide.merges]).toEqual([
      9,
      [{ row: 0, column: 0, value: 9, front: tile(0), middle: [tile(2)], back: tile(3) }],
    ]);
    const { tiles, mergedAway } = moveTiles(trackTiles(board), slide);
    expect([tiles.map(({ id }) => id), mergedAway.map(({ id, column }) => [id, column])]).toEqual([
      [3],
      [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
    ]);
  });

  test.each([
    ['a merge that leaves the middle tile out', { merges: slide.merges.map(({ middle, ...merge }) => merge) }],
    ['a merge of a tile that did not slide there', { slides: slide.slides.slice(1) }],
    ['no merge', { merges: [] }],
    ['no slides', { slides: [] }],
  ])('events with %s are refused', (_, change) => {
    expectRefusal(() => moveTiles(trackTiles(board), { ...slide, ...change }), 'invalid-state', 'do not fit');
  });
});

test('a score rule counts each merge, and a policy is told the score and the lines that moved', () => {
  const contexts = [];
  const spawnPolicy = { name: 'noting', spawn: (context) => (contexts.push(context), { row: 3, column: 3, value: 2 }) };
  const game = create2048({ scoreRule: squareScore, spawnPolicy, walls: [{ row: 1, column: 2 }] });
  const state = game.fromBoard(topRows([2, 2, 4, 4], [0, 8, WALL, 8], [8, 0, 0, 0]), { score: 1 });
  const line = (row, length) => ({ first: { row, column: 0 }, last: { row, column: length - 1 }, length });
  expect([game.play(state, 'left').score, game.step(state, 'left').gained]).toEqual([81, 80]);
  expect(contexts).toEqual(Array(2).fill(expect.objectContaining({ score: 81, movedLines: [line(0, 4), line(1, 2)] })));
});

test.each([
  ['nothing', () => undefined],
  ['only tiles', (line) => ({ tiles: line })],
  ['a tile that moves back', () => ({ tiles: [0, 0, 2, 4], destinations: [0, 2, 3, 3] })],
  ['tiles that change places', () => ({ tiles: [4, 2, 0, 0], destinations: [0, 1, 0, 3] })],
  ['a tile that changes by itself', () => ({ tiles: [2, 8, 0, 0], destinations: [0, 0, 1, 3] })],
  ['a new tile', () => ({ tiles: [2, 4, 0, 2], destinations: [0, 0, 1, 3] })],
  ['a merge into nothing', () => ({ tiles: [0, 0, 0, 0], destinations: [0, 0, 0, 0] })],
  ['a shorter line', () => ({ tiles: [2, 4], destinations: [0, 0, 1, 3] })],
])('a slide rule that gives %s is named', (_, wrong) => {
  const slide = (line, merge) => (line.join() === '0,2,4,0' ? wrong(line) : fullSlide.slide(line, merge));
  const game = create2048({ slideRule: { name: 'broken', slide } });
  expectRefusal(
    () => game.play(game.fromBoard(topRows([0, 2, 4, 0])), 'left'),
    'invalid-option',
    'slideRule "broken" makes of [0, 2, 4, 0]',
  );
});

test.each([
  [{ slideRule: { name: 'x' } }, 'slideRule.slide must be a function'],
  [{ slideRule: null }, 'slideRule must be an object'],
  [{ scoreRule: { name: 'x' } }, 'scoreMerge or scoreBoard'],
  [{ scoreRule: { name: 'x', scoreMerge: () => 1, scoreBoard: () => 1 } }, 'scoreMerge or scoreBoard'],
  [{ scoreRule: { name: 'x', scoreBoard: () => -1 } }, 'scoreRule "x"'],
  [{ scoreRule: { name: 'x', scoreMerge: () => undefined } }, 'scoreRule "x"'],
  [{ spawnPolicy: { ...edgeSpawn(), upcoming: [2] } }, 'spawnPolicy.upcoming must be a function'],
  [{ spawnPolicy: { ...edgeSpawn(), upcoming: () => 2 } }, 'the upcoming tiles of spawnPolicy "edge"'],
  [{ spawnPolicy: { ...edgeSpawn(), startMemory: () => new Set() } }, 'the memory of spawnPolicy "edge"'],
])('a wrong strategy is named: %#', (options, part) => {
  const use = (game) => game.upcoming(game.play(game.fromBoard(topRows([2, 2, 0, 0])), 'left'));
  expectRefusal(() => use(create2048(options)), 'invalid-option', part);
});

test("the original game's save does not open under another slide rule", () => {
  const text = JSON.stringify({
    grid: {
      size: 2,
      cells: [
        [null, null],
        [null, null],
      ],
    },
    score: 0,
  });
  expectRefusal(() => create2048({ ...presets.triples, size: 2 }).load(text), 'invalid-save', 'slideRule');
});

test('a slide rule may ask about an empty cell, which merges with nothing', () => {
  const answers = [];
  const slide = (line, merge) => (answers.push(merge(0, 0), merge(2, 0), merge(0, 2)), fullSlide.slide(line, merge));
  const mergeRule = { name: 'any', merge: (front, back) => front + back };
  create2048({ slideRule: { name: 'asking', slide }, mergeRule }).start();
  expect(new Set(answers)).toEqual(new Set([null]));
});

test('a slide rule that gives a bare line is told what to give', () => {
  const game = create2048({ slideRule: { name: 'bare', slide: (line) => line } });
  expectRefusal(() => game.start(), 'invalid-option', '{ tiles, destinations }');
});

test('a memory is refused when isMemory gives any falsy answer', () => {
  const isMemory = (memory) => memory && memory.count === 1;
  const game = create2048({ spawnPolicy: { ...edgeSpawn(), startMemory: () => ({ count: 1 }), isMemory } });
  const damaged = game.save(game.start()).replace('{"count":1}', 'null');
  expectRefusal(() => game.load(damaged), 'invalid-save', 'the memory of spawnPolicy');
});
