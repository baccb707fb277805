// Connects to PostgreSQL, or starts an embedded one.
import pg from 'pg';

/** What the server needs of a database. A pool of `pg` and PGlite both have it. */
export interface Database {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

/** The PostgreSQL at `url` or, without one, an embedded one that lives in memory. */
export async function openDatabase(url?: string): Promise<Database> {
  if (!url) {
    const { PGlite } = await import('@electric-sql/pglite');
    return PGlite.create();
  }
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // Without a listener, a lost idle connection would end the process. The pool reconnects when it needs to.
  pool.on('error', (error) => console.error(`Lost a database connection: ${error.message}`));
  return { query: (text, values) => pool.query(text, values), close: () => pool.end() };
}
