import { create2048, hexagon, parseBoard, presets, weightedSpawn, withPowerUps } from 'tilemerge/2048';
import { reviewGame, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { meddle, playThrough, risingSpawn } from '../../2048/variants/catalog';
import { expectRefusal } from '../../expectations';

const game = create2048({ size: 3 });
const network = trainNetwork(game, { moves: 20_000 });
const { states, moves } = playThrough(game, game.start(1), 20);
const boards = states.map(({ board }) => board);

test('the boards and their moves get the review of the replay, with or without the last board', () => {
  const expected = reviewGame(game, { start: states[0], moves }, { network });
  expect(reviewGame(game, { boards, moves }, { network })).toEqual(expected);
  expect(reviewGame(game, { boards: boards.slice(0, -1), moves }, { network })).toEqual(expected);
});

test.each([
  ['3×3', () => game],
  ['Threes', () => create2048(presets.threes)],
  ['a hexagon with two spawns', () => create2048({ geometry: hexagon(2), spawnsPerMove: 2 })],
  ['an effect', () => create2048({ size: 3, effectRule: meddle, maxMoves: 100 })],
  ['a game past its win', () => create2048({ size: 3, target: 8, afterWin: 'stop' })],
  ['a policy with a memory', () => create2048({ size: 3, spawnPolicy: risingSpawn })],
])('in %s, the moves follow from the boards', (name, create) => {
  const played = create();
  const trained = trainNetwork(played, { moves: 2000 });
  const seen = [played.start(3)];
  for (let turn = 0; turn < 25 && !seen.at(-1).over; turn++) {
    const legal = played.legalMoves(seen.at(-1));
    seen.push(played.keepPlaying(played.play(seen.at(-1), legal[turn % legal.length])));
  }
  // Threes is joined in the middle of a bag.
  const shown = seen.slice(name === 'Threes' ? 5 : 0);
  const review = reviewGame(played, { boards: shown.map(({ board }) => board) }, { network: trained });
  const reached = review.moves.map((move, index) =>
    played.outcomes(shown[index], move.played).map(({ state }) => state.board),
  );
  expect(reached).toEqual(shown.slice(1).map(({ board }) => expect.arrayContaining([board])));
  expect(reached.length).toBeGreaterThan(4);
});

test.each(['start', 'fromBoard'])('a policy that goes by the spawn count is followed from %s', (how) => {
  const policyAt = ({ spawnCount }) => weightedSpawn({ [spawnCount % 3 === 2 ? 4 : 2]: 1 });
  const spawnPolicy = {
    name: 'third',
    spawn: (context, random) => policyAt(context).spawn(context, random),
    outcomes: (context) => policyAt(context).outcomes(context),
  };
  const counting = create2048({ size: 3, spawnPolicy });
  const played = playThrough(counting, how === 'start' ? counting.start(1) : counting.fromBoard(boards[0]), 8);
  const options = { network: trainNetwork(counting, { moves: 2000 }) };
  expect(
    reviewGame(counting, { boards: played.states.map(({ board }) => board), moves: played.moves }, options),
  ).toEqual(reviewGame(counting, { start: played.states[0], moves: played.moves }, options));
});

test('a given swap may name its cells in either order', () => {
  const seen = ['8 4 . / . . . / . . .', '4 8 . / . . . / . . .'].map((text) => parseBoard(text));
  const swap = { type: 'swap', cells: [1, 0].map((column) => ({ row: 0, column })) };
  const review = reviewGame(withPowerUps(game, { swap: 1 }), { boards: seen, moves: [swap] }, { network });
  expect(review.moves[0].played).toEqual(swap);
});

test('of two moves that lead to the next board, the better one is assumed', () => {
  const seen = ['. 2 . / . . . / . . .', '2 . 2 / . . . / . . .'].map((text) => parseBoard(text));
  const lossOf = (given) => reviewGame(game, { boards: seen, moves: given }, { network }).moves[0].loss;
  expect(lossOf(undefined)).toBe(Math.min(lossOf(['left']), lossOf(['right'])));
});

test('a power-up is found where no slide explains a board', () => {
  const helped = withPowerUps(game, { remove: 1 });
  const seen = ['8 4 2 / . . . / . . .', '8 . 2 / . . . / . . .'].map((text) => parseBoard(text));
  expect(reviewGame(helped, { boards: seen }, { network }).moves[0].played).toEqual({
    type: 'remove',
    cell: { row: 0, column: 1 },
  });
});

test.each([
  [{ boards: boards.toSpliced(6, 2) }, 'illegal-move', 'board 7 cannot follow from the board before it by any move'],
  [{ boards, moves: moves.with(2, 'jump') }, 'illegal-move', 'board 4 cannot follow'],
  [{ boards, moves: [...moves, 'jump'] }, 'illegal-move', `move ${boards.length} is illegal`],
  [{ boards: boards.with(3, [[2, 2]]) }, 'invalid-state', 'board 4: '],
  [{ boards, moves: ['up'] }, 'invalid-option', `a list of ${moves.length} moves`],
  [boards, 'invalid-option', 'or { boards }'],
  [{ boards: [] }, 'invalid-option', 'at least one board'],
  [{ boards, start: states[0] }, 'invalid-option', 'start'],
])('a wrong game is refused with its cause %#', (seen, code, text) => {
  expectRefusal(() => reviewGame(game, seen, { network }), code, text);
});
