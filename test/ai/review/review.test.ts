import { create2048, withPowerUps } from 'tilemerge/2048';
import { createExpectimaxPlayer, reviewGame, trainNetwork } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { playThrough } from '../2048/variants/catalog';
import { expectRefusal } from '../expectations';

const game = create2048({ size: 3 });
const network = trainNetwork(game, { moves: 500_000 });

/** A game of the default player, which knows nothing of the network. Now and then it makes a move that may lose at once. */
function gameWithBlunders(seed) {
  const player = createExpectimaxPlayer(game, { depth: 4 });
  const [start, moves, planted] = [game.start(seed), [], []];
  for (let state = start; !state.over && moves.length < 120; state = game.play(state, moves.at(-1))) {
    const risk = (move) =>
      game.outcomes(state, move).reduce((sum, next) => sum + next.probability * next.state.over, 0);
    const best = player.bestMove(state);
    const blunder = risk(best) === 0 && game.legalMoves(state).find((move) => risk(move) > 0.5);
    if (blunder && moves.length > 40) planted.push(moves.length);
    moves.push(blunder && moves.length > 40 ? blunder : best);
  }
  return { replay: { start, moves }, planted };
}

test('blunders that are planted in a strong game are among its three worst moves', () => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map(gameWithBlunders).filter(({ planted }) => planted.length > 0);
  expect(games.length).toBeGreaterThan(4);
  for (const { replay, planted } of games) {
    const { moves } = reviewGame(game, replay, { network });
    const worstFirst = [...moves.keys()].sort((a, b) => moves[b].loss - moves[a].loss);
    expect(worstFirst.slice(0, 3)).toEqual(expect.arrayContaining(planted));
  }
});

test('a loss is how far the move is behind the best, and 0 just for a best move', () => {
  const { states, moves } = playThrough(game, game.start(1), 30);
  const player = createExpectimaxPlayer(game, { network, depth: 1 });
  const review = reviewGame(game, { start: states[0], moves }, { network, depth: 1 });
  expect(review.moves.map(({ played }) => played)).toEqual(moves);
  review.moves.forEach(({ played, best, loss }, index) => {
    const { bestMove, values } = player.analyze(states[index]);
    expect([loss, values[best], loss === 0]).toEqual([
      values[bestMove] - values[played],
      values[bestMove],
      best === played,
    ]);
  });
});

test('the tile that came makes no difference', () => {
  const board = [
    [8, 4, 2],
    [2, 0, 0],
    [0, 0, 0],
  ];
  const reviews = [1, 2, 3, 4].map((seed) =>
    reviewGame(game, { start: game.fromBoard(board, { seed }), moves: ['down'] }, { network }),
  );
  expect(reviews).toEqual(Array(4).fill(reviews[0]));
});

test('it follows a game past its win, and passes over power-ups', () => {
  const short = withPowerUps(create2048({ size: 3, target: 4, afterWin: 'stop' }), { remove: 1 });
  const start = short.fromBoard([
    [2, 2, 8],
    [0, 0, 0],
    [0, 0, 0],
  ]);
  const remove = { type: 'remove', cell: { row: 0, column: 0 } };
  const { moves } = reviewGame(short, { start, moves: ['left', remove, 'down'], keepPlaying: true }, { network });
  expect([moves.length, moves[1]]).toEqual([3, { played: remove, best: remove, loss: 0 }]);
});

test('an illegal move or a missing network is named', () => {
  const replay = { start: game.start(), moves: ['jump'] };
  expectRefusal(() => reviewGame(game, replay, { network }), 'illegal-move', 'move 1 of the replay');
  expectRefusal(() => reviewGame(game, replay, {}), 'invalid-option', 'network must be');
});
