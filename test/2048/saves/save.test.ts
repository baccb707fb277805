import fc from 'fast-check';
import {
  cappedMerge,
  create2048,
  edgeSpawn,
  presets,
  rebuild2048,
  scriptedSpawn,
  weightedSpawn,
  withPowerUps,
} from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { edited, expectFrozenJson, expectRefusal, viaJson } from '../../expectations';
import { counter, direction, positions, shrink, swallow, topRows } from '../variants';
import { runs } from '../../runs';

const game = create2048();
const text = game.save(game.start(1));

test('a loaded game is the saved one, and spawns the same tiles', () => {
  fc.assert(
    fc.property(positions(), fc.array(direction), fc.boolean(), ({ game, state: start }, moves, goOn) => {
      const played = moves.reduce(game.play, start);
      const state = goOn ? game.keepPlaying(played) : played;
      const loaded = game.load(game.save(state));
      expect(loaded).toEqual(state);
      expectFrozenJson(loaded);
      expect(moves.reduce(game.play, loaded)).toEqual(moves.reduce(game.play, state));
    }),
    runs(200),
  );
});

test('load works won and over out again, and trusts no claim', () => {
  for (const preset of Object.values(presets)) {
    const game = create2048(preset);
    const claims = { won: true, over: true, wonEarlier: true, keepPlaying: true };
    expect(game.load(edited(game.save(game.start()), (save) => Object.assign(save.state, claims)))).toEqual(
      game.start(),
    );
    expectRefusal(
      () => game.save({ ...game.start(), won: true }),
      'invalid-state',
      'won is true, but would load as false',
    );
  }
  expect(game.load(edited(text, (save) => (save.state.board[0][0] = 4096))).won).toBe(true);
});

test('a save keeps a win that the board no longer shows', () => {
  const shrinking = create2048({ mergeRule: shrink, target: 7 });
  const showing = shrinking.fromBoard(topRows([8, 8, 0, 0]));
  expect(shrinking.save(showing)).not.toContain('wonEarlier');
  expect(shrinking.load(shrinking.save(shrinking.play(showing, 'left'))).won).toBe(true);
});

test.each([
  [{ size: 5 }, '"size"'],
  [{ target: 1024 }, 'its "target" is 2048, but this game\'s is 1024'],
  [{ afterWin: 'stop' }, '"afterWin"'],
  [{ mergeRule: cappedMerge(64) }, '"cap": 64'],
  [{ spawnPolicy: weightedSpawn({ 2: 0.8, 4: 0.2 }) }, '"2": 0.8'],
  [{ spawnPolicy: edgeSpawn() }, '"edge"'],
  [{ randomSource: counter }, '"counter"'],
])('loading under other rules says so: %#', (options, part) => {
  expectRefusal(() => create2048(options).load(text), 'invalid-save', 'the save was made under other rules', part);
});

test.each([
  [(save) => delete save.state, 'a state must be an object'],
  [(save) => save.state.board.pop(), 'board must be a list of 4 rows'],
  [(save) => (save.state.score = '8'), 'score must be'],
  [(save) => delete save.state.keepPlaying, 'keepPlaying must be'],
  [(save) => (save.state.spawnCount = -1), 'spawnCount must be'],
  [(save) => (save.state.random.a = 0.5), 'random must be'],
])('a damaged state is named: %#', (edit, part) => {
  expectRefusal(() => game.load(edited(text, edit)), 'invalid-save', 'the save is damaged', part);
});

describe("the original web game's saves", () => {
  const cell = (x, y, value) => ({ position: { x, y }, value });
  const cells = [
    [null, cell(0, 1, 2048)],
    [cell(1, 0, 4), cell(1, 1, 8)],
  ];
  const original = JSON.stringify({ grid: { size: 2, cells }, score: 20, over: true, won: false, keepPlaying: true });
  const small = create2048({ size: 2, afterWin: 'stop' });

  test('are stored by column, and may be quoted', () => {
    const expected = small.keepPlaying(
      small.fromBoard(
        [
          [0, 4],
          [2048, 8],
        ],
        { score: 20 },
      ),
    );
    for (const form of [original, JSON.stringify(original), `'${original}'`, `"${original}"`]) {
      expect(small.load(form)).toEqual(expected);
    }
    expect(small.load(edited(original, (save) => delete save.keepPlaying))).toMatchObject({
      over: true,
      keepPlaying: false,
    });
    expect(rebuild2048(original).description).toEqual(create2048({ size: 2 }).description);
  });

  test('load only under the classic rule, at their own size', () => {
    for (const options of [
      { size: { rows: 2, columns: 3 } },
      { size: { rows: 3, columns: 2 } },
      { size: 2, mergeRule: swallow },
    ]) {
      expectRefusal(
        () => create2048(options).load(original),
        'invalid-save',
        options.mergeRule ? 'other rules: its "mergeRule" is' : 'other rules: its "size" is',
        "but this game's is",
      );
    }
  });

  test.each([
    [(save) => (save.grid.size = '2'), 'grid.size'],
    [(save) => save.grid.cells.pop(), 'grid.cells must be 2 columns of 2 cells'],
    [(save) => save.grid.cells[1].pop(), 'grid.cells must be'],
    [(save) => (save.grid.cells[0][1] = 4), 'grid.cells[0][1] must be null, or a value with the position x 0, y 1'],
    [(save) => delete save.grid.cells[0][1].position, 'grid.cells[0][1]'],
    [(save) => save.grid.cells[0][1].position.x++, 'grid.cells[0][1]'],
    [(save) => save.grid.cells[0][1].position.y++, 'grid.cells[0][1]'],
    [(save) => (save.grid.cells[0][1].value = 0), 'grid.cells[0][1]'],
    [(save) => (save.grid.cells[0][1].value = '2'), 'but got "2"'],
    [(save) => delete save.score, 'score must be'],
    [(save) => (save.keepPlaying = 1), 'keepPlaying must be'],
  ])('are refused when damaged: %#', (edit, part) => {
    expectRefusal(() => small.load(edited(original, edit)), 'invalid-save', "the original game's save", part);
  });
});

