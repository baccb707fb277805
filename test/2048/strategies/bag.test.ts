import { bagSpawn, create2048, parseBoard, rebuild2048 } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen } from '../../expectations';

const tiles = { 1: 2, 2: 1 };
const bonus = { oneIn: 4, smallest: 5, divisor: 2, shown: 2 };
const kinds = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, 1]));

test.each([
  [{ tiles: [] }, 'invalid-option', 'tiles must be a count for each tile'],
  [{ tiles: {} }, 'invalid-option', 'tiles must be a count for each tile'],
  [{ tiles: kinds(101) }, 'limit-exceeded', 'the number of kinds in tiles must be a whole number from 1 to 100'],
  [{ tiles: { 1: 1001 } }, 'limit-exceeded', 'tiles[1] must be a whole number from 1 to 1000'],
  [{ tiles, entry: 'top' }, 'invalid-option', 'entry must be "anywhere" or "behind"'],
  [{ tiles, size: 1 }, 'invalid-option', 'one of tiles, entry, bonus'],
  [{ tiles, bonus: null }, 'invalid-option', 'bonus must be an object'],
  [
    { tiles, bonus: { ...bonus, odds: 1 } },
    'invalid-option',
    'a name in bonus must be one of oneIn, smallest, divisor, shown',
  ],
  [
    { tiles, bonus: { ...bonus, oneIn: 1 } },
    'invalid-option',
    'bonus.oneIn must be a whole number from 2 to 4294967296',
  ],
  [{ tiles, bonus: { ...bonus, divisor: 0 } }, 'invalid-option', 'bonus.divisor must be'],
  [{ tiles, bonus: { ...bonus, shown: 0 } }, 'invalid-option', 'bonus.shown must be a whole number from 1 to 100'],
])('a wrong bag is refused: %#', (options, code, part) => expectRefusal(() => bagSpawn(options), code, part));

test('a bag copies its options, and is rebuilt from them', () => {
  const spawnPolicy = bagSpawn({ tiles });
  expect(spawnPolicy.parameters).toStrictEqual({ tiles, entry: 'anywhere' });
  expectFrozenJson(bagSpawn({ tiles, bonus }).parameters);
  [tiles, bonus].forEach(expectUnfrozen);
  const game = create2048({ spawnPolicy });
  expect(rebuild2048(game.description).start(1)).toEqual(game.start(1));
});

const outcomesOf = (options, text, memory) => {
  const game = create2048({ size: 2, spawnPolicy: bagSpawn(options) });
  return game.outcomes({ ...game.fromBoard(parseBoard(text)), memory }, 'left');
};

test.each([
  [undefined, ['8 1 / . .', '8 . / 1 .', '8 . / . 1']],
  ['anywhere', ['8 1 / . .', '8 . / 1 .', '8 . / . 1']],
  ['behind', ['8 1 / . .']],
])('with the entry %s, the next tile gives %j', (entry, boards) => {
  const outcomes = outcomesOf({ tiles, entry }, '. 8 / . .', { bag: { 1: 0, 2: 1 }, next: [1] });
  expect(outcomes.map(({ state }) => state.board)).toEqual(boards.map(parseBoard));
});

test.each([
  [9, { 1: 0, 2: 1 }, [[{ 1: 2, 2: 1 }, [2], 1]]],
  [
    9,
    { 1: 1, 2: 1 },
    [
      [{ 1: 0, 2: 1 }, [1], 0.5],
      [{ 1: 1, 2: 0 }, [2], 0.5],
    ],
  ],
  [
    10,
    { 1: 2, 2: 0 },
    [
      [{ 1: 1, 2: 0 }, [1], 0.75],
      [{ 1: 2, 2: 0 }, [5], 0.25],
    ],
  ],
  [
    40,
    { 1: 2, 2: 0 },
    [
      [{ 1: 1, 2: 0 }, [1], 0.75],
      [{ 1: 2, 2: 0 }, [5, 10], 0.125],
      [{ 1: 2, 2: 0 }, [10, 20], 0.125],
    ],
  ],
])('with a largest tile of %i, the bag %j goes on by its odds', (largest, bag, expected) => {
  const outcomes = outcomesOf({ tiles, bonus, entry: 'behind' }, `. ${largest} / . .`, { bag, next: [1] });
  expect(outcomes.map(({ state: { memory }, probability }) => [memory.bag, memory.next, probability])).toEqual(
    expected,
  );
});

test('a bag lists no outcome that cannot happen', () => {
  const context = {
    board: parseBoard('8 . / 8 8'),
    direction: 'left',
    spawnCount: 0,
    memory: { bag: { 1: 0, 2: 1 }, next: [1] },
  };
  expect(bagSpawn({ tiles, entry: 'behind' }).outcomes(context)).toEqual([
    { row: 0, column: 1, value: 1, memory: { bag: tiles, next: [2] }, probability: 1 },
  ]);
});

test.each([
  null,
  { next: [1] },
  { bag: null, next: [1] },
  { bag: tiles },
  { bag: tiles, next: '1' },
  { bag: { 1: 2 }, next: [1] },
  { bag: tiles, next: ['5'] },
])('%j is no memory of a bag', (memory) => expect(bagSpawn({ tiles, bonus }).isMemory(memory)).toBe(false));
