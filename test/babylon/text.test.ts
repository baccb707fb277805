import fc from 'fast-check';
import { defaultRandomSource } from 'tilemerge';
import { createBabylon, rebuildBabylon, sameColor, sameHeight, sameHeightOrColor } from 'tilemerge/babylon';
import { expect, test } from 'vitest';
import { attempt, edited, expectFrozenJson, expectRefusal, viaJson } from '../expectations';
import { runs } from '../runs';

const game = createBabylon();

test('any mix of tiles is a position, and the turn follows from it', () => {
  expect(['Q', 'Y GW', 'Y GW BB', 'ZZZZ'].map((text) => game.parse(text).turn)).toEqual([0, 1, 0, 1]);
  expectFrozenJson(game.parse('Y GW'));
});

test.each(['y gw bby', '\uFEFFY GW BBY\r\n', '  Y \t GW\nBBY ', 'Y,GW,BBY', 'Y, gW;\u00a0BBY,'])(
  '%j is read as clean text is',
  (text) => {
    expect(game.parse(text)).toEqual(game.parse('Y GW BBY'));
  },
);

test.each([
  ['', 'a position must be at least one stack'],
  [' , ', 'at least one stack'],
  ['Y G2', 'stack 1 must be letters from A to Z, one a tile, bottom tile first, but got "G2"'],
  ['Y ß', '"ß"'],
  ['Y GW BBY\nY Y W', 'on one line'],
  ['My position\r\nY,GW', 'on one line'],
  ['Y \x1b[2J', '"\\u001b[2J"'],
  [undefined, 'a position must be a string'],
])('%j is refused', (text, part) => expectRefusal(() => game.parse(text), 'invalid-state', part));

test('any text gives a position or a clear error, and a position survives a save', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'YWgb  ,\n1é') });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      const state = attempt(() => game.parse(text), 'invalid-state');
      if (state) expect(game.load(game.save(state))).toEqual(state);
    }),
    runs(500),
  );
});

test('a save that would lose something, or is damaged or of other rules, is refused', () => {
  const text = game.save(game.start());
  expectRefusal(() => game.save({ ...game.start(), turn: 1 }), 'invalid-state', 'state.turn must be 0');
  expectRefusal(() => game.load(edited(text, (save) => (save.state = 'Y 3'))), 'invalid-save', 'damaged', '"3"');
  expectRefusal(
    () => createBabylon({ mergeRule: sameColor }).load(text),
    'invalid-save',
    'other rules',
    '"same-color"',
  );
  expectRefusal(() => createBabylon({ tiles: { Y: 2 } }).load(text), 'invalid-save', 'other rules', '"tiles"');
});

test('a game is rebuilt from its description or a save', () => {
  for (const mergeRule of [sameHeightOrColor, sameHeight, sameColor]) {
    const made = createBabylon({ tiles: { R: 2, A: 1 }, mergeRule });
    for (const source of [viaJson(made.description), made.save(made.start())]) {
      expect(rebuildBabylon(source).options).toEqual(made.options);
      expect(rebuildBabylon(source).start()).toEqual(made.start());
    }
  }
  const mergeRule = { name: 'mine', canMerge: () => true };
  const { description } = createBabylon({ mergeRule });
  expect(rebuildBabylon(description, { mergeRule }).options.mergeRule).toBe(mergeRule);
  expectRefusal(
    () => rebuildBabylon(description),
    'invalid-option',
    '"mine" is not built in (classic, same-height, same-color)',
  );
  expectRefusal(() => rebuildBabylon(description, { tiles: {} }), 'invalid-option', 'a name in strategies');
  for (const tiles of [{ Y: 3 }, [['Y', 3], null], [[{}, 3]]]) {
    expectRefusal(
      () => rebuildBabylon({ game: 'babylon', rules: { tiles } }),
      'invalid-option',
      'tiles must be a list of [colour, count] pairs',
    );
  }
});

test("the referee's adapter hides nothing, and tidies a move", () => {
  const adapter = game.forReferee(defaultRandomSource);
  const end = game.parse('Y GW');
  expect([adapter.players, adapter.view(end, 1), adapter.result(end)]).toEqual([2, end, { winner: 0 }]);
  expect(adapter.decodeMove({ from: -0, onto: -0, note: 'x' })).toStrictEqual({ from: 0, onto: 0 });
});
