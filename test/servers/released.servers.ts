// Databases that the examples of release 0.2.0 wrote. Beside each dump is what its server answered then.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { refereed2048 } from '../../docs/examples/boardgame-io/games';
import { createClient } from '../../docs/examples/postgres-server/client';
import { openDatabase } from '../../docs/examples/postgres-server/database';
import { startServer } from '../../docs/examples/postgres-server/server';
import { clientsOf } from '../referee/boardgame-io/clients';
import { solo } from '../referee/matches';
import { startExample } from './support/processes';
import { startPostgres, startRedis } from './support/services';
import { untilTestEnds } from './support/until-test-ends';

const read = (name) => readFileSync(new URL(`written-by-0.2.0/${name}`, import.meta.url), 'utf8');
const nextMove = ({ state }) => solo.game.legalMoves(solo.game.fromBoard(state.board))[0];

async function restore(example) {
  const { url } = await untilTestEnds(startPostgres());
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  await database.query(read(`${example}.sql`));
  return { url, database, answered: JSON.parse(read(`${example}.json`)) };
}

test('the PostgreSQL server shows every match as it was, plays on, and keeps the finished ones', async () => {
  const { database, answered } = await restore('postgres-server');
  await database.query('UPDATE match_rows SET changed_at = now() WHERE NOT ended');
  const server = await startServer(database);
  onTestFinished(() => server.close());
  const client = createClient(() => server.url);
  const seatOf = ({ id, token }) => client.seat(id, token);

  for (const match of Object.values(answered.matches)) expect(await seatOf(match).view()).toMatchObject(match.view);
  expect(await client.leaderboard('2048')).toEqual(answered.leaderboard);

  const { waiting, playing, resigned, resignedBeforeSeeds } = answered.matches;
  expect((await seatOf(waiting).seed('x')).view.status).toBe('playing');
  expect((await seatOf(playing).move(4, nextMove(playing.view))).answer.accepted).toBe(true);
  await server.matches.expireIdle(0);
  const { digest } = (await seatOf(playing).view()).end;
  expect(solo.referee.verify(await client.transcript(playing.id), { digest }).moves).toHaveLength(4);
  for (const { id, transcript } of [resigned, resignedBeforeSeeds])
    expect(await client.transcript(id)).toBe(transcript);
});

let server;
const { lobby, listen, fetchTranscript } = clientsOf(() => [server]);

test('the boardgame.io server shows every match as it was, plays on, and keeps the finished one', async () => {
  const { url, answered } = await restore('boardgame-io');
  const redis = await untilTestEnds(startRedis());
  server = await untilTestEnds(startExample('boardgame-io', { DATABASE_URL: url, REDIS_URL: redis.url }));
  expect((await lobby().listMatches('2048')).matches).toEqual(answered.lobby);

  const players = {};
  for (const [kind, { seat, view, logLength }] of Object.entries(answered.matches)) {
    players[kind] = listen(refereed2048.game, seat);
    expect((await players[kind].until(() => true)).view).toMatchObject(view);
    expect(players[kind].client.getState().log).toHaveLength(logLength);
  }

  const { playing, resigned } = answered.matches;
  expect((await players.waiting.send('seed', 'x')).view.status).toBe('playing');
  await players.playing.send('play', { number: 4, move: nextMove(playing.view) });
  const { digest } = (await players.playing.send('resign')).view.end;
  const transcriptOf = async ({ seat }) => (await fetchTranscript(seat.matchID)).text();
  expect(solo.referee.verify(await transcriptOf(playing), { digest }).moves).toHaveLength(4);

  const { matchID, playerID, playerCredentials: credentials } = resigned.seat;
  await lobby().leaveMatch('2048', matchID, { playerID, credentials });
  expect(await transcriptOf(resigned)).toBe(resigned.transcript);
});
