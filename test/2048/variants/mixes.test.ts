import fc from 'fast-check';
import { loadReplay, saveReplay } from 'tilemerge';
import { asDuel, moveTiles, playWithDelta, rebuild2048, trackTiles, undoDelta } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, simulate } from 'tilemerge/ai';
import { whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { expectFrozenJson, viaJson } from '../../expectations';
import { runs, slowTest } from '../../runs';
import { playThrough } from './catalog';
import { mixes, naiveChances } from './mixes';

const longer = mixes({ maxMoves: fc.constantFrom(undefined, 12) });
const forAll = (arbitrary, count, check) =>
  fc.assert(
    fc.property(arbitrary, (mix) => void check(mix)),
    runs(count),
  );

test('play, step, outcomes, deltas and tile ids agree', () =>
  forAll(longer, 150, ({ game, start }) => {
    const { states, moves } = playThrough(game, start, 15);
    const cellsOf = ({ tiles }) => tiles.map(({ row, column, value }) => [row, column, value]).sort();
    let tracked = trackTiles(start.board);
    for (const [index, move] of moves.entries()) {
      const [before, after] = states.slice(index);
      const step = game.step(before, move);
      expectFrozenJson(after);
      expect([step.state, step.spawn, step.spawns.length]).toEqual([
        after,
        step.spawns[0] ?? null,
        after.spawnCount - before.spawnCount,
      ]);
      expect(after.movesLeft).toBe(game.options.maxMoves && game.options.maxMoves - index - 1);
      expect(after.over).toBe(game.legalMoves(after).length === 0);
      expect(cellsOf((tracked = moveTiles(tracked, step)))).toEqual(cellsOf(trackTiles(after.board)));
      expect(undoDelta(game, after, viaJson(playWithDelta(game, before, move).delta))).toEqual(before);
      const outcomes = game.outcomes(before, move);
      const texts = outcomes.map(({ state }) => JSON.stringify(state));
      expect(texts).toContain(JSON.stringify({ ...after, random: before.random }));
      expect(new Set(texts).size).toBe(texts.length);
      expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
    }
  }));

test('saves, replays and views keep all of a state', () =>
  forAll(longer, 100, ({ game, start }) => {
    const { states, moves } = playThrough(game, start, 15);
    const { goal, effectRule, scoreRule, spawnPolicy } = game.options;
    const rebuilt = rebuild2048(game.save(start), { goal, effectRule, scoreRule, spawnPolicy });
    const adapter = game.forReferee(game.options.randomSource);
    expect(rebuilt.directions).toEqual(game.directions);
    expect(loadReplay(rebuilt, saveReplay(game, { start, moves })).state).toEqual(states.at(-1));
    for (const state of states) {
      const { random, spawnCount, keepPlaying, ...shown } = state;
      expect(rebuilt.load(game.save(state))).toEqual(state);
      expect(game.fromView(viaJson(adapter.view(state, 0)))).toMatchObject(shown);
    }
  }));

slowTest('the exact player agrees with a naive search over outcomes', () => {
  let open = 0;
  forAll(mixes(), 250, ({ game, start }) => {
    const { chance, after } = naiveChances(game);
    const { probability, bestMove, values } = createExactPlayer(game).analyze(start);
    expect(probability).toBeCloseTo(chance(start), 10);
    if (!start.over) expect(after(start, bestMove)).toBeCloseTo(probability, 10);
    for (const move of game.directions) {
      expect(values[move]).toEqual(game.whyIllegal(start, move) ? null : expect.closeTo(after(start, move), 10));
    }
    open += Number(probability > 0 && probability < 1);
  });
  expect(open).toBeGreaterThan(25);
});

slowTest('the expectimax player weighs the outcomes that the game lists', () =>
  forAll(mixes({ maxMoves: fc.constant(2) }), 150, ({ game, start }) => {
    fc.pre(!start.won && !start.over && !game.powerUps);
    // With every board worth 0, a value is made of wins and losses alone, which count 1,000 less with each move.
    const player = createExpectimaxPlayer(game, { depth: 3, minProbability: 0, evaluate: () => 0 });
    const after = (state, move, ply) =>
      game.outcomes(state, move).reduce((sum, next) => sum + next.probability * worth(next.state, ply), 0);
    const worth = (state, ply) =>
      state.won
        ? 1000 / ply
        : state.movesLeft === 0
          ? 0
          : Math.max(-1000, ...game.legalMoves(state).map((move) => after(state, move, ply + 1)));
    const { values } = player.analyze(start);
    for (const move of game.legalMoves(start)) {
      // A slide that reaches the target is put just above all others.
      expect(Math.min(1000, values[move])).toBeCloseTo(after(start, move, 1), 6);
    }
  }),
);

slowTest('a duel is won if some way wins whatever spawns', () =>
  forAll(mixes({ maxMoves: fc.integer({ min: 1, max: 2 }) }), 120, ({ game, start }) => {
    const isSure = (state) =>
      state.won ||
      game.legalMoves(state).some((move) => game.outcomes(state, move).every((next) => isSure(next.state)));
    const duel = asDuel(game);
    expect(whoWins(duel, duel.start(start)).winner).toBe(isSure(start) ? 0 : 1);
    const adapter = duel.forReferee(game.options.randomSource);
    for (const state of playThrough(duel, duel.start(start), 8).states) {
      expect(duel.load(duel.save(state))).toEqual(state);
      expect(duel.legalMoves(duel.fromView(viaJson(adapter.view(state, 0))))).toEqual(duel.legalMoves(state));
    }
  }),
);

slowTest('random games on the engine score as those of play do', () =>
  forAll(mixes({ maxMoves: fc.constant(5) }), 25, ({ game }) => {
    fc.pre(!game.powerUps);
    const games = 1500;
    const [engine, plain] = [game, { ...game, play: (state, move) => game.step(state, move).state }].map((each) =>
      simulate(each, { games }),
    );
    for (const field of ['scores', 'largestTiles', 'moves']) {
      const mean = (list) => list.reduce((sum, value) => sum + value) / list.length;
      const both = [...engine[field], ...plain[field]];
      const middle = mean(both);
      const error = Math.sqrt((2 * mean(both.map((value) => (value - middle) ** 2))) / games);
      expect(Math.abs(mean(engine[field]) - mean(plain[field]))).toBeLessThanOrEqual(5 * error);
    }
  }),
);
