import { loadHistory, loadReplay, playReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import {
  asDuel,
  classicMerge,
  create2048,
  editState,
  parseBoard,
  playWithDelta,
  presets,
  rebuild2048,
  weightedSpawn,
  withPowerUps,
} from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, loadNetwork, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { createReferee } from 'tilemerge/referee';
import { expectimax } from 'tilemerge/search';
import { checkGame } from 'tilemerge/testing';
import { describe, expect, test, vi } from 'vitest';
import { expectRefusal } from '../../expectations';
import { refereed } from '../../referee/matches';
import { babylon, copies, duel, noUp, powered, small, spawnsTwice } from './copied-games';

const start = small.fromBoard(parseBoard('. . . / . 2 . / . 2 .'));
const moves = ['left', 'down', 'right', 'down', 'left'];
const evaluate = ({ score }) => score;
const functionsOf = (game) => Object.keys(game).filter((name) => typeof game[name] === 'function');

describe('code that is written against a contract', () => {
  const notToday = (state, move) => (move === 'up' ? 'not today' : small.whyIllegal(state, move));

  test.each([
    ['legalMoves', noUp, 'not among the moves'],
    ['whyIllegal', { ...small, whyIllegal: notToday }, 'not today'],
  ])("does not play a move that a copy's %s forbids", (_, game, reason) => {
    const undoable = withHistory(game);
    const history = undoable.start(start);
    expect(undoable.whyIllegal(history, 'up')).toContain(reason);
    expect(undoable.play(history, 'up')).toBe(history);
    expect(undoable.play(history, 'left').present).toEqual(small.play(start, 'left'));
    expectRefusal(() => undoable.step(history, 'up'), 'illegal-move', reason);
    expectRefusal(() => playReplay(game, { start, moves: ['up'] }), 'illegal-move', 'move 1', reason);
  });

  test('takes a move of a copy in any form that the original takes', () => {
    const swapping = withPowerUps(small, { swap: 1 });
    const undoable = withHistory({ ...swapping, legalMoves: (state) => swapping.legalMoves(state) });
    const state = swapping.fromBoard(parseBoard('2 4 . / . . . / . . .'));
    const swap = { type: 'swap', cells: [1, 0].map((column) => ({ row: 0, column })) };
    expect(undoable.play(undoable.start(state), swap).present.board[0]).toEqual([4, 2, 0]);
  });

  test('searches only the moves of a copy', () => {
    const { values } = expectimax(noUp, start, { depth: 2, evaluate });
    expect(values.map(({ move }) => move)).toEqual(noUp.legalMoves(start));
  });

  test('calls a replaced play once for a move', () => {
    const play = vi.fn(small.play);
    const undoable = withHistory({ ...small, play });
    moves.reduce(undoable.play, undoable.start(start));
    expect(play).toHaveBeenCalledTimes(moves.length);
  });

  test('tests a copy with all that it has inherited', () => {
    const check = (game) => () => checkGame(game, game.start(), { numRuns: 5, seed: 1 });
    for (const name of ['noUp', 'wrapped', 'misere']) expect(check(copies[name])).not.toThrow();
    expect(check(spawnsTwice)).toThrow('sound-outcomes');
  });
});

describe('code that works from the options', () => {
  const users = {
    createExpectimaxPlayer,
    createExactPlayer,
    trainNetwork: (game) => trainNetwork(game, { moves: 1 }),
    playWithDelta: (game) => playWithDelta(game, start, 'left'),
    editState: (game) => editState(game, start, () => {}),
    withPowerUps: (game) => withPowerUps(game, { remove: 1 }),
    asDuel,
    createReferee,
  };

  test.each(Object.entries(users))('%s refuses a copy with any replaced function, and never calls it', (user, use) => {
    for (const name of functionsOf(small)) {
      if (user === 'createReferee' && name === 'forReferee') continue;
      const wrapper = vi.fn(small[name]);
      expectRefusal(() => use({ ...small, [name]: wrapper }), 'invalid-option', `game.${name} was replaced`);
      expect(wrapper).not.toHaveBeenCalled();
    }
  });

  test.each(Object.entries(users))('%s takes a copy that only adds a member', (_, use) => {
    expect(use({ ...small, title: () => 'mine' })).toBeDefined();
  });

  test.each([
    ['2048', small, 'hasWon'],
    ['power-ups', powered, 'play'],
    ['the duel', duel, 'payoff'],
    ['Babylon', babylon, 'winner'],
  ])('the referee of %s asks a copy for its own adapter', (_, game, name) => {
    expectRefusal(() => createReferee({ ...game, [name]: () => true }), 'invalid-option', 'replace forReferee too');
  });
});

describe('an inherited member that speaks for a replaced one', () => {
  test('step and outcomes lapse with play, until they are replaced too', () => {
    const history = withHistory(spawnsTwice).start(start);
    expectRefusal(() => withHistory(spawnsTwice).step(history, 'left'), 'invalid-option', 'replace step too');
    expectRefusal(() => expectimax(spawnsTwice, start, { depth: 1, evaluate }), 'invalid-option', 'outcomes too');

    const step = (state, move) => ({ ...small.step(state, move), state: spawnsTwice.play(state, move) });
    const { state } = withHistory({ ...spawnsTwice, step }).step(history, 'left');
    expect(state.present).toEqual(spawnsTwice.play(start, 'left'));
  });

  test("a spawn policy's outcomes lapse with its spawn", () => {
    const eights = weightedSpawn({ 8: 1 });
    const create = (spawnPolicy) => create2048({ size: 2, target: 64, spawnPolicy });
    const game = create({ ...weightedSpawn(), spawn: eights.spawn });
    for (const use of [createExactPlayer, createExpectimaxPlayer, asDuel])
      expectRefusal(() => use(game), 'invalid-option', 'spawnPolicy.spawn was replaced', 'replace outcomes too');
    expectRefusal(() => game.outcomes(game.start(), game.legalMoves(game.start())[0]), 'invalid-option', 'outcomes');

    const whole = create({ ...weightedSpawn(), spawn: eights.spawn, outcomes: eights.outcomes });
    expect(createExactPlayer(whole).startProbability()).toBe(1);
  });

  test("a spawn policy's next tile lapses with its spawn", () => {
    const { spawnPolicy } = create2048(presets.threes).options;
    const spawn = (context, random) => ({ ...spawnPolicy.spawn(context, random), value: 3 });
    const game = create2048({ ...presets.threes, spawnPolicy: { ...spawnPolicy, spawn } });
    expect(game.upcoming(game.start())).toBeNull();
  });

  test('the name lapses, so that no other game opens what a copy stores', () => {
    const replay = saveReplay(spawnsTwice, { start, moves });
    const undoable = withHistory(spawnsTwice);
    const history = moves.reduce(undoable.play, undoable.start(start));
    const text = saveHistory(spawnsTwice, history);
    expect([loadReplay(spawnsTwice, replay).state, loadHistory(spawnsTwice, text)]).toEqual([history.present, history]);

    for (const open of [() => loadReplay(small, replay), () => loadHistory(small, text), () => rebuild2048(replay)])
      expect(open).toThrow('a copy of the game');
    expectRefusal(() => loadReplay(copies.wrapped, replay), 'invalid-save', 'other rules');
  });

  test('a name of its own is stored as it is', () => {
    const replay = saveReplay(copies.renamed, { start, moves });
    expect(JSON.parse(replay)).toMatchObject(copies.renamed.description);
    expect(JSON.parse(replay).rules).not.toHaveProperty('builtIn');
  });

  test('a network belongs to the functions of a strategy, not to its name', () => {
    const tripling = { ...classicMerge, merge: (front, back) => (front === back ? 3 * front : null) };
    const game = create2048({ ...small.options, mergeRule: tripling });
    const network = trainNetwork(small, { moves: 100 });
    expectRefusal(() => loadNetwork(game, saveNetwork(network)), 'invalid-save', 'other rules', 'mergeRule');
    expectRefusal(() => trainNetwork(game, { network, moves: 1 }), 'invalid-option', 'other rules');
    expectRefusal(() => createExpectimaxPlayer(game, { network }), 'invalid-option', 'other rules');
  });

  const withAdapter = (change) => ({
    forReferee: (source) => ({ ...small.forReferee(source), ...change(small.forReferee(source)) }),
  });

  test('an adapter with its own play has to say what a move reveals', () => {
    const wrapped = withAdapter(({ play }) => ({ play: (state, move) => play(state, move) }));
    expectRefusal(() => createReferee(wrapped), 'invalid-option', 'adapter.play was replaced', 'replace reveal too');
  });

  test('spectators do not see what a replaced view hides', () => {
    const { referee, seeded } = refereed(
      withAdapter(() => ({ view: ({ score }) => ({ score }) })),
      ['ann'],
    );
    expect([referee.view(seeded(), 'ann').state, referee.view(seeded()).state]).toEqual([{ score: 0 }, null]);
  });

  test("a copy of an adapter loses the inherited whyIllegal and isOver, and the standard game's name", () => {
    const forReferee = (source) => ({ ...small.forReferee(source), legalMoves: noUp.legalMoves });
    const { referee, seeded, playOn, published } = refereed({ ...noUp, forReferee }, ['ann']);
    const ends = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      expect(referee.submit(seeded([seed]), 'ann', { number: 1, move: 'up' }).answer.reason).toBe('illegal');
      const { match } = playOn(seeded([seed]));
      const { text, digest } = published(match);
      expect(referee.verify(text, { digest }).valid).toBe(true);
      expect(createReferee(small).verify(text, { digest }).part).toBe('rules');
      return small.legalMoves(match.state);
    });
    expect(ends).toContainEqual(['up']);
  });
});

test.each([
  [babylon, ['ann', 'bob']],
  [small, ['ann']],
])('a name of its own goes into new matches, and those of release 0.1.0 still play (%#)', (base, players) => {
  const copy = refereed({ ...base, description: { ...base.description, game: 'mine' } }, players);
  const transcripts = [copy, refereed(base, players)].map(({ seeded }) => copy.published(copy.playOn(seeded()).match));
  const verdicts = (referee) => transcripts.map(({ text, digest }) => referee.verify(text, { digest }).valid);
  expect(verdicts(copy.referee)).toEqual([true, true]);
  expect(verdicts(createReferee(base))).toEqual([false, true]);
});
