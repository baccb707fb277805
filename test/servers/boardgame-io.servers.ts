// The boardgame.io example on PostgreSQL behind a transaction pooler, and Redis: one server in this process, and one in
// another.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { refereed2048, refereedBabylon } from '../../docs/examples/boardgame-io/games';
import { startServer } from '../../docs/examples/boardgame-io/server';
import { connectShared } from '../../docs/examples/boardgame-io/shared';
import { openDatabase } from '../../docs/examples/postgres-server/database';
import { clientsOf } from '../referee/boardgame-io/clients';
import { testGuarantees } from '../referee/boardgame-io/guarantees';
import { solo } from '../referee/matches';
import { startExample } from './support/processes';
import { startPgBouncer, startPostgres, startRedis } from './support/services';

const RACES = 40;

let postgres, direct, pooler, redis, shared, here, there;

beforeAll(async () => {
  postgres = await startPostgres();
  direct = await openDatabase(postgres.url);
  pooler = await startPgBouncer(postgres.url);
  redis = await startRedis();
  shared = await connectShared(pooler.url, redis.url);
  here = await startServer(shared);
  there = await startExample('boardgame-io', { DATABASE_URL: pooler.url, REDIS_URL: redis.url });
});
afterAll(async () => {
  await Promise.all([here?.close(), there?.stop()]);
  await Promise.all([shared?.close(), direct?.close()]);
  await Promise.all([pooler?.stop(), postgres?.stop(), redis?.stop()]);
});
// After every test, once its clients have gone, nothing of them is left in the server.
afterEach(async () => {
  vi.restoreAllMocks();
  const { transport } = here;
  await expect
    .poll(() => [transport.queueCount, transport.clientInfo.size, transport.roomInfo.size])
    .toEqual([0, 0, 0]);
});

const clients = clientsOf(() => [here, there]);
const { lobby, listen, startMatch, stored, fetchTranscript } = clients;
const { game } = refereed2048;

testGuarantees(clients);

/** Runs a race many times, a few at once, and expects it to go well every time. */
async function expectAlways(goesWell) {
  const outcomes = [];
  while (outcomes.length < RACES) outcomes.push(...(await Promise.all(Array.from({ length: 5 }, goesWell))));
  expect(outcomes.filter((well) => !well).length, `races of ${RACES} that went wrong`).toBe(0);
}

/** The first two moves that a player could make. */
function twoMoves(player) {
  const moves = solo.game.legalMoves(solo.game.fromBoard(player.seen().view.state.board));
  return moves.slice(0, 2).map((move) => ({ number: 1, move }));
}

/** Whether every board that these clients were sent after move 1 is the one that is stored. */
async function sawOneBoard(matchID, players) {
  for (const player of players) await player.until(({ view }) => view.nextNumber === 2);
  await expect.poll(async () => (await stored(matchID)).G.match.log.size).toBe(1);
  const { board } = (await stored(matchID)).G.match.state;
  const sent = players.flatMap(({ messages }) => [
    ...messages.join().matchAll(/"nextNumber":2,"state":\{"board":(.*?\]\])/g),
  ]);
  return sent.length > 0 && sent.every(([, each]) => each === JSON.stringify(board));
}

async function isPublished(matchID, end) {
  const { gameover } = await lobby().getMatch(game.name, matchID);
  return gameover?.digest === end.digest;
}

/** Waits until the server has dealt with a player's going. */
const isGone = (matchID) =>
  expect.poll(async () => (await lobby().getMatch(game.name, matchID)).players[0].isConnected).toBe(false);

test('a player who syncs between two moves of one number sees the spawn of one', () =>
  expectAlways(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const [{ client, seen }] = players;
    const [first, second] = twoMoves(players[0]);
    client.moves.play(first);
    client.transport.requestSync();
    client.moves.play(second);
    // A later message shows that both have been dealt with. It is repeated, since a faulty server may lose it.
    const sendAndLook = () => {
      client.moves.seed('another');
      return seen().answer?.message;
    };
    await expect.poll(sendAndLook, { interval: 200 }).toBe('you have already given another seed');
    return sawOneBoard(matchID, players);
  }));

test('a player who sends each server another move sees the spawn of one', () =>
  expectAlways(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const both = [here, there].map(({ url }) => listen(game, players[0].seat, url));
    for (const player of both) await player.until(() => true);
    twoMoves(players[0]).forEach((message, index) => both[index].client.moves.play(message));
    return sawOneBoard(matchID, both);
  }));

test('the digest stays published when a player resigns and goes', () => {
  // On one machine a write is seldom slower than the client's leaving, as it is across a network.
  const write = shared.db.setMetadata.bind(shared.db);
  vi.spyOn(shared.db, 'setMetadata').mockImplementation((...args) => sleep(20).then(() => write(...args)));
  return expectAlways(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const { view } = await players[0].send('resign');
    players[0].stop();
    await isGone(matchID);
    return isPublished(matchID, view.end);
  });
});

test('the digest stays published when a player is renamed while resigning', () =>
  expectAlways(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const [{ seat, send }] = players;
    const rename = (newName) =>
      lobby().updatePlayer(game.name, matchID, { playerID: '0', credentials: seat.playerCredentials, newName });
    const [{ view }] = await Promise.all([send('resign'), rename('a').then(() => rename('b'))]);
    return isPublished(matchID, view.end);
  }));

test('the transcript can be had as soon as a player has seen the end', () =>
  expectAlways(async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const { digest } = (await players[0].send('resign')).view.end;
    return solo.referee.verify(await (await fetchTranscript(matchID)).text(), { digest }).valid;
  }));

