// All the SQL. Row 0 of a match holds its head, and row n its move n, so a move reads and writes the same few bytes
// however long the match is. Each write is one statement, and so one transaction.
import { joinMatch, type Match, type MatchParts, type MoveRecord } from 'tilemerge/referee';
import type { Database } from './database';

const SCHEMA = `
  DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(2048); -- Servers that start together take turns.
    IF to_regclass('match_rows') IS NULL THEN
      CREATE TABLE match_rows (
        id uuid,
        number integer,
        data jsonb NOT NULL,
        -- The rest is set in row 0 alone.
        game text,
        token_hashes text[],
        revision integer,
        changed_at timestamptz,
        ended boolean,
        score double precision,
        PRIMARY KEY (id, number)
      );
      CREATE INDEX open_matches ON match_rows (id) WHERE NOT ended;
      CREATE INDEX best_matches ON match_rows (game, score DESC, id) WHERE score IS NOT NULL;
    END IF;
  END $$`;

/** Follows a statement called `head`, and adds the moves in $1 only if that wrote a row. */
const ADD_MOVES = `
  moves AS (
    INSERT INTO match_rows (id, number, data)
    SELECT head.id, (move->>'number')::integer, move FROM head, jsonb_array_elements($1::jsonb) AS move
  )
  SELECT id FROM head`;

/** What is written of a match. `score` puts it on the leaderboard. */
export interface Entry extends MatchParts {
  score: number | null;
}

export interface Stored {
  id: string;
  game: string;
  /** By seat. */
  tokenHashes: string[];
  idleSeconds: number;
  match: Match;
}

export type Store = Awaited<ReturnType<typeof openStore>>;

export async function openStore(database: Database) {
  await database.query(SCHEMA);
  const query = async <Row>(text: string, values: unknown[]) => (await database.query(text, values)).rows as Row[];

  function valuesOf({ head, moves, score }: Entry) {
    return [JSON.stringify(moves), JSON.stringify(head), head.revision, head.ending !== null, score];
  }

  async function insert(id: string, game: string, tokenHashes: string[], entry: Entry) {
    await query(
      `WITH head AS (
         INSERT INTO match_rows (data, revision, ended, score, changed_at, id, number, game, token_hashes)
         VALUES ($2, $3, $4, $5, now(), $6, 0, $7, $8) RETURNING id
       ), ${ADD_MOVES}`,
      [...valuesOf(entry), id, game, tokenHashes],
    );
  }

  /** Compare and set: false if another request has changed the match since it was read. */
  async function replace({ id, match }: Stored, entry: Entry) {
    const written = await query(
      `WITH head AS (
         UPDATE match_rows SET data = $2, revision = $3, ended = $4, score = $5, changed_at = now()
         WHERE id = $6 AND number = 0 AND revision = $7 RETURNING id
       ), ${ADD_MOVES}`,
      [...valuesOf(entry), id, match.revision],
    );
    return written.length > 0;
  }

  /** Deletes a match that has no moves, unless another request has changed it since it was read. */
  async function remove({ id, match }: Stored) {
    await query('DELETE FROM match_rows WHERE id = $1 AND number = 0 AND revision = $2', [id, match.revision]);
  }

  /** A match, with those of its moves that are numbered from `first` to `last`. */
  async function read(id: string, first = 1, last = 0): Promise<Stored | undefined> {
    const [row] = await query<Omit<Stored, 'match'> & { head: Match; moves: MoveRecord[] }>(
      `SELECT id, game, token_hashes AS "tokenHashes", data AS head,
              extract(epoch FROM now() - changed_at)::float8 AS "idleSeconds",
              (SELECT coalesce(jsonb_agg(data), '[]') FROM match_rows
               WHERE id = $1 AND number BETWEEN $2::bigint AND $3::bigint) AS moves
       FROM match_rows WHERE id = $1 AND number = 0`,
      [id, first, last],
    );
    if (!row) return undefined;
    const { head, moves, ...rest } = row;
    return { ...rest, match: joinMatch(head, moves) };
  }

  /** The matches that go on, but have not changed for this long. */
  function idle(seconds: number) {
    const text = `SELECT id FROM match_rows WHERE NOT ended AND changed_at <= now() - make_interval(secs => $1)`;
    return query<{ id: string }>(text, [seconds]);
  }

  function best(game: string, count: number) {
    return query<{ id: string; head: Match }>(
      `SELECT id, data AS head FROM match_rows WHERE game = $1 AND score IS NOT NULL ORDER BY score DESC, id LIMIT $2`,
      [game, count],
    );
  }

  return { insert, replace, remove, read, idle, best };
}
