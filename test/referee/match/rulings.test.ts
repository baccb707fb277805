import fc from 'fast-check';
import { create2048, presets, scriptedSpawn } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { describe, expect, test } from 'vitest';
import { dice, duel, SECRET, solo, refereed, tables, throughDatabase } from '../matches';
import { runs } from '../../runs';

const REASONS = ['not-a-player', 'malformed', 'stale', 'game-over', 'not-your-turn', 'illegal'];

function expectRejection(ruling, match, reason) {
  expect(ruling.match).toBe(match);
  expect(ruling.answer).toEqual({ accepted: false, reason, message: expect.any(String) });
}

describe.each(Object.entries(tables))('a match of %s', (game, { referee, players, seeded, nextMove, playOn }) => {
  const fresh = referee.start({ players, secret: SECRET });
  const { match: ended, turns } = playOn(seeded());
  const { before: middle, player, message } = turns[4];

  test('an accepted move sent again gets the same answer, however late', () => {
    const resigned = referee.resign(turns.at(-1).before, 'ann').match;
    turns.forEach(({ player, message, answer, match: justAfter }, index) => {
      expect(answer).toMatchObject({ accepted: true, number: index + 1 });
      for (const match of [justAfter, ended, ...(index < turns.length - 1 ? [resigned] : [])]) {
        const again = referee.submit(match, player, throughDatabase(message));
        expect(again.answer).toEqual(answer);
        expect(again.match).toBe(match);
      }
    });
  });

  test('a played number with another move or player, or a number not yet due, is stale', () => {
    const other = turns.find((turn) => JSON.stringify(turn.message.move) !== JSON.stringify(message.move)).message.move;
    for (const match of [turns[4].match, ended]) {
      expectRejection(referee.submit(match, player, { number: 5, move: other }), match, 'stale');
      for (const name of players.filter((name) => name !== player)) {
        expectRejection(referee.submit(match, name, message), match, 'stale');
      }
    }
    expectRejection(referee.submit(middle, player, { ...message, number: 6 }), middle, 'stale');
  });

  test('nothing is played before every seed has come, or after the end', () => {
    expectRejection(referee.submit(fresh, 'ann', turns[0].message), fresh, 'not-your-turn');
    expectRejection(referee.submit(ended, player, { ...message, number: turns.length + 1 }), ended, 'game-over');
    for (const match of [referee.expire(middle), referee.resign(middle, 'ann').match]) {
      expectRejection(referee.submit(match, player, message), match, 'game-over');
      expect(referee.expire(match)).toBe(match);
    }
    expectRejection(referee.resign(ended, 'ann'), ended, 'game-over');
  });

  test.each(['eve', 'Ann', '', '__proto__', 'constructor', 0, null, undefined, ['ann']])('%j is no player', (name) => {
    expectRejection(referee.submit(middle, name, message), middle, 'not-a-player');
    expectRejection(referee.addSeed(fresh, name, 'seed'), fresh, 'not-a-player');
    expectRejection(referee.resign(middle, name), middle, 'not-a-player');
    // The dice game has no public view.
    const state = game === 'dice' ? null : referee.view(middle, player).state;
    expect(referee.view(middle, name)).toMatchObject({ seat: null, state });
  });

  test('a message is a number and a move, and no more', () => {
    const numbers = ['5', 5.5, 0, -1, NaN, 2 ** 53, null].map((number) => ({ ...message, number }));
    const shapes = [
      { number: 5 },
      { 'move,number': 1 },
      { ...message, score: 9999 },
      JSON.stringify(message),
      [],
      null,
    ];
    for (const data of [...numbers, ...shapes]) {
      expectRejection(referee.submit(middle, player, data), middle, 'malformed');
    }
  });

  test('arbitrary client data neither throws nor changes the match', () => {
    const anything = fc.oneof(
      fc.jsonValue(),
      fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true, withSparseArray: true }),
    );
    const numbers = fc.oneof(fc.constant(5), fc.integer({ min: -1, max: 7 }), anything);
    const moves = fc.oneof(anything, fc.record({ from: anything, onto: fc.integer() }));
    const messages = fc.oneof(anything, fc.record({ number: numbers, move: moves }));
    const senders = fc.oneof(fc.constantFrom(...players), fc.constant(player), anything);
    const matches = [middle, ended, referee.expire(fresh)].map(throughDatabase);
    const before = JSON.stringify(matches);
    fc.assert(
      fc.property(fc.constantFrom(...matches), senders, messages, (match, sender, data) => {
        for (const ruling of [referee.submit(match, sender, data), referee.addSeed(match, sender, data)]) {
          expect(ruling.match).toBe(match);
          expect(REASONS).toContain(ruling.answer.reason);
          expect(ruling.answer.message).toMatch(/^\P{C}{1,5000}$/u);
        }
        referee.view(match, sender);
      }),
      runs(2000),
    );
    expect(JSON.stringify(matches)).toBe(before);
  });

  test('getters, proxies, cycles and huge or deep values are malformed', () => {
    const fail = () => {
      throw new Error('client code ran');
    };
    const cycle = [];
    cycle.push(cycle, cycle);
    const revoked = Proxy.revocable({}, {});
    revoked.revoke();
    let reads = 0;
    const values = [
      cycle,
      revoked.proxy,
      new Proxy({}, new Proxy({}, { get: () => fail })),
      Object.defineProperty({ onto: 1 }, 'from', { enumerable: true, get: () => reads++ }),
      { toJSON: fail, toString: fail },
      JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)),
      'x'.repeat(10_000_000),
      { ['x'.repeat(5000)]: 1 },
      new Array(2 ** 32 - 1),
      new Array(100_000).fill(0),
      Buffer.alloc(10_000_000),
      Symbol('move'),
    ];
    for (const value of values) {
      for (const data of [value, { number: 5, move: value }, { ...message, number: value }]) {
        expectRejection(referee.submit(middle, player, data), middle, 'malformed');
      }
      expectRejection(referee.addSeed(fresh, 'ann', value), fresh, 'malformed');
      expectRejection(referee.submit(middle, value, message), middle, 'not-a-player');
    }
    expect(reads).toBe(0);
  });

  test('the match keeps nothing of the message itself', () => {
    const sent = structuredClone(nextMove(middle).message);
    const { match } = referee.submit(middle, player, sent);
    if (typeof sent.move === 'object') sent.move.from = 99;
    expect(match).toEqual(turns[4].match);
  });
});

