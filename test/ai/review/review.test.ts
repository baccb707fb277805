import { create2048, parseBoard, withPowerUps } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, reviewGame, reviewGameAsync, trainNetwork } from 'tilemerge/ai';
import { describe, expect, test } from 'vitest';
import { playThrough } from '../../2048/variants/catalog';
import { expectRefusal } from '../../expectations';
import { countFaulted, gamesOf, plantedMoves } from './yardstick';

const game = create2048({ size: 3 });
const network = trainNetwork(game, { moves: 500_000 });

const judge = (judged, board, move, used = network) =>
  reviewGame(judged, { start: judged.fromBoard(parseBoard(board)), moves: [move] }, { network: used }).moves[0];

describe('against perfect play on 2×3', () => {
  const narrow = create2048({ size: { rows: 2, columns: 3 } });
  const [exact, trained] = [createExactPlayer(narrow, { objective: 'score' }), trainNetwork(narrow)];
  const games = gamesOf(narrow, exact, 40);

  test('under 0.5% of its moves are faulted', () => {
    expect(countFaulted(narrow, trained, games).share).toBeLessThan(0.005);
  });

  test('at least 90% of the moves that lose a fifth are faulted', () => {
    expect(countFaulted(narrow, trained, plantedMoves(narrow, exact, games.slice(0, 10))).share).toBeGreaterThan(0.9);
  });

  test('the second of two good moves is fine', () => {
    expect(judge(narrow, '8 2 . / 8 8 2', 'down', trained)).toMatchObject({ verdict: 'fine' });
  });

  test.each([{ remove: 1 }, { swap: 1 }])('with the power-ups %j, both hold too', (powerUps) => {
    const helped = withPowerUps(narrow, powerUps);
    const player = createExactPlayer(helped, { objective: 'score' });
    const perfect = gamesOf(helped, player, 30);
    const plantedSlides = plantedMoves(helped, player, perfect.slice(0, 4)).filter(({ moves }) => !moves[0].type);
    expect(countFaulted(helped, trained, perfect).share).toBeLessThan(0.005);
    expect(countFaulted(helped, trained, plantedSlides).share).toBeGreaterThan(0.9);
  });

  test('a move is not faulted for a stuck board that a power-up frees', () => {
    const verdictIn = (judged) => judge(judged, '4 64 32 / 2 2 8', 'right', trained).verdict;
    expect([verdictIn(narrow), verdictIn(withPowerUps(narrow, { remove: 1 }))]).toEqual(['blunder', 'fine']);
  });

  test('a blunder loses more than a mistake', () => {
    const lost = { mistake: [], blunder: [], fine: [] };
    for (const { states, moves } of plantedMoves(narrow, exact, games.slice(0, 10))) {
      const { bestMove, values } = exact.analyze(states[0]);
      const [{ verdict }] = reviewGame(narrow, { start: states[0], moves }, { network: trained }).moves;
      lost[verdict].push(1 - values[moves[0]] / values[bestMove]);
    }
    const median = (shares) => shares.sort((a, b) => a - b)[shares.length >> 1];
    expect([median(lost.mistake) < 0.5, median(lost.blunder) > 0.5]).toEqual([true, true]);
  });
});

test('a weak network finds much wrong with a strong player on 3×3, and faults hardly any of it', () => {
  const [{ states, moves }] = gamesOf(game, createExpectimaxPlayer(game), 1);
  const judged = reviewGame(game, { start: states[0], moves }, { network }).moves;
  expect(judged.filter(({ loss }) => loss > 10).length).toBeGreaterThan(0.2 * moves.length);
  expect(judged.filter(({ verdict }) => verdict !== 'fine').length).toBeLessThan(0.02 * moves.length);
});

describe('a move that ends the game for certain', () => {
  const board = '256 256 16 / 32 64 128 / 128 16 32';
  const classic = create2048();
  const untrained = trainNetwork(classic, { moves: 0 });

  test('is a blunder where another leaves room, whatever the network knows', () => {
    const start = classic.fromBoard(parseBoard('16 4 2048 2 / 8 512 1024 32 / 32 128 256 8 / 4 32 4 4'));
    for (const depth of [1, 2]) {
      const [judged] = reviewGame(classic, { start, moves: ['left'] }, { network: untrained, depth }).moves;
      expect(judged).toMatchObject({ best: 'right', verdict: 'blunder' });
    }
  });

  test('is fine where every move does', () => {
    const state = game.fromBoard(parseBoard(board));
    const endings = game.legalMoves(state).flatMap((move) => game.outcomes(state, move).map((next) => next.state.over));
    expect([new Set(endings), judge(game, board, 'right').verdict]).toEqual([new Set([true]), 'fine']);
  });

  test('is a blunder if it is the last move, and another wins', () => {
    const race = create2048({ target: 64, maxMoves: 1 });
    const judged = judge(race, '32 32 16 8 / . . 16 8 / . 16 . 4 / . 16 . 4', 'down', trainNetwork(race, { moves: 0 }));
    expect(judged).toMatchObject({ best: expect.stringMatching(/left|right/), verdict: 'blunder' });
  });

  test('is fine if it wins a game that stops there', () => {
    const short = create2048({ size: 3, target: 64, afterWin: 'stop' });
    expect(judge(short, '32 32 . / 2 4 . / 8 . .', 'right').verdict).toBe('fine');
  });
});

test('the async form gives the same review, reports its progress and can be aborted', async () => {
  const { states, moves } = playThrough(game, game.start(1), 60);
  const [replay, reports, stop] = [{ start: states[0], moves }, [], new AbortController()];
  const review = await reviewGameAsync(game, replay, { network, onProgress: (progress) => reports.push(progress) });
  expect([review, reports.at(-1).total]).toEqual([reviewGame(game, replay, { network }), moves.length]);
  expect(reports.at(-1).moves).toBeGreaterThan(reports[0].moves);
  const options = { network, signal: stop.signal, onProgress: () => stop.abort('enough') };
  await expect(reviewGameAsync(game, replay, options)).rejects.toBe('enough');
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
  expect([moves.length, moves[1]]).toEqual([3, { played: remove, best: remove, loss: 0, verdict: 'fine' }]);
});

test('an illegal move or a missing network is named', () => {
  const replay = { start: game.start(), moves: ['jump'] };
  expectRefusal(() => reviewGame(game, replay, { network }), 'illegal-move', 'move 1 of the replay');
  expectRefusal(() => reviewGame(game, replay, {}), 'invalid-option', 'network must be');
});
