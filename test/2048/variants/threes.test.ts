import { drawFrom, defaultRandomSource } from 'tilemerge';
import { bagSpawn, create2048, parseBoard, presets } from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';
import { topRows } from '../variants';

const game = create2048(presets.threes);
const seeds = (count) => [...Array(count).keys()];
const tilesOf = ({ board }) => board.flat().filter((tile) => tile > 0);

test.each([
  [
    [1, 2, 3, 3],
    [3, 3, 3, 0],
  ],
  [
    [2, 1, 0, 0],
    [3, 0, 0, 0],
  ],
  [
    [0, 0, 3, 3],
    [0, 3, 3, 0],
  ],
  [
    [1, 1, 6, 6],
    [1, 1, 12, 0],
  ],
  [
    [2, 2, 0, 6],
    [2, 2, 6, 0],
  ],
  [
    [3, 3, 3, 3],
    [6, 3, 3, 0],
  ],
  [
    [1, 1, 3, 6],
    [1, 1, 3, 6],
  ],
])('%j slides left to %j', (before, after) => expect(game.slide(topRows(before), 'left').board[0]).toEqual(after));

test('the score is that of the board', () => {
  const state = game.fromBoard(topRows([1, 2, 3, 6], [12, 768, 0, 0]), { score: 5 });
  expect([state.score, game.slide(state.board, 'left').gained]).toEqual([3 + 9 + 27 + 3 ** 9, 3]);
});

test('a game starts with nine tiles, and every twelve from the bag are four of each', () => {
  for (const seed of seeds(30)) {
    let state = game.start(seed);
    const drawn = tilesOf(state);
    expect(drawn).toHaveLength(9);
    while (!state.over && Math.max(...tilesOf(state)) < 24) {
      const step = game.step(state, game.legalMoves(state).at(drawn.length % game.legalMoves(state).length));
      expect([step.spawn.value]).toEqual(game.upcoming(state));
      drawn.push(step.spawn.value);
      state = step.state;
    }
    for (let end = 12; end <= drawn.length; end += 12)
      expect(
        drawn
          .slice(end - 12, end)
          .sort()
          .join(''),
      ).toBe('111122223333');
  }
});

/** The odds of something about a move, from the outcomes. */
function oddsOf(state, direction, nameOf) {
  const odds = {};
  for (const outcome of game.outcomes(state, direction)) {
    const name = nameOf(outcome.state);
    odds[name] = (odds[name] ?? 0) + outcome.probability;
  }
  return Object.fromEntries(Object.entries(odds).map(([name, chance]) => [name, Number(chance.toFixed(9))]));
}

const rounded = (odds) =>
  Object.fromEntries(Object.entries(odds).map(([name, chance]) => [name, Number(chance.toFixed(9))]));
const withMemory = (rows, bag, next) => ({ ...game.fromBoard(topRows(...rows)), memory: { bag, next } });

test('a tile enters at the far end of a line that moved, each as likely', () => {
  const state = withMemory(
    [
      [0, 6, 0, 0],
      [6, 0, 0, 0],
      [3, 3, 1, 1],
    ],
    { 1: 1, 2: 1, 3: 1 },
    [2],
  );
  expect(oddsOf(state, 'left', ({ board }) => board.flat().indexOf(2))).toEqual({ 3: 0.5, 11: 0.5 });
});

describe.each([
  [24, []],
  [48, ['6']],
  [96, ['6,12']],
  [192, ['6,12,24']],
  [384, ['6,12,24', '12,24,48']],
  [1536, ['6,12,24', '12,24,48', '24,48,96', '48,96,192']],
])('with a largest tile of %i', (largest, runs) => {
  const state = withMemory([[0, largest, 0, 0]], { 1: 1, 2: 0, 3: 3 }, [2]);
  const fromBag = runs.length > 0 ? 20 / 21 : 1;
  const odds = {
    1: fromBag / 4,
    3: (3 * fromBag) / 4,
    ...Object.fromEntries(runs.map((run) => [run, 1 / 21 / runs.length])),
  };

  test('the next tile has the odds of the bag and the bonus', () =>
    expect(oddsOf(state, 'left', game.upcoming)).toEqual(rounded(odds)));

  test('and is drawn by them, a bonus leaving the bag alone', () => {
    const counts = {};
    const random = drawFrom(defaultRandomSource, state.random);
    const context = { board: state.board, direction: 'left', spawnCount: 0, movedLines: [], memory: state.memory };
    for (let draw = 0; draw < 21_000; draw++) {
      const { bag, next } = presets.threes.spawnPolicy.spawn(context, random).memory;
      counts[next] = (counts[next] ?? 0) + 1;
      if (next[0] > 3) expect(bag).toEqual(state.memory.bag);
    }
    expect(Object.keys(counts).sort()).toEqual(Object.keys(odds).sort());
    for (const [name, chance] of Object.entries(odds)) {
      expect(Math.abs(counts[name] - 21_000 * chance)).toBeLessThan(4 * Math.sqrt(21_000 * chance));
    }
  });
});

