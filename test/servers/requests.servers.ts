// The example server in this process, on each of its databases.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../docs/examples/postgres-server/client';
import { openDatabase } from '../../docs/examples/postgres-server/database';
import { startServer } from '../../docs/examples/postgres-server/server';
import { duel, solo } from '../referee/matches';
import { variantTables } from '../referee/variants';
import * as long from './support/long-match';
import { startPostgres } from './support/services';

const fixture = (name) => readFileSync(new URL(`../fixtures/referee/${name}.json`, import.meta.url), 'utf8');
const early = long.playTo(long.startMatch(), 99).match;
const late = long.playTo(early, 19_999).match;

const games = {
  2048: solo.referee,
  babylon: duel.referee,
  long: long.referee,
  ...Object.fromEntries(Object.entries(variantTables).map(([name, { referee }]) => [name, referee])),
};

afterEach(() => vi.restoreAllMocks());

describe.each(['PostgreSQL', 'PGlite'])('on %s', (kind) => {
  let postgres, folder, database, server;
  const client = createClient(() => server.url);

  beforeAll(async () => {
    if (kind === 'PostgreSQL') postgres = await startPostgres();
    folder = mkdtempSync(join(tmpdir(), 'tilemerge-'));
    const opened = await openDatabase(postgres?.url, folder);
    database = { query: (...args) => opened.query(...args), close: () => opened.close() };
    server = await startServer(database, { games });
  });
  afterAll(async () => {
    await server?.close();
    await database?.close();
    await postgres?.stop();
    rmSync(folder, { recursive: true });
  });

  async function send(path, body, token) {
    const headers = token === undefined ? {} : { Authorization: `Bearer ${token}` };
    const response = await fetch(server.url + path, { method: body ? 'POST' : 'GET', body, headers, duplex: 'half' });
    return { status: response.status, ...(await response.json()) };
  }

  const makeIdle = (id) =>
    database.query(`UPDATE match_rows SET changed_at = now() - interval '2 minutes' WHERE id = $1`, [id]);

  test('a match stored whole by release 0.1.0 answers its old moves, and plays on to the same digest', async () => {
    const { id, tokens } = await server.matches.add('2048', JSON.parse(fixture('2048-match')));
    const seat = client.seat(id, tokens[0]);
    const transcript = JSON.parse(fixture('2048-transcript'));
    for (const [index, move] of transcript.moves.entries()) {
      expect((await seat.move(index + 1, move)).answer.accepted).toBe(true);
    }
    expect((await seat.view()).end.digest).toBe(JSON.parse(fixture('digests'))['2048']);
    expect(JSON.parse(await client.transcript(id))).toEqual(transcript);
  });

  test.each(Object.entries(variantTables))('a match of the variant %s plays as in memory', async (game, table) => {
    const { referee, players, seeded, playOn, published } = table;
    const { match, turns } = playOn(seeded(), 15);
    const { id, tokens } = await server.matches.add(game, seeded());
    for (const { player, message, answer } of [...turns, ...turns.slice(-3)]) {
      const seat = client.seat(id, tokens[players.indexOf(player)]);
      expect((await seat.move(message.number, message.move)).answer).toEqual(answer);
    }
    await client.seat(id, tokens[0]).resign();
    const { digest } = published(referee.resign(match, 'ann').match);
    expect(referee.verify(await client.transcript(id), { digest }).valid).toBe(true);
  });

  test('move 20,000, and a repeat of it, read and write as much as move 100', async () => {
    const traffic = [];
    for (const match of [early, late]) {
      const { id, tokens } = await server.matches.add('long', match);
      const [{ number, move }] = long.playTo(match, match.log.size + 1).messages;
      const query = vi.spyOn(database, 'query');
      for (let time = 0; time < 2; time++) {
        expect((await client.seat(id, tokens[0]).move(number, move)).answer).toMatchObject({ accepted: true, number });
      }
      const own = query.mock.calls
        .map(([, values], index) => [values, query.mock.settledResults[index].value?.rows])
        .filter(([values]) => values.includes(id));
      traffic.push({ queries: own.length, characters: JSON.stringify(own).length });
      query.mockRestore();
    }
    expect(traffic.map(({ queries }) => queries)).toEqual([3, 3]);
    expect(traffic[1].characters / traffic[0].characters).toBeLessThan(1.1);
  });

  test('a token plays for its own seat alone, and is not stored', async () => {
    const { id, tokens } = await server.matches.add('babylon', duel.seeded());
    const other = await client.start('babylon', duel.players);
    const body = JSON.stringify({ number: 1, move: { from: 0, onto: 1 } });
    for (const token of [undefined, '', 'guess', other.tokens[0]]) {
      for (const path of ['seed', 'moves', 'resign']) {
        expect((await send(`/matches/${id}/${path}`, body, token)).status).toBe(401);
      }
    }
    await expect(client.seat(id, 'guess').view()).rejects.toThrow('401');
    expect(await client.seat(id).view()).toEqual(duel.referee.view(duel.seeded()));
    expect((await send(`/matches/${id}/moves`, body, tokens[1])).answer.reason).toBe('not-your-turn');
    expect((await send(`/matches/${id}/moves`, body, tokens[0])).answer.accepted).toBe(true);
    const { rows } = await database.query('SELECT * FROM match_rows WHERE id = $1', [id]);
    expect(tokens.filter((token) => JSON.stringify(rows).includes(token))).toEqual([]);
  });

  test('nothing holds the secret before the end', async () => {
    const { id, tokens, commitment } = await client.start('2048', ['ann']);
    const seat = client.seat(id, tokens[0]);
    const sent = [await seat.seed('x'), await seat.move(1, 'left'), await seat.view(), await client.seat(id).view()];
    const refusal = await send(`/matches/${id}/transcript`);
    expect(refusal).toEqual({ status: 409, error: 'the match is not over' });
    expect(new Set(JSON.stringify(sent).match(/[0-9a-f]{32,}/g))).toEqual(new Set([commitment]));
  });

  test('names and seeds stay text', async () => {
    const name = `'); DROP TABLE match_rows; -- $1 \\ "<b>é🎲`;
    const { id, tokens } = await client.start('2048', [name]);
    await client.seat(id, tokens[0]).seed(name);
    const { digest } = (await client.seat(id, tokens[0]).resign()).view.end;
    expect(solo.referee.verify(await client.transcript(id), { digest })).toMatchObject({
      players: [name],
      seeds: [name],
    });
    expect(await client.leaderboard('2048')).toContainEqual(expect.objectContaining({ players: [name], digest }));
  });

  test('a match without a score is on no leaderboard', async () => {
    const { id } = await server.matches.add('babylon', duel.playOn(duel.seeded()).match);
    expect((await client.seat(id).view()).end.reason).toBe('finished');
    expect(await client.leaderboard('babylon')).toEqual([]);
  });

  test.each([
    ['/matches', '{', 400, 'must be JSON'],
    ['/matches', Buffer.from('{"game":"2048","players":["Zoë"]}', 'latin1'), 400, 'UTF-8'],
    ['/matches', 'null', 400, 'a JSON object'],
    ['/matches', '{"game":"2048"}', 400, 'a list of 1 name'],
    ['/matches', '{"game":"2048","players":["a\\u0000"]}', 400, 'players[0]'],
    ['/matches', '{"game":"constructor","players":["ann"]}', 404, '"2048", "babylon"'],
    ['/matches', '{"game":2048,"players":["ann"]}', 404, 'one of the strings'],
    ['/matches', `${' '.repeat(16_383)}{}`, 413, '16384 bytes'],
    ['/matches/00000000-0000-0000-0000-000000000000', undefined, 404, 'no such match'],
    ["/matches/1'%20OR%20true", undefined, 404, 'no route GET /matches/1'],
    ['/matches', undefined, 404, 'no route GET /matches'],
    ['/leaderboards/chess', undefined, 404, '"2048", "babylon"'],
  ])('a bad request to %s is refused with its cause (%#)', async (path, body, status, message) => {
    expect(await send(path, body)).toEqual({ status, error: expect.stringContaining(message) });
  });

  test('a request is refused as soon as it is too large, although it has not ended', async () => {
    const endless = new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(20_000)) });
    expect((await send('/matches', endless)).status).toBe(413);
  });

  test('a wrong move number is for the referee to reject', async () => {
    const { id, tokens } = await server.matches.add('2048', solo.seeded());
    const numbers = [0, -1, 1.5, '1', null, 2 ** 53, 2 ** 31, 2 ** 53 - 1];
    const replies = await Promise.all(numbers.map((number) => client.seat(id, tokens[0]).move(number, 'left')));
    expect(replies.map(({ answer }) => answer.reason)).toEqual([...Array(6).fill('malformed'), 'stale', 'stale']);
  });

  test('a move whose write fails is not shown, and one whose write was only unconfirmed is answered again', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const [{ before, message, answer }] = solo.playOn(solo.seeded(), 1).turns;
    const { query } = database;
    for (const written of [false, true]) {
      const { id, tokens } = await server.matches.add('2048', before);
      const failing = vi.spyOn(database, 'query').mockImplementation(async (text, values) => {
        if (!text.includes('UPDATE')) return query(text, values);
        if (written) await query(text, values);
        throw new Error('the connection was lost');
      });
      const failed = await send(`/matches/${id}/moves`, JSON.stringify(message), tokens[0]);
      expect(failed).toEqual({ status: 500, error: 'the server failed: send the same request again' });
      failing.mockRestore();
      const seat = client.seat(id, tokens[0]);
      expect((await seat.view()).nextNumber).toBe(written ? 2 : 1);
      expect(await seat.move(1, message.move)).toMatchObject({ answer, view: { nextNumber: 2 } });
    }
  });

  test('a move that comes while its match is being expired keeps it alive', async () => {
    const [{ before, message }] = solo.playOn(solo.seeded(), 1).turns;
    const { query } = database;
    for (const statement of ['make_interval', 'idleSeconds']) {
      const { id, tokens } = await server.matches.add('2048', before);
      await makeIdle(id);
      const racing = vi.spyOn(database, 'query').mockImplementation(async (text, values) => {
        const result = await query(text, values);
        if (text.includes(statement) && JSON.stringify(result.rows).includes(id)) {
          racing.mockRestore();
          await client.seat(id, tokens[0]).move(1, message.move);
        }
        return result;
      });
      await server.matches.expireIdle(100);
      expect(await client.seat(id).view()).toMatchObject({ status: 'playing', nextNumber: 2 });
    }
  });

  test('an idle match that never began is deleted, and no other is', async () => {
    const unseeded = () => duel.referee.start({ players: duel.players });
    const matches = [
      unseeded(),
      duel.referee.addSeed(unseeded(), 'ann', 'x').match,
      duel.referee.resign(unseeded(), 'ann').match,
      duel.seeded(),
      duel.playOn(duel.seeded()).match,
    ];
    const added = await Promise.all(matches.map((match) => server.matches.add('babylon', match)));
    const fresh = await client.start('babylon', duel.players);
    for (let sweep = 0; sweep < 2; sweep++) {
      for (const { id } of added) await makeIdle(id);
      await server.matches.expireIdle(100);
    }
    const replies = await Promise.all([...added, fresh].map(({ id }) => send(`/matches/${id}`)));
    const fates = replies.map(({ end, status }) => end?.reason ?? status);
    expect(fates).toEqual([404, 404, 'resigned', 'expired', 'finished', 'seeding']);
  });

  test('a seed that comes while its match is being deleted keeps it alive', async () => {
    const { id, tokens } = await client.start('2048', ['ann']);
    await makeIdle(id);
    const { query } = database;
    const racing = vi.spyOn(database, 'query').mockImplementation(async (text, values) => {
      if (text.includes('DELETE')) await client.seat(id, tokens[0]).seed('x');
      return query(text, values);
    });
    await server.matches.expireIdle(100);
    racing.mockRestore();
    expect((await client.seat(id).view()).status).toBe('playing');
  });

  test('a request is answered while most of 500 idle matches are still to be expired', async () => {
    const ids = [];
    for (let count = 0; count < 500; count++) {
      const match = count % 2 ? solo.seeded() : solo.referee.start({ players: ['ann'] });
      ids.push((await server.matches.add('2048', match)).id);
    }
    // They would fill the leaderboard.
    onTestFinished(() => database.query('DELETE FROM match_rows WHERE id = ANY($1)', [ids]));
    const countOpen = async () =>
      (await database.query('SELECT id FROM match_rows WHERE id = ANY($1) AND NOT ended', [ids])).rows.length;
    for (const id of ids) await makeIdle(id);
    const expiring = server.matches.expireIdle(100);
    await client.leaderboard('babylon');
    expect(await countOpen()).toBeGreaterThan(250);
    await expiring;
    expect(await countOpen()).toBe(0);
  });

  test('a match that was edited in the database gets no score, and holds up no other', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const matches = [solo.seeded(), solo.referee.expire(solo.seeded()), solo.seeded()];
    const [open, ended, intact] = await Promise.all(matches.map((match) => server.matches.add('2048', match)));
    for (const { id } of [open, ended]) {
      await database.query(`UPDATE match_rows SET data = jsonb_set(data, '{state,score}', '999999') WHERE id = $1`, [
        id,
      ]);
    }
    for (const { id } of [open, intact]) await makeIdle(id);
    await server.matches.expireIdle(100);
    const listed = (await client.leaderboard('2048')).map(({ id }) => id);
    expect([open, ended, intact].map(({ id }) => listed.includes(id))).toEqual([false, false, true]);
    expect(logged.mock.calls.join()).toContain('the match is damaged');
    // Status 500 would have the client ask again and again.
    for (const path of [`/matches/${open.id}`, `/matches/${ended.id}/transcript`]) {
      expect(await send(path)).toEqual({ status: 409, error: expect.stringContaining('the match is damaged') });
    }
  });
});
