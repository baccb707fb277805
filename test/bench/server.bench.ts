// The example server on a real PostgreSQL, which must be installed: a stored move in a short match and in a long one,
// and many matches at once on one server process and on two.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { create2048, type View2048 } from 'tilemerge/2048';
import type { Match } from 'tilemerge/referee';
import { createClient, type Reply } from '../../docs/examples/postgres-server/client';
import { openDatabase, type Database } from '../../docs/examples/postgres-server/database';
import { createMatches } from '../../docs/examples/postgres-server/matches';
import { openStore } from '../../docs/examples/postgres-server/store';
import { playTo, referee, startMatch } from '../servers/support/long-match';
import { startExample } from '../servers/support/processes';
import { startPostgres } from '../servers/support/services';
import { median, reportRatio } from './measure';

const ROUNDS = 5;
const PLAYERS = 32;
const MOVES_A_PLAYER = 100;

/** What each contender gives in each round. They take turns, and a first round warms up. */
async function takeTurns<Result>(contenders: (() => Promise<Result>)[]) {
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, contender] of contenders.entries()) results[index].push(await contender());
  }
  return results.map((rounds) => rounds.slice(1));
}

/** Milliseconds a move, for the next `count` moves of a match. */
async function timeMoves(match: Match, count: number, play: (message: Record<string, unknown>) => Promise<boolean>) {
  const { messages } = playTo(match, referee.view(match).nextNumber - 1 + count);
  const began = performance.now();
  for (const message of messages) assert(await play(message));
  return (performance.now() - began) / count;
}

async function benchLength(database: Database) {
  const matches = createMatches(await openStore(database), { long: referee });
  await database.query('CREATE TABLE whole_matches (id serial PRIMARY KEY, match jsonb)');

  const inRows = (match: Match) => async () => {
    const { id, tokens } = await matches.add('long', match);
    return timeMoves(match, 100, async (message) => (await matches.move(id, tokens[0], message)).answer.accepted);
  };
  const whole = (match: Match) => async () => {
    const [{ id }] = (await database.query('INSERT INTO whole_matches (match) VALUES ($1) RETURNING id', [match])).rows;
    return timeMoves(match, 10, async (message) => {
      const [row] = (await database.query('SELECT match FROM whole_matches WHERE id = $1', [id])).rows;
      const ruling = referee.submit(row.match, 'ann', message);
      await database.query('UPDATE whole_matches SET match = $2 WHERE id = $1', [id, ruling.match]);
      return ruling.answer.accepted;
    });
  };

  const short = playTo(startMatch(), 100).match;
  const long = playTo(short, 20_000).match;
  const times = (await takeTurns([inRows(short), inRows(long), whole(short), whole(long)])).map(median);
  const [rowsShort, rowsLong, wholeShort, wholeLong] = times.map((time) => time.toFixed(2));
  console.log(`a row a move: ${rowsShort} ms a move after 100 moves, ${rowsLong} ms after 20,000`);
  console.log(`a row a match: ${wholeShort} ms a move after 100 moves, ${wholeLong} ms after 20,000`);
  reportRatio("a stored move's time, after 20,000 moves against 100", times[1] / times[0], { atMost: 1.25 });
}

const game = create2048();

/** Lighter than `fetch`, which would take much of the processor from the servers. */
async function post(agent: Agent, url: string, token: string, body: object) {
  const sent = request(url, { method: 'POST', agent, headers: { Authorization: `Bearer ${token}` } });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return (await json(response)) as Reply<View2048>;
}

/** Each player sends the next move as soon as the last is answered, to the servers in turn. */
async function load(urls: string[]) {
  const client = createClient(() => urls[0]);
  const seats = await Promise.all(
    Array.from({ length: PLAYERS }, async () => {
      const { id, tokens } = await client.start('2048', ['ann']);
      return { id, token: tokens[0], view: (await client.seat<View2048>(id, tokens[0]).seed('x')).view };
    }),
  );
  const latencies: number[] = [];
  async function play({ id, token, view }: (typeof seats)[number]) {
    // A connection that is shared or kept for the next round may idle, and the server may close it just as it is used.
    const agent = new Agent({ keepAlive: true });
    for (let number = 1; number <= MOVES_A_PLAYER && !view.end; number++) {
      const moves = game.legalMoves(game.fromBoard(view.state!.board));
      const sent = performance.now();
      const reply = await post(agent, `${urls[number % urls.length]}/matches/${id}/moves`, token, {
        number,
        move: moves[number % moves.length],
      });
      latencies.push(performance.now() - sent);
      assert(reply.answer.accepted);
      view = reply.view;
    }
    agent.destroy();
  }
  const began = performance.now();
  await Promise.all(seats.map(play));
  const rate = latencies.length / ((performance.now() - began) / 1000);
  return { rate, p99: latencies.sort((a, b) => a - b)[Math.floor(latencies.length * 0.99)] };
}

async function benchLoad(DATABASE_URL: string) {
  const servers = await Promise.all([1, 2].map(() => startExample('postgres-server', { DATABASE_URL })));
  try {
    const urls = servers.map(({ url }) => url);
    const results = await takeTurns([() => load(urls.slice(0, 1)), () => load(urls)]);
    const rates = results.map((rounds, index) => {
      const [rate, p99] = [median(rounds.map(({ rate }) => rate)), median(rounds.map(({ p99 }) => p99))];
      const label = `${index === 0 ? 'one process' : 'two processes'}, ${PLAYERS} players`;
      console.log(`${label}: ${rate.toFixed(0)} moves a second, 99th percentile of latency ${p99.toFixed(0)} ms`);
      return rate;
    });
    console.log(`moves a second, two processes against one: ${(rates[1] / rates[0]).toPrecision(3)}×`);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

const postgres = await startPostgres();
const database = await openDatabase(postgres.url);
try {
  await benchLength(database);
  await benchLoad(postgres.url);
} finally {
  await database.close();
  await postgres.stop();
}
