import { loadHistory, playReplay, saveHistory, withHistory } from 'tilemerge';
import { create2048, playWithDelta, scriptedSpawn, undoDelta } from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee } from 'tilemerge/referee';
import { expectimax, solve } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { refereed } from '../../referee/matches';
import { slowTest } from '../../runs';

const game = create2048({ size: 2, target: 16 });
const state = game.fromBoard([
  [0, 0],
  [2, 2],
]);
const evaluate = ({ score }) => score;
const submit = ({ referee }, match, move) =>
  referee.submit(match, 'ann', { number: referee.view(match).nextNumber, move });

/** A match in which `up` would move. */
function beforeUp(referee) {
  const matches = [1, 2, 3, 4, 5].map((seed) => referee.seeded([seed]));
  return matches.find((match) => game.legalMoves(match.state).includes('up'));
}

describe('a game that forbids up', () => {
  const legalMoves = (state) => game.legalMoves(state).filter((move) => move !== 'up');
  const noUp = { ...game, legalMoves, play: (state, move) => (move === 'up' ? state : game.play(state, move)) };

  test('is followed by histories, replays and expectimax', () => {
    const undoable = withHistory(noUp);
    expect(undoable.whyIllegal(undoable.start(state), 'up')).toBe('"up" is not a legal move');
    expect(undoable.whyIllegal(undoable.start(state), 'down')).toBe('down moves nothing');
    expectRefusal(() => playReplay(noUp, { start: state, moves: ['up'] }), 'illegal-move', 'move 1');
    expect(expectimax(noUp, state, { depth: 2, evaluate }).values.map(({ move }) => move)).toEqual(['left', 'right']);
  });

  test.each([
    ['game', noUp],
    ['adapter', { forReferee: (source) => ({ ...game.forReferee(source), legalMoves }) }],
  ])('is followed by the referee, as a derived %s', (_, derived) => {
    const referee = refereed(derived, ['ann']);
    expect(submit(referee, beforeUp(referee), 'up').answer.reason).toBe('illegal');
    const ends = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      let match = referee.seeded([seed]);
      while (!match.ending) match = submit(referee, match, legalMoves(match.state)[0]).match;
      const { text, digest } = referee.published(match);
      expect(referee.referee.verify(text, { digest }).valid).toBe(true);
      return game.legalMoves(match.state);
    });
    expect(ends).toContainEqual(['up']);
  });

  test('is refused by the players, which name the supported ways', async () => {
    for (const create of [createExpectimaxPlayer, createExactPlayer]) {
      expectRefusal(
        () => create(noUp).bestMove(state),
        'invalid-option',
        'game.legalMoves',
        'create2048',
        'expectimax',
      );
      await expect(create(noUp).analyzeAsync(state)).rejects.toThrow('game.legalMoves');
    }
    expectRefusal(() => createExactPlayer(noUp).startProbability(), 'invalid-option', 'game.legalMoves');
  });
});

test('the referee follows a replaced whyIllegal and a replaced hasWon', () => {
  const whyIllegal = (state, move) => (move === 'up' ? 'not today' : game.whyIllegal(state, move));
  const referee = refereed({ ...game, whyIllegal, hasWon: () => true }, ['ann']);
  const match = beforeUp(referee);
  expect(submit(referee, match, 'up').answer).toMatchObject({ reason: 'illegal', message: 'not today' });
  expect(referee.referee.view(referee.referee.expire(match)).end.result.won).toBe(true);
});

