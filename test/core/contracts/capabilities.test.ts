import { defaultRandomSource, loadHistory, loadReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import {
  cappedMerge,
  classicMerge,
  create2048,
  fibonacciMerge,
  rebuild2048,
  scriptedSpawn,
  weightedSpawn,
} from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer } from 'tilemerge/ai';
import { createBabylon, rebuildBabylon, sameHeightOrColor } from 'tilemerge/babylon';
import { createReferee, keyedRandomSource } from 'tilemerge/referee';
import { describe, expect, test, vi } from 'vitest';
import { onPlainPath } from '../../ai/games';
import { edited, expectRefusal } from '../../expectations';
import { refereed } from '../../referee/matches';
import { slowTest } from '../../runs';

const tripling = (front, back) => (front === back ? 3 * front : null);

describe('a capability', () => {
  function answers(create) {
    const [game, small] = [create({}), create({ size: { rows: 2, columns: 3 }, target: 32 })];
    const state = ['left', 'up', 'right', 'up'].reduce(game.play, game.start(1));
    return [createExpectimaxPlayer(game).analyze(state), createExactPlayer(small).analyze(small.start(1))];
  }
  const expected = answers(create2048);

  test('survives a copy of its strategy', () => {
    const copies = {
      spawnPolicy: { ...weightedSpawn() },
      mergeRule: { ...classicMerge },
      randomSource: { ...defaultRandomSource },
    };
    expect(answers((options) => create2048({ ...options, ...copies }))).toEqual(expected);
    expect(create2048(copies).description).toEqual(create2048().description);
  });

  test('survives a second copy of the package', async () => {
    vi.resetModules();
    const other = await import('tilemerge/2048');
    expect(other.create2048).not.toBe(create2048);
    expect(answers(other.create2048)).toEqual(expected);
    expect(create2048(other.create2048().options).description).toEqual(create2048().description);
  });

  slowTest.each([[['outcomes']], [['spawn', 'outcomes']]])('lapses when %j are replaced', (names) => {
    const policy = weightedSpawn();
    const wrappers = names.map((name) => [name, (...given) => policy[name](...given)]);
    const spawnPolicy = { ...policy, ...Object.fromEntries(wrappers) };
    const plain = answers((options) => onPlainPath(create2048(options)));
    expect(plain).not.toEqual(expected);
    expect(answers((options) => create2048({ ...options, spawnPolicy }))).toEqual(plain);
  });

  test('is checked when a user declares it', () => {
    const { spawn, outcomes } = weightedSpawn();
    const spawnPolicy = {
      name: 'mine',
      spawn,
      outcomes,
      capabilities: { madeFor: { spawn, outcomes }, uniform: { 2: -1 } },
    };
    expectRefusal(() => create2048({ spawnPolicy }), 'invalid-option', 'weights[2]');
  });

  test('says that a policy is a script, whatever its name', () => {
    const script = scriptedSpawn([0, 1].map((column) => ({ row: 0, column, value: 2 })));
    const hint = (spawnPolicy) => {
      const game = create2048({ spawnPolicy });
      return createExpectimaxPlayer(game).bestMove(game.start());
    };
    expect(hint({ ...script, name: 'puzzle' })).toBe(hint(script));
    expectRefusal(
      () => hint({ name: 'scripted', spawn: script.spawn, outcomes: script.outcomes }),
      'invalid-option',
      'run out',
    );
  });
});

const slower = (position) => defaultRandomSource.next(defaultRandomSource.next(position).position);
const games = { 2048: [create2048, rebuild2048], Babylon: [createBabylon, rebuildBabylon] };

describe.each([
  ['2048', 'mergeRule', { ...classicMerge, merge: tripling }, classicMerge],
  ['2048', 'mergeRule', { name: 'classic', merge: tripling }, classicMerge],
  ['2048', 'mergeRule', { ...fibonacciMerge, name: 'classic' }, classicMerge],
  ['2048', 'mergeRule', { ...cappedMerge(8), parameters: { cap: 64 } }, cappedMerge(64)],
  ['2048', 'spawnPolicy', { ...weightedSpawn(), spawn: weightedSpawn({ 8: 1 }).spawn }, weightedSpawn()],
  ['2048', 'randomSource', { ...defaultRandomSource, next: slower }, defaultRandomSource],
  ['Babylon', 'mergeRule', { ...sameHeightOrColor, canMerge: () => true }, sameHeightOrColor],
])('in %s, a %s that only has the name of a built-in one (%#)', (name, field, strategy, builtIn) => {
  const [create, rebuild] = games[name];
  const [game, standard] = [strategy, builtIn].map((each) => create({ [field]: each }));
  const start = game.start();
  const moves = game.legalMoves(start).slice(0, 1);
  const history = moves.reduce(withHistory(game).play, withHistory(game).start(start));
  const files = [
    [game.save(start), (opener, text) => opener.load(text), start],
    [saveHistory(game, history), loadHistory, history],
    [saveReplay(game, { start, moves }), (opener, text) => loadReplay(opener, text).state, history.present],
  ];

  test('is never taken for it', () => {
    expect(game.description.rules[field].builtIn).toBe(false);
    expectRefusal(() => rebuild(game.description), 'invalid-option', `pass it as { ${field} }`);
    for (const [text, open] of files) expectRefusal(() => open(standard, text), 'invalid-save', 'other rules');
  });

  test('opens what it saves, and what release 0.1.0 saved without the mark', () => {
    for (const [text, open, expected] of files) {
      for (const each of [text, edited(text, ({ rules }) => delete rules[field].builtIn)]) {
        expect(open(rebuild(each, { [field]: strategy }), each)).toEqual(expected);
      }
    }
  });
});

test('a match that release 0.1.0 stored under such a rule plays on, and its transcript holds', () => {
  const game = create2048({ mergeRule: { ...classicMerge, merge: tripling } });
  const { description } = create2048().forReferee(keyedRandomSource);
  const unmarked = refereed({ forReferee: (source) => ({ ...game.forReferee(source), description }) }, ['ann']);
  const stored = unmarked.playOn(unmarked.seeded(), 5).match;
  const { referee, playOn, published, seeded } = refereed(game, ['ann']);
  const { text, digest } = published(playOn(stored).match);
  expect({ text, digest }).toEqual(unmarked.published(unmarked.playOn(stored).match));
  expect(referee.verify(text, { digest }).valid).toBe(true);

  const fresh = published(playOn(seeded()).match);
  expect(createReferee(create2048()).verify(fresh.text, { digest: fresh.digest }).part).toBe('rules');
});

test('a rule that shrinks tiles keeps its win in a save, even under a built-in name', () => {
  const game = create2048({
    size: 2,
    target: 8,
    mergeRule: { ...classicMerge, merge: (a, b) => (a === b ? 2 : null) },
  });
  const state = game.play(
    game.fromBoard([
      [8, 8],
      [0, 0],
    ]),
    'left',
  );
  expect(game.load(game.save(state))).toEqual({ ...state, won: true });
});