describe('rebuild2048', () => {
  test.each([
    ...Object.values(presets),
    {
      size: { rows: 2, columns: 7 },
      target: 64,
      afterWin: 'stop',
      startTiles: 3,
      spawnPolicy: edgeSpawn({ 2: 3, 8: 1 }),
    },
    { startTiles: 1, spawnPolicy: scriptedSpawn([{ row: 1, column: 2, value: 8 }]) },
  ])('makes a game of built-in strategies again: %#', (options) => {
    const made = create2048(options);
    expectFrozenJson(made.description);
    for (const source of [viaJson(made.description), made.save(made.start())]) {
      expect(rebuild2048(source).description).toEqual(made.description);
      expect(rebuild2048(source).start(3)).toEqual(made.start(3));
    }
  });

  test('needs to be given the strategies that are not built in', () => {
    const own = {
      mergeRule: swallow,
      slideRule: { ...presets.threes.slideRule, name: 'step' },
      scoreRule: { name: 'none', scoreMerge: () => 0 },
      spawnPolicy: { ...edgeSpawn(), name: 'mine' },
      randomSource: counter,
    };
    const { description } = create2048(own);
    expect(rebuild2048(description, own).options).toMatchObject(own);
    for (const name of Object.keys(own)) {
      expectRefusal(
        () => rebuild2048(description, { ...own, [name]: undefined }),
        'invalid-option',
        'is not built in',
        `pass it as { ${name} }`,
      );
    }
    expectRefusal(
      () => rebuild2048(description, { ...own, mergeRule: shrink }),
      'invalid-option',
      'cannot rebuild',
      '"shrink"',
    );
    expectRefusal(() => rebuild2048(description, { size: 3 }), 'invalid-option', 'a name in strategies');
  });

  test.each([
    [() => null, "description must be a game's description"],
    [({ game }) => ({ game }), 'description must be'],
    [({ rules }) => ({ game: 'babylon', rules }), 'game must be "2048", but got "babylon"'],
    [({ game, rules }) => ({ game, rules: { ...rules, target: undefined } }), '"target"'],
    [({ game, rules }) => ({ game, rules: { ...rules, gravity: 1 } }), '"gravity"'],
    [
      ({ game, rules }) => ({ game, rules: { ...rules, mergeRule: 'classic' } }),
      'mergeRule must be a name with parameters',
    ],
    [
      ({ game, rules }) => ({ game, rules: { ...rules, mergeRule: { name: 'toString' } } }),
      '(classic, fibonacci, capped, tilemerge/threes)',
    ],
    [({ game, rules }) => ({ game, rules: { ...rules, spawnPolicy: { name: 'edge' } } }), 'weights must be'],
  ])('refuses a wrong description: %#', (change, part) => {
    expectRefusal(() => rebuild2048(change(game.description)), 'invalid-option', part);
  });
});

test('a stored direction may have capitals and spaces, with or without power-ups', () => {
  for (const { codec } of [game, withPowerUps(game, { swap: 1 })]) {
    expect([' Left ', 'UP\n', 'down'].map(codec.decodeMove)).toEqual(['left', 'up', 'down']);
    for (const move of ['north', 7, null])
      expectRefusal(() => codec.decodeMove(move), 'illegal-move', 'a move must be');
  }
});

test("only a save with a grid and no format is taken for the original game's", () => {
  expect(game.load(edited(text, (save) => (save.grid = {})))).toEqual(game.start(1));
  expectRefusal(() => game.load('{"grid":4}'), 'invalid-save', 'format');
});
