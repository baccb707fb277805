import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { produce, setAutoFreeze } from 'immer';
import { create2048, moveTiles } from 'tilemerge/2048';
import { createReferee, keyedRandomSource } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../../expectations';
import { dice, duel, isDeeplyFrozen, SECRET, solo, refereed, tables, throughDatabase } from '../matches';
import { slowTest } from '../../runs';

const error = (code, message = '') => expect.objectContaining({ code, message: expect.stringContaining(message) });
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

slowTest('a match stored as JSON after any move continues the same in another process', () => {
  const cases = Object.entries(tables).flatMap(([name, { seeded, playOn, published }]) => {
    const { match, turns } = playOn(seeded());
    const expected = published(match);
    return [seeded(), ...turns.map(({ match }) => match)].map((match) => ({ name, match, expected }));
  });
  const alias = Object.fromEntries(
    ['2048', 'babylon', 'referee'].map((name) => [`tilemerge/${name}`, path(`../../../src/${name}`)]),
  );
  const [program] = buildSync({
    entryPoints: [path('continue-match.ts')],
    alias: { ...alias, tilemerge: path('../../../src/core') },
    bundle: true,
    minify: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  const input = JSON.stringify(cases.map(({ name, match }) => ({ name, match: throughDatabase(match) })));
  const output = execFileSync(process.execPath, ['--eval', program.text], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const parse = ({ text, digest }) => ({ transcript: JSON.parse(text), digest });
  expect(JSON.parse(output).map(parse)).toEqual(cases.map(({ expected }) => parse(expected)));
});

describe('under compare-and-set', () => {
  /** Runs the actions on as many servers at once. The scheduler decides the order of their reads and writes. */
  async function race(scheduler, start, actions) {
    let row = JSON.stringify(start);
    const read = scheduler.scheduleFunction(async () => JSON.parse(row));
    async function write(revision, match) {
      await scheduler.schedule(Promise.resolve());
      if (JSON.parse(row).revision !== revision) return false;
      row = JSON.stringify(match);
      return true;
    }
    async function serve(action) {
      for (;;) {
        await scheduler.schedule(Promise.resolve());
        const before = await read();
        const { match, answer } = action(before);
        if (match === before || (await write(before.revision, match))) return answer;
      }
    }
    const answers = await scheduler.waitFor(Promise.all(actions.map(serve)));
    return { answers, match: JSON.parse(row) };
  }

  const { referee, game } = solo;
  const start = solo.playOn(solo.seeded(), 3).match;
  const [first, second] = game.legalMoves(game.fromBoard(start.state.board)).map((move) => {
    return (match) => referee.submit(match, 'ann', { number: 4, move });
  });

  test('exactly one of two moves racing for a number wins', async () => {
    const winners = new Set();
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), async (scheduler) => {
        const { answers, match } = await race(scheduler, start, [first, second]);
        const winner = answers.findIndex(({ accepted }) => accepted);
        expect(answers[1 - winner].reason).toBe('stale');
        expect({ match, answer: answers[winner] }).toEqual([first, second][winner](start));
        winners.add(winner);
      }),
    );
    expect(winners.size).toBe(2);
  });

  test('a move racing with its own repeat is played once, and one racing with expiry is in the match or refused', () =>
    fc.assert(
      fc.asyncProperty(fc.scheduler(), async (scheduler) => {
        const expire = (match) => ({ match: referee.expire(match) });
        const { answers, match } = await race(scheduler, start, [first, first, expire]);
        expect(answers[1]).toEqual(answers[0]);
        expect(match).toEqual(referee.expire(answers[0].accepted ? first(start).match : start));
      }),
    ));

  test('two seeds that race both arrive', () =>
    fc.assert(
      fc.asyncProperty(fc.scheduler(), async (scheduler) => {
        const seeds = duel.players.map((name) => (match) => duel.referee.addSeed(match, name, `seed of ${name}`));
        const { match } = await race(scheduler, duel.referee.start({ players: duel.players, secret: SECRET }), seeds);
        expect(match).toEqual(duel.seeded());
      }),
    ));
});