describe('a play with other results', () => {
  const play = (state, move) => game.fromBoard(game.slide(state.board, move).board);
  const noSpawns = { ...game, play };

  test('is followed by a history, which cannot give its events', () => {
    const undoable = withHistory(noSpawns);
    expect(undoable.play(undoable.start(state), 'left').present).toEqual(play(state, 'left'));
    expectRefusal(() => undoable.step(undoable.start(state), 'left'), 'invalid-option', 'replace step too');
  });

  test('is refused by whatever would play without it', () => {
    const referee = refereed(noSpawns, ['ann']);
    const step = (state, move) => ({ ...game.step(state, move), state: play(state, move) });
    expectRefusal(() => submit(referee, beforeUp(referee), 'up'), 'invalid-option', 'game.play', 'forReferee');
    expectRefusal(() => expectimax(noSpawns, state, { depth: 1, evaluate }), 'invalid-option', 'replace outcomes too');
    expectRefusal(() => createExpectimaxPlayer(noSpawns).bestMove(state), 'invalid-option', 'game.play');
    expectRefusal(() => playWithDelta({ ...noSpawns, step }, state, 'left'), 'invalid-option', 'withHistory');
    expectRefusal(() => refereed({ ...game, start: () => state }, ['ann']).seeded(), 'invalid-option', 'game.start');
  });
});

slowTest('a game whose functions are only wrapped works everywhere as the game itself does', () => {
  const wrap = ([name, member]) => [name, typeof member === 'function' ? (...given) => member(...given) : member];
  const uses = (each) => {
    const referee = refereed(each, ['ann']);
    const { state: next, delta } = playWithDelta(each, state, 'left');
    return [
      withHistory(each).step(withHistory(each).start(state), 'left'),
      [delta, undoDelta(each, next, delta)],
      [createExpectimaxPlayer(each).analyze(state), createExactPlayer(each).startProbability()],
      expectimax(each, state, { depth: 2, evaluate }),
      referee.published(referee.playOn(referee.seeded()).match),
    ];
  };
  const wrappers = Object.entries(game).map(wrap);
  for (const [name, member] of wrappers) expect(uses({ ...game, [name]: member }), name).toEqual(uses(game));
  expect(uses(Object.fromEntries(wrappers))).toEqual(uses(game));
});

test('a play that adds a field of its own keeps it in a history, and keeps its hints', () => {
  const counting = { ...game, play: (state, move) => ({ ...game.play(state, move), moves: (state.moves ?? 0) + 1 }) };
  const undoable = withHistory(counting);
  expect(undoable.step(undoable.start(state), 'left').state.present.moves).toBe(1);
  expect(createExpectimaxPlayer(counting).analyze(state)).toEqual(createExpectimaxPlayer(game).analyze(state));
});

describe('Babylon', () => {
  const babylon = createBabylon({ tiles: { Y: 2, W: 2, G: 1 } });
  const players = ['ann', 'bob'];

  test.each([
    ['payoff', { payoff: (state) => 0 - babylon.payoff(state) }],
    ['start', { start: () => babylon.parse('Y Y Y W') }],
    ['play', { play: (state, { from, onto }) => babylon.play(state, { from: onto, onto: from }) }],
    ['legalMoves', { legalMoves: (state) => babylon.legalMoves(state).filter(() => state.stacks.length > 3) }],
  ])('with its %s replaced has one winner for the search and the referee', (_, members) => {
    const derived = { ...babylon, ...members };
    const { referee, seeded } = refereed(derived, players);
    const { line, winner } = solve(derived, derived.start());
    const match = line.reduce(
      (match, move, index) =>
        referee.submit(match, referee.view(match).waitingFor[0], { number: index + 1, move }).match,
      seeded(),
    );
    expect([referee.view(match).end.result, match.state]).toEqual([
      { winner },
      line.reduce(derived.play, derived.start()),
    ]);
  });

  test.each([
    [babylon, players],
    [game, ['ann']],
  ])('a description of its own goes into new matches, and those of release 0.1.0 still play (%#)', (base, players) => {
    const derived = refereed({ ...base, description: { ...base.description, game: 'mine' } }, players);
    const [fresh, old] = [derived, refereed(base, players)].map(({ seeded }) =>
      derived.published(derived.playOn(seeded()).match),
    );
    expect([fresh, old].map(({ text, digest }) => derived.referee.verify(text, { digest }).valid)).toEqual([
      true,
      true,
    ]);
    expect([fresh, old].map(({ text, digest }) => createReferee(base).verify(text, { digest }).valid)).toEqual([
      false,
      true,
    ]);
  });
});

