import { asDuel, create2048, parseBoard, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { counter } from '../variants';

const game = create2048();

test("the referee's adapter draws from the given source, and shows no generator", () => {
  const adapter = game.forReferee(counter);
  const state = adapter.start('secret');
  expect(state).toEqual(create2048({ randomSource: counter }).start('secret'));
  expect(adapter.view(state, 0)).toEqual({ board: state.board, score: 0, won: false, over: false });
  expect([adapter.players, adapter.turn(state), adapter.result(state)]).toEqual([1, 0, { score: 0, won: false }]);
});

test("the referee's adapter reveals the spawn, and counts start tiles as work", () => {
  const adapter = game.forReferee(counter);
  const state = adapter.start('secret');
  const [move] = adapter.legalMoves(state);
  expect(adapter.reveal(state, move)).toEqual(create2048({ randomSource: counter }).step(state, move).spawn);
  expect(adapter.work(10)).toBe(16 * 12);
});

test('the adapter of a game with power-ups shows those that are left, and reveals no tile for one', () => {
  const adapter = withPowerUps(game, { remove: 1 }).forReferee(counter);
  const start = adapter.start('secret');
  const removal = adapter.legalMoves(start).at(-1);
  const { board } = adapter.play(start, removal);
  const shown = { board, score: 0, won: false, over: false, powerUps: { remove: 0, swap: 0 } };
  expect(adapter.view(adapter.play(start, removal), 0)).toEqual(shown);
  expect(adapter.publicView(adapter.play(start, removal))).toEqual(shown);
  expect(adapter.reveal(start, removal)).toBeNull();
});

test.each([
  ['16 . / . .', 0],
  ['2 4 / 4 2', 1],
  ['2 . / . .', null],
])('the winner of the duel at %s is %s', (text, winner) => {
  const options = { size: 2, target: 16 };
  const counted = create2048({ ...options, randomSource: counter });
  const state = asDuel(counted).start(counted.fromBoard(parseBoard(text)));
  const adapter = asDuel(create2048(options)).forReferee(counter);
  expect([adapter.players, adapter.result(state), adapter.isOver(state)]).toEqual([2, { winner }, winner !== null]);
});

test.each([game, withPowerUps(game, { swap: 1 })])(
  'a referee takes a direction only as it is written: %#',
  (refereed) => {
    const { decodeMove } = refereed.forReferee(counter);
    expect(decodeMove('left')).toBe('left');
    for (const move of ['Left', ' up', 7]) expectRefusal(() => decodeMove(move), 'illegal-move', 'a move must be');
  },
);

test('the adapters of the variants draw from the given source, and count work as the game does', () => {
  const options = { size: { rows: 2, columns: 3 }, startTiles: 1 };
  const [powered, counted] = [{}, { randomSource: counter }].map((source) =>
    withPowerUps(create2048({ ...options, ...source }), { swap: 1 }),
  );
  const [adapter, duel] = [powered, asDuel(powered)].map((each) => each.forReferee(counter));
  const state = counted.start('secret');
  const [move] = counted.legalMoves(state);
  expect([adapter.start('secret'), duel.start('secret').position]).toEqual([state, state]);
  expect(adapter.reveal(state, move)).toEqual(counted.step(state, move).spawn);
  expect([adapter.work(4), duel.work(4), adapter.players, adapter.turn(state)]).toEqual([30, 30, 1, 0]);
  expect(adapter.result({ ...state, score: 8, won: true })).toEqual({ score: 8, won: true });
});
