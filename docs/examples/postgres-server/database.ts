// Connects to PostgreSQL, or starts an embedded one.
import pg from 'pg';

export const DEFAULT_FOLDER = 'match-data';

/** What the server needs of a database. A pool of `pg` and PGlite both have it. */
export interface Database {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

/** The PostgreSQL at `url` or, without one, an embedded one that keeps its files in `folder`. */
export async function openDatabase(url?: string, folder = DEFAULT_FOLDER): Promise<Database> {
  if (!url) return (await import('./embedded')).openEmbedded(folder);
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // Without a listener, a lost idle connection would end the process. The pool reconnects when it needs to.
  pool.on('error', (error) => console.error(`Lost a database connection: ${error.message}`));
  return { query: (text, values) => pool.query(text, values), close: () => pool.end() };
}
