// What several servers share: the matches and a lock for each in PostgreSQL, and their updates in Redis.
import { RedisPubSub } from '@boardgame.io/redis-pubsub';
import pg from 'pg';
import redis from 'redis';
import { CheckedStore } from './checked-store';
import type { Lock, PubSub } from './transport';

/** PostgreSQL frees the lock of a connection that is lost, so a server that dies blocks no match. */
function advisoryLock(pool: pg.Pool): Lock {
  return async (matchID, task) => {
    const connection = await pool.connect();
    let unlocked = false;
    try {
      await connection.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [matchID]);
      await task();
      // This fails if the connection, and with it the lock, was lost on the way.
      await connection.query('SELECT pg_advisory_unlock_all()');
      unlocked = true;
    } finally {
      connection.release(!unlocked); // `true` closes it.
    }
  };
}

export async function connectShared(databaseUrl: string, redisUrl: string) {
  const [publisher, subscriber] = [redis.createClient(redisUrl), redis.createClient(redisUrl)];
  // From version 4 a client has `connect`, and the adapter would end the process at the first move.
  if ('connect' in publisher) throw new Error('The Redis adapter needs version 3 of redis: npm install redis@3.1');
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const db = new CheckedStore(databaseUrl, { logging: false });

  // Without a listener, a lost connection would end the process.
  const report = (error: Error) => console.error(`Lost a connection: ${error.message}`);
  pool.on('error', () => {}).on('connect', (connection) => connection.on('error', report));
  for (const client of [publisher, subscriber]) client.on('error', report);

  const lock = advisoryLock(pool);
  await lock('', () => db.connect()); // Makes the table, which servers that start together must not do at once.
  return {
    db,
    lock,
    pubSub: new RedisPubSub(publisher, subscriber) as PubSub,
    async close() {
      for (const client of [publisher, subscriber]) client.quit();
      await Promise.all([pool.end(), db.sequelize.close()]);
    },
  };
}
