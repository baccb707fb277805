// The example server, twice, on one real PostgreSQL. Every other server goes through a transaction pooler.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomSeed } from 'tilemerge';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createClient } from '../../docs/examples/postgres-server/client';
import { openDatabase } from '../../docs/examples/postgres-server/database';
import { solo, tables } from '../referee/matches';
import { ROOT, startExample } from './support/processes';
import { startPgBouncer, startPostgres } from './support/services';

let postgres;
let pooler;
let starts = 0;
let database;
let servers = [];
const startServer = () => startExample('postgres-server', { DATABASE_URL: [postgres, pooler][starts++ % 2].url });
const client = createClient(() => servers[randomInt(servers.length)].url);

beforeAll(async () => {
  postgres = await startPostgres();
  pooler = await startPgBouncer(postgres.url);
  servers = await Promise.all([startServer(), startServer()]);
  database = await openDatabase(postgres.url);
});
afterAll(async () => {
  await Promise.all([...servers.map((server) => server.stop()), database?.close()]);
  await Promise.all([pooler?.stop(), postgres?.stop()]);
});

async function startMatch(game) {
  const { id, tokens, commitment } = await client.start(game, tables[game].players);
  const seats = tokens.map((token) => client.seat(id, token));
  await Promise.all(seats.map((seat) => seat.seed(randomSeed())));
  return { game, id, commitment, seats, tries: [] };
}

/** Sends two different moves under each number, and the first of them twice, all at once. */
async function playRacing(match, goesOn) {
  const { game, seats, tries } = match;
  const rules = tables[game].game;
  let view = await seats[0].view();
  do {
    const { nextNumber: number, state, players, waitingFor } = view;
    const legal = rules.legalMoves(game === '2048' ? rules.fromBoard(state.board) : state);
    const seat = seats[players.indexOf(waitingFor[0])];
    const racing = number % 2 ? [legal[0], legal.at(-1), legal[0]] : [legal.at(-1), legal[0], legal[0]];
    const replies = await Promise.all(
      racing.map(async (move) => ({ number, move, ...(await seat.move(number, move)) })),
    );
    tries.push(...replies);
    view = replies[0].view;
  } while (goesOn(view) && !view.end);
  if (!view.end) await seats[0].resign();
}

/** Every answer and every view that a client got is that of the move which the transcript has under that number. */
async function expectOneHistory({ game, id, commitment, seats, tries }) {
  const { referee, seeded } = tables[game];
  const text = await client.transcript(id);
  const { digest } = (await seats[0].view()).end;
  const verdict = referee.verify(text, { digest, commitment });
  expect(verdict.valid).toBe(true);
  expect(verdict.moves).toHaveLength(tries.at(-1).number);

  let match = seeded(verdict.seeds, JSON.parse(text).secret);
  for (const move of verdict.moves) {
    const { nextNumber: number, waitingFor } = referee.view(match);
    const [player] = waitingFor;
    match = referee.submit(match, player, { number, move }).match;
    const replies = tries.filter((each) => each.number === number);
    expect(replies.map((each) => each.move)).toContainEqual(move);
    for (const { move, answer, view } of replies) {
      expect(answer).toEqual(referee.submit(match, player, { number, move }).answer);
      expect(view).toEqual(referee.view(match, player));
    }
  }
}

const startMatches = (count) =>
  Promise.all(Array.from({ length: count }, (_, n) => startMatch(n % 4 ? '2048' : 'babylon')));

test('of 200 matches at once, with repeated and racing moves, each has one move a number and shows no other', async () => {
  const matches = await startMatches(200);
  await Promise.all(matches.map((match) => playRacing(match, (view) => view.nextNumber <= 10)));
  for (const match of matches) await expectOneHistory(match);

  const stale = matches.flatMap(({ tries }) => tries).filter(({ answer }) => answer.reason === 'stale');
  expect(stale.length).toBeGreaterThan(1000);
});