describe('turns and legality', () => {
  test('Babylon says whose turn it is, and why a move is illegal', () => {
    const match = duel.seeded();
    const send = (player, from, onto) => duel.referee.submit(match, player, { number: 1, move: { from, onto } });
    expectRejection(send('bob', 0, 1), match, 'not-your-turn');
    expectRejection(send('ann', 0, 12), match, 'illegal');
    expect(send('ann', 3, 3).answer.message).toBe('a stack cannot be put on itself');
    expect(send('ann', -0, 1).match).toStrictEqual(send('ann', 0, 1).match);
  });

  test('a direction that moves nothing is illegal', () => {
    const script = [0, 1].map((column) => ({ row: 0, column, value: 2 }));
    const { referee, seeded } = refereed(create2048({ spawnPolicy: scriptedSpawn(script) }), ['ann']);
    const match = seeded();
    expectRejection(referee.submit(match, 'ann', { number: 1, move: 'up' }), match, 'illegal');
    expectRejection(referee.submit(match, 'ann', { number: 1, move: 'north' }), match, 'malformed');
  });

  test('without whyIllegal, a rejection does not list the legal moves', () => {
    const { answer } = tables.dice.referee.submit(tables.dice.seeded(), 'ann', { number: 1, move: 'cheat' });
    expect(answer).toEqual({ accepted: false, reason: 'illegal', message: '"cheat" is not a legal move' });
  });

  test("a decoder's own error stays on the server", () => {
    const decodeMove = () => JSON.parse('a detail of the server');
    const { referee, seeded } = refereed(dice(2, { decodeMove }), ['ann', 'bob']);
    expect(referee.submit(seeded(), 'ann', { number: 1, move: 7 }).answer.message).toBe('7 is not a move');
  });

  test("with afterWin 'stop' the win ends the match", () => {
    const { referee, seeded, playOn, published } = refereed(create2048({ target: 16, afterWin: 'stop' }), ['ann']);
    const { match } = playOn(seeded());
    expect(referee.view(match).end).toMatchObject({ reason: 'finished', result: { won: true } });
    expect(Math.max(...match.state.board.flat())).toBe(16);
    const { text, digest } = published(match);
    expect(referee.verify(text, { digest }).valid).toBe(true);
  });

  test('a game that starts with no move is finished at once', () => {
    const { referee, seeded, published } = refereed(createBabylon({ tiles: { Y: 1 } }), ['ann', 'bob']);
    const { text, digest } = published(seeded());
    expect(referee.verify(text, { digest })).toMatchObject({ ending: { reason: 'finished' }, result: { winner: 1 } });
  });

  test.each(Object.entries(presets))("under %s a client's slide and the answer's spawn make the board", (_, preset) => {
    const { game, referee, seeded, playOn } = refereed(create2048(preset), ['ann']);
    for (const { before, message, answer, match } of playOn(seeded(), 100).turns) {
      const board = game.slide(referee.view(before, 'ann').state.board, message.move).board.map((row) => [...row]);
      const { row, column, value } = answer.revealed;
      board[row][column] += value;
      expect(board).toEqual(referee.view(match, 'ann').state.board);
    }
  });

  test('every move of a long match is found again, at each depth of its log', () => {
    const { referee, seeded, playOn } = refereed(dice(1200, { reveal: ({ turn }) => turn }), ['ann', 'bob']);
    const { turns } = playOn(seeded());
    for (const length of [1, 32, 33, 64, 65, 1056, 1057, 1200]) {
      const { match } = turns[length - 1];
      const again = turns.slice(0, length).map(({ player, message }) => referee.submit(match, player, message).answer);
      expect(again.map(({ revealed }) => revealed)).toEqual([...Array(length).keys()]);
    }
  });
});

