import { keyedRandomSource } from 'tilemerge/referee';
import { asDuel, create2048, edgeSpawn, parseBoard, presets, scriptedSpawn, withPowerUps } from 'tilemerge/2048';
import { describe, expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, viaJson } from '../../expectations';
import { risingSpawn } from '../variants/catalog';

const viewOf = (game, state) => viaJson(game.forReferee(keyedRandomSource).view(state, 0));
const board = parseBoard('2 2 / . 4');
const script = scriptedSpawn([{ row: 0, column: 1, value: 2 }]);

describe.each([
  ['the classic game', {}, []],
  ['edge spawns', { spawnPolicy: edgeSpawn() }, []],
  ['a bag', { spawnPolicy: presets.threes.spawnPolicy }, ['memory']],
  ['a script', { spawnPolicy: script }, ['spawnCount']],
  ['a policy of our own', { spawnPolicy: risingSpawn }, ['memory', 'spawnCount']],
])('the view of %s', (_, options, extras) => {
  const game = create2048({ ...options, size: 2 });
  const state = game.play(game.fromBoard(board, { score: 8, seed: 1 }), 'left');
  const view = viewOf(game, state);

  test('shows what the coming spawns may depend on, and no generator', () => {
    const names = ['board', 'score', 'won', 'over', ...extras];
    expect(view).toStrictEqual(Object.fromEntries(names.map((name) => [name, state[name]])));
  });

  test('gives a state, with the generator of a seed', () => {
    const spawnCount = extras.includes('spawnCount') ? 1 : 0;
    for (const given of [view, { state: view }, { ...view, random: state.random }]) {
      const made = game.fromView(given, { seed: 5 });
      expect(made).toEqual({
        ...state,
        spawnCount,
        random: create2048().fromBoard(create2048().start().board, { seed: 5 }).random,
      });
      expectFrozenJson(made);
    }
    expect(game.fromView(view)).toEqual(game.fromView(view, { seed: 0 }));
  });
});

test.each([
  ['stop', '8 . / . .', true, true, false],
  ['stop', '8 . / . .', true, false, true],
  ['stop', '2 . / . .', true, false, true],
  ['stop', '2 . / . .', false, false, false],
  ['continue', '8 . / . .', true, false, false],
])(
  'with afterWin %j, a view of %s that has won %s and over %s has keepPlaying %s',
  (afterWin, text, won, over, keepPlaying) => {
    const state = create2048({ size: 2, target: 8, afterWin }).fromView({
      board: parseBoard(text),
      score: 0,
      won,
      over,
    });
    expect(state).toMatchObject({ won, over, keepPlaying });
  },
);

describe('with power-ups, and in a duel', () => {
  const powered = withPowerUps(create2048({ size: 2 }), { remove: 2, swap: 1 });
  const used = powered.play(powered.fromBoard(board), { type: 'remove', cell: { row: 1, column: 1 } });
  const duel = asDuel(powered);
  const toSlide = duel.start(used);
  const toPlace = duel.play(toSlide, 'left');

  test('a view gives the state that it shows', () => {
    for (const [game, state] of [
      [powered, used],
      [duel, toSlide],
      [duel, toPlace],
    ]) {
      const view = viewOf(game, state);
      expect([game.fromView(view), game.fromView({ state: view })]).toEqual([state, state]);
      expect(game.fromView(view, { seed: 1 })).not.toEqual(state);
    }
  });

  test('player 1 also sees the board before the slide', () => {
    const before = viewOf(powered, used);
    expect(viewOf(duel, toSlide)).toStrictEqual({ ...before, turn: 0, direction: null });
    const slid = { board: parseBoard('4 . / . .'), score: 4, turn: 1, direction: 'left' };
    expect(viewOf(duel, toPlace)).toStrictEqual({ ...before, ...slid, before });
  });
});

test.each([
  [null, 'view must be that of a game which has started, but got null'],
  [{ state: null }, 'view must be that of a game which has started, but got null'],
  [{ board, score: 0, won: false }, 'over must be true or false'],
  [{ board, score: 0, over: false }, 'won must be true or false'],
  [{ board, won: false, over: false }, 'score must be'],
])('the view %j is refused', (view, part) =>
  expectRefusal(() => create2048({ size: 2 }).fromView(view), 'invalid-state', part),
);

test('a view takes a seed and no other option', () => {
  expectRefusal(() => create2048().fromView(create2048().start(), { score: 1 }), 'invalid-option', 'one of seed,');
});

test('the next tile is read from a view, and from nothing less', () => {
  const game = create2048(presets.threes);
  const { board, memory } = game.start(1);
  expect(game.upcoming({ board, memory })).toEqual(memory.next);
  for (const wrong of [null, { memory }]) expectRefusal(() => game.upcoming(wrong), 'invalid-state', 'a 2048 state');
  expectRefusal(
    () => game.upcoming({ board }),
    'invalid-state',
    'spawnPolicy "tilemerge/bag" must be one that it can have',
  );
});