test('each bonus tile that is shown is as likely to enter', () => {
  const state = withMemory([[0, 384, 0, 0]], { 1: 4, 2: 4, 3: 4 }, [12, 24, 48]);
  expect(oddsOf(state, 'left', ({ board }) => board[0][3])).toEqual(rounded({ 12: 1 / 3, 24: 1 / 3, 48: 1 / 3 }));
});

test("a referee's client sees the next tile, and the classic game shows none", () => {
  const referee = createReferee(game);
  const { match } = referee.addSeed(referee.start({ players: ['ann'] }), 'ann', 1);
  const { revealed } = referee.submit(match, 'ann', { number: 1, move: game.legalMoves(match.state)[0] }).answer;
  expect(game.upcoming(referee.view(match, 'ann').state)).toEqual([revealed.value]);
  expect(create2048().upcoming(create2048().start())).toBeNull();
});

test.each([
  [undefined],
  [{ bag: { 1: 0, 2: 0, 3: 0 }, next: [1] }],
  [{ bag: { 1: 5, 2: 0, 3: 0 }, next: [1] }],
  [{ bag: { 1: -1, 2: 2, 3: 2 }, next: [1] }],
  [{ bag: { 1: 0.5, 2: 2, 3: 2 }, next: [1] }],
  [{ bag: { 1: 1, 2: 1, 3: 1 }, next: [] }],
  [{ bag: { 1: 1, 2: 1, 3: 1 }, next: [7] }],
])('the memory %j is refused', (memory) => {
  const start = game.start(1);
  expectRefusal(() => game.play({ ...start, memory }, 'left'), 'invalid-state', 'the memory of spawnPolicy');
  expectRefusal(
    () => game.load(edited(game.save(start), (save) => (save.state.memory = memory))),
    'invalid-save',
    'memory',
  );
});

test.each([
  [{}, 'tiles must be'],
  [{ tiles: { 1: 0 } }, 'tiles[1]'],
  [{ tiles: { x: 1 } }, 'a tile in tiles'],
  [{ tiles: { '01': 1 } }, 'but got "01"'],
  [{ tiles: { 1: 1 }, entry: 'top' }, 'entry'],
  [{ tiles: { 1: 1 }, bonus: { oneIn: 21 } }, 'bonus.smallest'],
])('the bag %j is refused', (options, part) => expectRefusal(() => bagSpawn(options), 'invalid-option', part));

test('the seed of a game of Threes gives the game that it always gave', () => {
  const state = ['left', 'up', 'right', 'down'].reduce(game.play, game.start('threes'));
  expect([state.board, state.memory]).toEqual([
    parseBoard('. 3 2 . / . 1 1 3 / 1 3 1 2 / 2 2 3 2'),
    { bag: { '1': 4, '2': 3, '3': 3 }, next: [3] },
  ]);
});

test.each([
  [[6], true],
  [[6, 12], true],
  [[24, 48, 96], true],
  [[3, 3, 3], false],
  [[6, 6], false],
  [[12, 6], false],
  [[12, 24], false],
  [[6, 24, 48], false],
  [[6, 12, 24, 48], false],
  [[], false],
])('whether %j can be shown as the next tile: %s', (next, expected) => {
  expect(presets.threes.spawnPolicy.isMemory({ bag: { 1: 4, 2: 4, 3: 4 }, next })).toBe(expected);
});

test('a bag without a bonus can show only one of its own tiles', () => {
  const { isMemory } = bagSpawn({ tiles: { 1: 1, 2: 1 } });
  const answers = [[1], [2], [6], [1, 2], []].map((next) => isMemory({ bag: { 1: 1, 2: 0 }, next }));
  expect(answers).toEqual([true, true, false, false, false]);
});

test('the game of a seed does not depend on the order in which a bag lists its tiles', () => {
  // Objects keep such large keys in the order in which they were written.
  const [small, large] = [2 ** 32, 2 ** 33];
  const startWith = (tiles) => create2048({ spawnPolicy: bagSpawn({ tiles }), startTiles: 8 }).start(1);
  expect(startWith({ [large]: 5, [small]: 4 })).toEqual(startWith({ [small]: 4, [large]: 5 }));
});