describe('a game that throws on what a client chose', () => {
  const tile = (row, column) => ({ row, column, value: 2 });
  const scripted = (...script) => refereed(create2048({ spawnPolicy: scriptedSpawn(script) }), ['ann']);

  function expectUnplayable(ruling, match, choice, cause) {
    expect(ruling.match).toBe(match);
    const message = `the game cannot go on with this ${choice}`;
    expect(ruling.answer).toEqual({ accepted: false, reason: 'illegal', message });
    expect(ruling.error.message).toContain(cause);
  }

  test('a move onto the cell of a scripted spawn is illegal, and the match goes on', () => {
    const { referee, seeded, published } = scripted(tile(0, 0), tile(0, 1), tile(0, 3));
    const match = seeded();
    expectUnplayable(referee.submit(match, 'ann', { number: 1, move: 'right' }), match, 'move', 'not occupied');

    const { match: next, ...rest } = referee.submit(match, 'ann', { number: 1, move: 'left' });
    expect(rest).toStrictEqual({ answer: { accepted: true, number: 1, revealed: tile(0, 3) } });
    expectUnplayable(referee.submit(next, 'ann', { number: 2, move: 'down' }), next, 'move', 'has run out');
    const { text, digest } = published(referee.resign(next, 'ann').match);
    expect(referee.verify(text, { digest })).toMatchObject({ valid: true, result: { score: 4 } });
  });

  test('a seed with which the game cannot start is illegal', () => {
    const { referee } = scripted(tile(0, 0));
    const match = referee.start({ players: ['ann'] });
    expectUnplayable(referee.addSeed(match, 'ann', 1), match, 'seed', 'has run out');
  });

  const fail = () => {
    throw new RangeError('a bug');
  };

  test.each([
    ['whyIllegal', fail],
    ['reveal', fail],
    ['play', fail],
    ['isOver', ({ turn }) => turn > 0 && fail()],
  ])("an error from an adapter's %s goes to the server, and not to the client", (name, method) => {
    const { referee, seeded } = refereed(dice(3, { [name]: method }), ['ann', 'bob']);
    const match = seeded();
    expectUnplayable(referee.submit(match, 'ann', { number: 1, move: 'pass' }), match, 'move', 'a bug');
  });

  test.each([
    ['start', 'seeds'],
    ['whyIllegal', 'move'],
    ['play', 'move'],
  ])('a transcript on which %s throws gets a verdict', (name, part) => {
    const { text, digest } = tables.dice.published(tables.dice.playOn(tables.dice.seeded()).match);
    const { referee } = refereed(dice(9, { [name]: fail }), ['ann', 'bob']);
    expect(referee.verify(text, { digest })).toMatchObject({ valid: false, part });
  });
});