describe.each(Object.entries(tables))('a match of %s as data', (_, { referee, seeded, playOn }) => {
  const { turns } = playOn(seeded());
  const { before, player, message, match: after } = turns[3];

  test.each([true, false])('is frozen JSON, and its input is left alone (auto-freeze %s)', (autoFreeze) => {
    setAutoFreeze(autoFreeze);
    try {
      const stored = throughDatabase(before);
      const ruling = referee.submit(stored, player, message);
      const results = [
        seeded(),
        ruling,
        referee.resign(stored, player),
        referee.expire(stored),
        referee.view(stored, player),
      ];
      for (const result of results) {
        expect(isDeeplyFrozen(result)).toBe(true);
        expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
      }
      expect(ruling.match).toEqual(after);
      expect(stored).toEqual(before);
      expect([stored, stored.state, stored.log.levels[0][0], stored.players].some(Object.isFrozen)).toBe(false);
    } finally {
      setAutoFreeze(true);
    }
  });

  test('is accepted as a draft, also of the production build of the immer that boardgame.io uses', () => {
    const require = createRequire(import.meta.url);
    const older = createRequire(require.resolve('boardgame.io'))('immer/dist/immer.cjs.production.min.js');
    for (const run of [produce, older.produce]) {
      let kept;
      run({ match: before }, (draft) => void (kept = referee.submit(draft.match, player, message).match));
      expect(kept).toEqual(after);
    }
  });

  test('has a revision that grows by one with each change', () => {
    const changed = [after, referee.expire(before), referee.resign(before, player).match];
    expect(changed.map(({ revision }) => revision - before.revision)).toEqual([1, 1, 1]);
  });

  // Without a seal that fits, a match is checked by playing it again.
  test.each(Object.keys(before).filter((name) => name !== 'seal'))(
    'is refused when its %s is lost or damaged',
    (name) => {
      for (const value of [undefined, ...(name === 'state' ? [null] : [-0.5, [7], {}])]) {
        expect(() => referee.submit({ ...before, [name]: value }, player, message)).toThrow(error('invalid-state'));
      }
    },
  );

  test('with an edited move gives no transcript', () => {
    const stored = throughDatabase(referee.expire(before));
    stored.log.levels[0][0].move = 'edited';
    expect(() => referee.transcript(stored)).toThrow(error('invalid-state', 'log'));
    stored.log.levels[0][0] = null;
    expect(() => referee.submit(stored, turns[0].player, turns[0].message)).toThrow(error('invalid-state', 'log'));
  });
});

test('a move shares the older moves, so its cost does not grow with the match', () => {
  const { seeded, playOn } = refereed(dice(3000), ['ann', 'bob']);
  const objectsOf = (value) =>
    value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsOf)] : [];
  const { before, match } = playOn(seeded(), 2500).turns.at(-1);
  const shared = new Set(objectsOf(before));
  expect(objectsOf(match).filter((object) => !shared.has(object)).length).toBeLessThan(15);
});

describe("the host's mistakes", () => {
  test('a match of another game, rules or release is refused by name', () => {
    const match = solo.seeded();
    expect(() => duel.referee.view(match)).toThrow(error('invalid-state', 'of the game "2048"'));
    expect(() => createReferee(create2048({ target: 8 })).view(match)).toThrow(error('invalid-state', '"target"'));
    expect(() => solo.referee.view({ ...match, version: 2 })).toThrow(error('invalid-state', 'upgrade tilemerge'));
    expect(() => solo.referee.view(JSON.stringify(match))).toThrow(error('invalid-state', 'parse it first'));
    expect(() => solo.referee.view({ ...match, players: ['eve'] })).toThrow(error('invalid-state', 'damaged'));
  });

  test.each([
    [undefined, 'options'],
    [{ players: ['ann'] }, 'a list of 2 names'],
    [{ players: ['ann', 'ann'] }, 'different names'],
    [{ players: ['ann', 7] }, 'players[1]'],
    [{ players: ['a\0', 'bob'] }, 'players[0]'],
    [{ players: ['ann', 'bob'], secret: 'hunter2' }, 'secret'],
    [{ players: ['ann', 'bob'], secret: null }, 'secret'],
    [{ players: ['ann', 'bob'], seed: 1 }, '"seed"'],
  ])('start refuses %j', (options, message) => {
    expect(() => duel.referee.start(options)).toThrow(error('invalid-option', message));
  });

  test.each([
    [{ view: undefined }, 'adapter.view'],
    [{ reveal: 1 }, 'adapter.reveal'],
    [{ players: 0 }, 'adapter.players'],
    [{ description: { game: 'dice' } }, 'adapter.description'],
    [{ description: { game: 'dice', rules: { when: new Date() } } }, 'plain JSON'],
    [{ start: () => new Map() }, 'adapter.start'],
    [{ start: () => null }, 'adapter.start'],
    [{ turn: () => 2 }, 'adapter.turn'],
    [{ reveal: () => undefined }, 'adapter.reveal'],
    [{ result: () => NaN }, 'adapter.result'],
    [{ decodeMove: (data) => (data === 'p' ? 'pass' : null) }, 'adapter.decodeMove'],
  ])('an adapter with %o is refused', (overrides, message) => {
    expect(() => {
      const { referee, seeded } = refereed(dice(1, overrides), ['ann', 'bob']);
      referee.view(referee.submit(seeded(), 'ann', { number: 1, move: overrides.decodeMove ? 'p' : 'pass' }).match);
    }).toThrow(error('invalid-option', message));
  });

  test('a game without an adapter is refused', () => {
    expect(() => createReferee({ legalMoves() {}, play() {} })).toThrow(error('invalid-option', 'game.forReferee'));
  });
});

test('no counter passes 2^53 - 1 and leaves data that is refused later', () => {
  const referee = createReferee(create2048());
  const match = { ...referee.start({ players: ['ann'] }), revision: Number.MAX_SAFE_INTEGER };
  expectRefusal(() => referee.expire(match), 'limit-exceeded', 'revision');
  expectRefusal(() => keyedRandomSource.next({ key: 'k', count: Number.MAX_SAFE_INTEGER }), 'limit-exceeded', 'draws');
  const tracked = { tiles: [], mergedAway: [], nextId: Number.MAX_SAFE_INTEGER };
  expectRefusal(() => moveTiles(tracked, { spawn: { row: 0, column: 0, value: 2 } }), 'limit-exceeded', 'nextId');
});