test('two players who join at once get a seat each', () =>
  expectAlways(async () => {
    const { matchID } = await lobby().createMatch(refereedBabylon.game.name, { numPlayers: 2 });
    const seats = await Promise.all(
      ['ann', 'bob'].map((playerName) => lobby().joinMatch('babylon', matchID, { playerName })),
    );
    return seats[0].playerID !== seats[1].playerID;
  }));

test('a client that goes while it is still being let in leaves nothing behind', async () => {
  const { matchID, players } = await startMatch(refereed2048, 1);
  const passing = listen(game, players[0].seat, here.url);
  await passing.until(() => true);
  await shared.lock(matchID, async () => {
    passing.client.transport.requestSync();
    await expect.poll(() => here.transport.queueCount).toBeGreaterThan(0);
    passing.stop();
  });
  await isGone(matchID);
});

test.each([
  ['its write fails', () => Promise.reject(new Error('the disk is full'))],
  [
    'its lock is lost',
    async (...written) => {
      await direct.query(
        `SELECT pg_terminate_backend(pid, 60000) FROM pg_locks WHERE locktype = 'advisory' AND granted`,
      );
      await shared.db.setState(...written);
    },
  ],
])('nobody is told of a move when %s', async (_, instead) => {
  const { players } = await startMatch(refereed2048, 1);
  const player = listen(game, players[0].seat, here.url);
  const before = (await player.send('open')).view;
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(shared.db, 'setState').mockImplementationOnce(instead);
  player.client.moves.play(twoMoves(player)[0]);
  expect((await player.send('open')).view).toEqual(before);
  expect(clients.received().join()).not.toContain('revealed');
  expect(logged).toHaveBeenCalled();
});

/** Resigns a match while the next call of one of the store's methods fails. */
async function resignWhileFailing(method) {
  const { matchID, players } = await startMatch(refereed2048, 1);
  const player = listen(game, players[0].seat, here.url);
  await player.send('open');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(shared.db, method).mockRejectedValueOnce(new Error('the disk is full'));
  player.client.moves.resign();
  await expect.poll(() => logged.mock.calls.join()).toContain('the disk is full');
  return { matchID, player };
}

test.each(['setState', 'setMetadata'])('neither the end nor its digest is stored when %s fails', async (method) => {
  const { matchID, player } = await resignWhileFailing(method);
  expect((await player.send('open')).view.status).toBe('playing');
  expect((await lobby().getMatch(game.name, matchID)).gameover).toBeFalsy();
  expect((await fetchTranscript(matchID)).status).toBe(404);
});

test('a client sends its move again when the write has failed', async () => {
  const { players } = await startMatch(refereed2048, 1);
  const player = listen(game, players[0].seat, here.url);
  await player.send('open');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(shared.db, 'setState').mockRejectedValueOnce(new Error('the disk is full'));
  expect((await player.send('play', twoMoves(player)[0])).answer).toMatchObject({ accepted: true, number: 1 });
  expect(logged.mock.calls.join()).toContain('the disk is full');
});

test('tasks under one lock never overlap, and leave no lock behind in the pooler', async () => {
  const { matchID } = await lobby().createMatch(game.name, { numPlayers: 1 });
  async function countOne() {
    const state = await stored(matchID);
    await shared.db.setState(matchID, { ...state, _stateID: state._stateID + 1 });
  }
  await Promise.all(Array.from({ length: RACES }, () => shared.lock(matchID, countOne)));
  expect((await stored(matchID))._stateID).toBe(RACES);
  expect((await direct.query(`SELECT pid FROM pg_locks WHERE locktype = 'advisory'`)).rows).toEqual([]);
});

test('a player and a spectator still get a move that Redis dropped', async () => {
  const { matchID, players } = await startMatch(refereed2048, 1);
  const player = listen(game, players[0].seat, here.url);
  await player.send('open');
  const spectator = listen(game, { matchID }, there.url);
  await spectator.until(() => true);
  const publish = vi.spyOn(shared.pubSub, 'publish').mockImplementation(() => {});
  expect((await player.send('play', twoMoves(player)[0])).answer).toMatchObject({ accepted: true, number: 1 });
  expect((await spectator.until(({ view }) => view.nextNumber > 1)).view.nextNumber).toBe(2);
  expect(publish).toHaveBeenCalled();
});

test('a match that was edited in the database is shown to nobody, and the server lives', async () => {
  const { matchID, players } = await startMatch(refereed2048, 1);
  const player = listen(game, players[0].seat, here.url);
  await player.send('open');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const state = await stored(matchID);
  state.G.match.state.score = 999999;
  await shared.db.setState(matchID, { ...state, _stateID: state._stateID + 1 });
  player.client.moves.open();
  await expect.poll(() => logged.mock.calls.join()).toContain('the match is damaged');
  expect(clients.received().join()).not.toContain('"score":999999');
  expect(there.isRunning()).toBe(true);
});

test('both servers play on after the database has crashed', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { players } = await startMatch(refereedBabylon, 2);
  await postgres.crashAndRestart();
  for (const [seat, { client, seen }] of players.entries()) {
    // A move that meets a broken connection is not answered, so it is sent until it is.
    const sendAndLook = () => {
      client.moves.play({ number: seat + 1, move: { from: 1, onto: 0 } });
      return seen().answer;
    };
    await expect.poll(sendAndLook, { interval: 200 }).toMatchObject({ accepted: true, number: seat + 1 });
  }
});