describe('seeds, resigning and expiry', () => {
  const { referee } = duel;
  const fresh = referee.start({ players: ['ann', 'bob'], secret: SECRET });
  const half = referee.addSeed(fresh, 'bob', 7).match;

  test('the game starts with the last seed, in whatever order they come', () => {
    expect(referee.view(half, 'bob')).toMatchObject({ status: 'seeding', waitingFor: ['ann'], state: null });
    expect(referee.addSeed(half, 'ann', 'a').match).toEqual(duel.seeded(['a', '7']));
  });

  test('a seed can be repeated but never changed', () => {
    for (const match of [half, duel.seeded(['a', 7]), referee.expire(half)]) {
      expect(referee.addSeed(match, 'bob', '7').answer).toEqual({ accepted: true });
      expect(referee.addSeed(match, 'bob', 7).match).toBe(match);
      expectRejection(referee.addSeed(match, 'bob', 8), match, 'stale');
    }
  });

  test('no seed is taken once the secret is out', () => {
    const expired = referee.expire(half);
    expectRejection(referee.addSeed(expired, 'ann', 1), expired, 'game-over');
  });

  test.each(['', 'x'.repeat(257), 'a\0b', '\ud800', NaN, undefined, {}])('the seed %j is malformed', (seed) => {
    expectRejection(referee.addSeed(fresh, 'ann', seed), fresh, 'malformed');
  });

  test('an expiry records whom the match was waiting for', () => {
    const matches = [fresh, half, duel.playOn(duel.seeded(), 1).match].map(referee.expire);
    expect(matches.map(({ ending }) => ending.by)).toEqual([['ann', 'bob'], ['ann'], ['bob']]);
    expect(matches.map((match) => referee.view(match).end.result)).toEqual([null, null, { winner: null }]);
  });

  test('a player may resign out of turn, and again', () => {
    const { match } = referee.resign(duel.seeded(), 'bob');
    expect(match.ending).toEqual({ reason: 'resigned', by: ['bob'] });
    expect(referee.resign(match, 'bob')).toEqual({ match, answer: { accepted: true } });
    expectRejection(referee.resign(match, 'ann'), match, 'game-over');
  });

  test('a match that is given up keeps its score', () => {
    const { match } = solo.playOn(solo.seeded(), 30);
    expect(match.state.score).toBeGreaterThan(0);
    expect(solo.referee.view(solo.referee.expire(match)).end.result).toEqual({ score: match.state.score, won: false });
  });

  test.each([
    ['__proto__', 'constructor'],
    ['1', '0'],
    ['👩‍👩‍👧', '<b>"é"</b>'],
  ])('%s can play %s', (...players) => {
    const { seeded, playOn, published } = refereed(createBabylon(), players);
    const { text, digest } = published(playOn(throughDatabase(seeded())).match);
    expect(referee.verify(text, { digest })).toMatchObject({ valid: true, players });
  });
});
