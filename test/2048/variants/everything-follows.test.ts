import { loadHistory, loadReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import {
  editState,
  formatBoard,
  moveTiles,
  parseBoard,
  playWithDelta,
  rebuild2048,
  trackTiles,
  undoDelta,
} from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { createBabylon, rebuildBabylon, sameHeightOrColor } from 'tilemerge/babylon';
import { expectimax, search, solve } from 'tilemerge/search';
import { checkGame } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { command, scratchFile } from '../../cli/host';
import { expectFrozenJson, viaJson } from '../../expectations';
import { refereed } from '../../referee/matches';
import { naive } from '../../search/minimax/graphs';
import { catalog, duelOf, gameOf, ownStrategies, playThrough, tinyGameOf } from './catalog';
import { slowTest } from '../../runs';

const repaint = {
  ...sameHeightOrColor,
  name: 'repaint',
  combine: (a, b) => Array(a.height + b.height).fill(a.topColor),
};
const babylons = [{ misere: true }, { mergeRule: repaint }, { mergeRule: repaint, misere: true }];

const everyGame = [
  ...catalog.flatMap((variant) => {
    const [game, own] = [gameOf(variant), ownStrategies(variant)];
    const duel = duelOf(variant);
    const rebuild = (source) => rebuild2048(source, own);
    return [
      { name: variant.name, game, start: game.start(3), own, rebuild, players: ['ann'] },
      {
        name: `${variant.name}, as a duel`,
        game: duel,
        start: duel.start(tinyGameOf(variant).start(3)),
        own,
        rebuild,
        players: ['ann', 'bob'],
      },
    ];
  }),
  ...babylons.map(({ misere, ...own }) => {
    const game = createBabylon({ tiles: { Y: 2, W: 2, G: 2 }, misere, ...own });
    const rebuild = (source) => rebuildBabylon(source, own);
    return {
      name: `Babylon, ${own.mergeRule?.name}, misere ${misere}`,
      game,
      start: game.start(),
      own,
      rebuild,
      players: ['ann', 'bob'],
    };
  }),
];

describe.each(everyGame)('$name', ({ game, start, own, rebuild, players }) => {
  const { states, moves } = playThrough(game, start);

  test('keeps the laws of a game', () => {
    expect(moves.length).toBeGreaterThan(0);
    states.forEach(expectFrozenJson);
    checkGame(game, start, { numRuns: 3, maxMoves: 40 });
  });

  test('is undone, saved, replayed and rebuilt', () => {
    const undoable = withHistory(game);
    const history = undoable.undo(moves.reduce(undoable.play, undoable.start(start)));
    const rebuilt = rebuild(game.save(start));
    expect([history.present, rebuilt.description]).toEqual([states.at(-2), game.description]);
    expect(states.map((state) => rebuilt.load(game.save(state)))).toEqual(states);
    const loaded = loadHistory(rebuilt, saveHistory(game, history));
    expect([loaded.present, saveHistory(rebuilt, loaded)]).toEqual([history.present, saveHistory(game, history)]);
    expect(loadReplay(rebuilt, saveReplay(game, { start, moves })).state).toEqual(states.at(-1));
    expect(moves.map((move, index) => game.play(viaJson(states[index]), viaJson(move)))).toEqual(states.slice(1));
  });

  test('is refereed without showing its generator, and verified by the command', async () => {
    const { referee, seeded, playOn, published } = refereed(game, players);
    const match = referee.expire(playOn(seeded(), 30).match);
    const { text, digest } = published(match);
    expect(referee.verify(text, { digest })).toMatchObject({ valid: true, state: match.state });
    expect(JSON.stringify(referee.view(match, 'ann').state)).not.toMatch(/random|key/);
    const { status, err } = await command(['verify', scratchFile(text), '--digest', digest]);
    expect([status, err]).toEqual(
      Object.keys(own).length > 0 ? [1, expect.stringContaining('is not built in')] : [0, ''],
    );
  });
});

describe.each(catalog)('$name', (variant) => {
  const game = gameOf(variant);
  const { states, moves } = playThrough(game, game.start(5), 200);

  test('is taken back by deltas', () => {
    moves.forEach((move, index) => {
      const { state, delta } = playWithDelta(game, states[index], move);
      expect([state, undoDelta(game, state, viaJson(delta))]).toEqual([states[index + 1], states[index]]);
    });
  });

  test('has events that carry tile ids, and text that reads back', () => {
    const cellsOf = ({ tiles }) => tiles.map(({ row, column, value }) => [row, column, value]).sort();
    let tracked = trackTiles(states[0].board);
    moves.forEach((move, index) => {
      const step = game.step(states[index], move);
      const { board, score } = states[index + 1];
      tracked = moveTiles(tracked, step);
      expect([step.state, step.gained]).toEqual([states[index + 1], score - states[index].score]);
      expect([cellsOf(tracked), parseBoard(formatBoard(board))]).toEqual([cellsOf(trackTiles(board)), board]);
    });
  });

  test('lists what it plays among its outcomes, and shows the next tile truly', () => {
    moves.forEach((move, index) => {
      const before = states[index];
      const listed = game.outcomes(before, move).map(({ state }) => state);
      expect(listed).toContainEqual({ ...states[index + 1], random: before.random });
      const { spawn } = game.step(before, move);
      if (spawn && game.upcoming(before)) expect(game.upcoming(before)).toContain(spawn.value);
    });
  });

  test('plays on the same after an edit that is edited back', () => {
    const state = states[Math.min(4, moves.length - 1)];
    const { row, column, value } = [...trackTiles(state.board).tiles].sort((a, b) => a.value - b.value)[0];
    const without = editState(game, state, ({ board }) => void (board[row][column] = 0));
    expect(without.board[row][column]).toBe(0);
    expect(editState(game, without, ({ board }) => void (board[row][column] = value))).toEqual(state);
  });

  slowTest('is played by the expectimax player, with legal moves to the end', () => {
    const player = createExpectimaxPlayer(game, { depth: 2 });
    for (const state of states.slice(-12)) {
      const move = player.bestMove(state);
      expect(state.over ? move : game.whyIllegal(state, move)).toBeNull();
    }
  });

  slowTest("is solved by the exact player as by expectimax on the game's own outcomes", () => {
    const tiny = tinyGameOf(variant);
    const player = createExactPlayer(tiny);
    const key = ({ random, spawnCount, ...rest }) => JSON.stringify(rest);
    const options = { depth: Infinity, evaluate: ({ won }) => Number(won) };
    for (const state of playThrough(tiny, tiny.start(2), 5).states.slice(-2)) {
      const { value, values } = expectimax({ ...tiny, key }, state, options);
      const { probability, bestMove } = player.analyze(state);
      expect(probability).toBeCloseTo(value, 9);
      if (!state.over) expect(values).toContainEqual({ move: bestMove, value: expect.closeTo(value, 9) });
    }
  });

  test('is solved as a duel as by a search that trusts none of its keys', () => {
    const duel = duelOf(variant);
    const { states } = playThrough(duel, duel.start(tinyGameOf(variant).start(2)), 12);
    const { legalMoves, play, turn, payoff } = duel;
    const key = (state) => JSON.stringify(state);
    const state = states[Math.max(0, states.length - 3)];
    const expected = solve({ legalMoves, play, turn, payoff, key }, state);
    expect(solve(duel, state)).toMatchObject({ winner: expected.winner, plies: expected.plies });
    expect(search(duel, state, { depth: 3 }).value).toBe(naive(duel, state, 3).value);
  });
});