describe('a game that counts its moves in a field of its own', () => {
  const counting = { ...game, play: (state, move) => ({ ...game.play(state, move), moves: (state.moves ?? 0) + 1 }) };

  test('keeps it under the referee, so that a limit on moves holds', () => {
    const roomy = create2048();
    const limited = refereed(
      {
        ...roomy,
        play: (state, move) => ({ ...roomy.play(state, move), moves: (state.moves ?? 0) + 1 }),
        legalMoves: (state) => (state.moves >= 3 ? [] : roomy.legalMoves(state)),
      },
      ['ann'],
    );
    let match = limited.seeded();
    while (!match.ending) match = submit(limited, match, roomy.legalMoves(match.state)[0]).match;
    expect([match.state.moves, roomy.isOver(match.state)]).toEqual([3, false]);
  });

  test('has deltas, and a saved history with a move that only it counted', () => {
    const { state: next, delta } = playWithDelta(counting, state, 'left');
    expect([next.moves, undoDelta(counting, next, delta)]).toEqual([1, state]);
    const history = withHistory(counting).play(withHistory(counting).start(state), 'down');
    expect(loadHistory(counting, saveHistory(counting, history)).present).toEqual(state);
  });
});

test.each([
  ['whyIllegal', { whyIllegal: (state, move) => (move === 'up' ? 'not today' : game.whyIllegal(state, move)) }],
  ['play', { play: (state, move) => (move === 'up' ? state : game.play(state, move)) }],
])('a match in which only %s forbids up rejects it, and ends when nothing else is left', (_, members) => {
  const referee = refereed({ ...game, ...members }, ['ann']);
  expect(submit(referee, beforeUp(referee), 'up').answer.reason).toBe('illegal');
  for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
    let match = referee.seeded([seed]);
    for (let move; (move = game.legalMoves(match.state).find((each) => each !== 'up'));)
      match = submit(referee, match, move).match;
    expect(match.ending.reason).toBe('finished');
  }
});

test('the players look past a first state in which a derived game agrees with its options', () => {
  const legalMoves = (state) => game.legalMoves(state).filter((move) => move === 'left' || move === 'down');
  for (const create of [createExpectimaxPlayer, createExactPlayer]) {
    expectRefusal(
      () =>
        create({ ...game, legalMoves }).analyze(
          game.fromBoard([
            [0, 2],
            [0, 0],
          ]),
        ),
      'invalid-option',
      'game.legalMoves',
    );
  }
});

test('a wrapped play that throws where the original does still gets its hint', () => {
  const scripted = create2048({ size: 2, spawnPolicy: scriptedSpawn([{ row: 0, column: 0, value: 2 }]) });
  const start = scripted.fromBoard([
    [0, 2],
    [0, 0],
  ]);
  expect(createExpectimaxPlayer({ ...scripted, play: (...given) => scripted.play(...given) }).bestMove(start)).toBe(
    'down',
  );
});

test('a start or a play that adds a field leaves the referee its own tiles', () => {
  const marking = {
    ...game,
    start: (seed) => ({ ...game.start(seed), started: true }),
    play: (state, move) => ({ ...game.play(state, move), last: move }),
  };
  const [plain, marked] = [game, marking].map((each) => {
    const { seeded, playOn } = refereed(each, ['ann']);
    return playOn(seeded(), 1).turns[0];
  });
  expect(marked.before.state).toEqual({ ...plain.before.state, started: true });
  expect(marked.match.state).toMatchObject({ ...plain.match.state, last: plain.message.move });
});

test('a start with other results is refused by the referee', () => {
  const { seeded } = refereed({ ...game, start: () => state }, ['ann']);
  expectRefusal(seeded, 'invalid-option', 'game.start was replaced', 'own random source: replace forReferee too');
});
