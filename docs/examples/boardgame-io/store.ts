// Matches in PostgreSQL. A match's lock, and all that is read and written under it, are one transaction on one
// connection. So a move is stored whole or not at all, and a pooler can neither part it from its lock nor starve it.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { Async } from 'boardgame.io/internal';
import type pg from 'pg';
import type { Lock } from './transport';

/** The same table as the adapter bgio-postgres has. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS "Games" (
    id varchar(255) PRIMARY KEY,
    "gameName" varchar(255),
    players json,
    "setupData" json,
    gameover json,
    "nextRoomID" varchar(255),
    unlisted boolean,
    state json,
    "initialState" json,
    log json,
    "createdAt" timestamptz NOT NULL,
    "updatedAt" timestamptz NOT NULL
  )`;

/** How each thing that boardgame.io can ask for is selected. */
const FIELDS = {
  state: 'state',
  initialState: '"initialState"',
  log: 'log',
  metadata: `json_build_object(
    'gameName', "gameName", 'players', players, 'setupData', "setupData", 'gameover', gameover,
    'nextMatchID', "nextRoomID", 'unlisted', unlisted,
    'createdAt', floor(extract(epoch FROM "createdAt") * 1000),
    'updatedAt', floor(extract(epoch FROM "updatedAt") * 1000)
  ) AS metadata`,
};

type Query = (text: string, values?: unknown[]) => Promise<pg.QueryResult>;

const json = (value: unknown) => (value === undefined || value === null ? null : JSON.stringify(value));
const date = (time: number | undefined) => (time === undefined ? null : new Date(time));

export class PostgresStore extends Async {
  readonly #pool: pg.Pool;
  readonly #transaction = new AsyncLocalStorage<Query>();

  constructor(pool: pg.Pool) {
    super();
    this.#pool = pool;
  }

  #query(text: string, values?: unknown[]) {
    return this.#transaction.getStore()?.(text, values) ?? this.#pool.query(text, values);
  }

  readonly lock: Lock = async (matchID, task) => {
    const connection = await this.#pool.connect();
    // Each query waits for the one before, and none runs after one has failed.
    let last: Promise<pg.QueryResult> | undefined;
    const query: Query = (text, values) => (last = Promise.resolve(last).then(() => connection.query(text, values)));
    let committed = false;
    try {
      // At a stricter level, the task would see the match as it was before the wait for the lock.
      await query('BEGIN ISOLATION LEVEL READ COMMITTED');
      await query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [matchID]);
      await this.#transaction.run(query, task);
      await query('COMMIT');
      committed = true;
    } finally {
      connection.release(!committed); // `true` closes it, which rolls back.
    }
  };

  /** Servers that start together take turns. */
  async connect() {
    await this.lock('', () => this.#query(SCHEMA));
  }

  override async createMatch(id: string, { initialState, metadata }: StorageAPI.CreateMatchOpts) {
    const { gameName, players, setupData, unlisted, createdAt } = metadata;
    await this.#query(
      `INSERT INTO "Games"
         (id, "gameName", players, "setupData", unlisted, state, "initialState", log, "createdAt", "updatedAt")
       VALUES ($1, $2, $3, $4, $5, $6, $6, '[]', $7, $7)`,
      [id, gameName, json(players), json(setupData), Boolean(unlisted), json(initialState), date(createdAt)],
    );
  }

  async setState(id: string, state: State, added: LogEntry[] = []) {
    const { log } = await this.fetch(id, { log: true });
    const values = [id, json(state), json([...log, ...added])];
    await this.#query('UPDATE "Games" SET state = $2, log = $3 WHERE id = $1', values);
  }

  async setMetadata(id: string, { players, gameover, nextMatchID, updatedAt }: Server.MatchData) {
    await this.#query(
      'UPDATE "Games" SET players = $2, gameover = $3, "nextRoomID" = $4, "updatedAt" = $5 WHERE id = $1',
      [id, json(players), json(gameover), nextMatchID, date(updatedAt)],
    );
  }

  async fetch<Wanted extends StorageAPI.FetchOpts>(id: string, wanted: Wanted) {
    const fields = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter((name) => wanted[name]);
    const selected = fields.map((name) => FIELDS[name]).join(', ');
    const { rows } = await this.#query(`SELECT ${selected} FROM "Games" WHERE id = $1`, [id]);
    return (rows[0] ?? {}) as StorageAPI.FetchResult<Wanted>;
  }

  async wipe(id: string) {
    await this.#query('DELETE FROM "Games" WHERE id = $1', [id]);
  }

  override async listMatches({ gameName, where = {} }: StorageAPI.ListMatchesOpts = {}) {
    const { rows } = await this.#query(
      `SELECT id FROM "Games"
       WHERE ($1::text IS NULL OR "gameName" = $1) AND ($2::boolean IS NULL OR (gameover IS NOT NULL) = $2)
         AND "updatedAt" > coalesce($3::timestamptz, '-infinity') AND "updatedAt" < coalesce($4::timestamptz, 'infinity')
       ORDER BY "createdAt"`,
      [gameName, where.isGameover, date(where.updatedAfter), date(where.updatedBefore)],
    );
    return rows.map(({ id }): string => id);
  }
}