test('tilemerge verify accepts the best and the last entry of the leaderboard, and the referee all of them', async () => {
  await Promise.all((await startMatches(4)).map((match) => playRacing(match, () => true)));
  const entries = await client.leaderboard('2048');
  const scores = entries.map(({ result }) => result.score);
  const { rows } = await database.query(
    `SELECT (data->'state'->>'score')::integer AS score FROM match_rows WHERE game = '2048' AND ended ORDER BY 1 DESC`,
  );
  expect(scores).toEqual(rows.slice(0, 100).map(({ score }) => score));
  for (const { id, digest, commitment, players, result } of entries) {
    const verdict = solo.referee.verify(await client.transcript(id), { digest, commitment });
    expect(verdict).toMatchObject({ valid: true, players, result });
  }

  const cwd = mkdtempSync(join(tmpdir(), 'tilemerge-transcripts-'));
  try {
    for (const { id, digest, result } of [entries[0], entries.at(-1)]) {
      writeFileSync(join(cwd, 'match.json'), await client.transcript(id));
      const args = [join(ROOT, 'dist/cli.js'), 'verify', 'match.json', '--digest', digest];
      expect(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' })).toContain(`"score":${result.score},`);
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test('a resignation that races with a move gives one ending, and no move after it', async () => {
  const race = async ({ id, commitment, seats: [seat] }) => {
    const [move] = solo.game.legalMoves(solo.game.fromBoard((await seat.view()).state.board));
    const [moved, resigned] = await Promise.all([seat.move(1, move), seat.resign()]);
    const verdict = solo.referee.verify(await client.transcript(id), { digest: resigned.view.end.digest, commitment });
    expect(verdict.moves).toEqual(moved.answer.accepted ? [move] : []);
  };
  await Promise.all(Array.from({ length: 50 }, () => startMatch('2048').then(race)));
});

test('no answered move is lost when each server is killed and the database crashes in mid-play', async () => {
  const matches = await startMatches(40);
  let played = 0;
  let failing = true;
  const afterMoreMoves = () => {
    const goal = played + 40;
    return expect.poll(() => played, { interval: 5 }).toBeGreaterThan(goal);
  };
  async function replaceOldestServer() {
    await afterMoreMoves();
    await servers.shift().stop('SIGKILL');
    servers.push(await startServer());
  }
  async function crashDatabase() {
    await afterMoreMoves();
    expect(await postgres.crashAndRestart()).toContain('automatic recovery');
  }
  // A match that ends is followed by another, so that every failure comes in mid-play however fast the machine is.
  async function keepPlaying(match) {
    await playRacing(match, () => {
      played++;
      return failing;
    });
    if (!failing) return;
    const next = await startMatch(match.game);
    matches.push(next);
    await keepPlaying(next);
  }
  async function causeFailures() {
    try {
      for (const fail of [replaceOldestServer, crashDatabase, replaceOldestServer, crashDatabase]) await fail();
      await afterMoreMoves();
    } finally {
      failing = false;
    }
  }
  await Promise.all([...matches.map(keepPlaying), causeFailures()]);

  for (const match of matches) await expectOneHistory(match);
  expect(servers.map((server) => server.isRunning())).toEqual([true, true]);
  expect(servers.map((server) => server.output()).join()).toMatch(/ECONNREFUSED|terminated|ECONNRESET|starting up/);
});

test('an abandoned match expires and reveals its secret, one that never began is deleted, and one in play stays', async () => {
  const [abandoned, active] = await startMatches(2);
  const unseeded = await client.start('2048', ['ann']);
  const ids = [abandoned.id, unseeded.id];
  await database.query(`UPDATE match_rows SET changed_at = now() - interval '61 minutes' WHERE id = ANY($1)`, [ids]);
  const { id, commitment, seats } = abandoned;
  await expect.poll(async () => (await seats[0].view()).status).toBe('over');
  const { digest } = (await seats[0].view()).end;
  const verdict = tables.babylon.referee.verify(await client.transcript(id), { digest, commitment });
  expect(verdict.ending).toEqual({ reason: 'expired', by: ['ann'] });
  await expect.poll(() => client.seat(unseeded.id).view().catch(String)).toContain('no such match');
  expect((await active.seats[0].view()).status).toBe('playing');
});
