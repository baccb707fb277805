// What several servers share: the matches and a lock for each in PostgreSQL, and their updates in Redis.
import { RedisPubSub } from '@boardgame.io/redis-pubsub';
import pg from 'pg';
import redis from 'redis';
import { PostgresStore } from './store';
import type { PubSub } from './transport';

export async function connectShared(databaseUrl: string, redisUrl: string) {
  const [publisher, subscriber] = [redis.createClient(redisUrl), redis.createClient(redisUrl)];
  // From version 4 a client has `connect`, and the adapter would end the process at the first move.
  if ('connect' in publisher) throw new Error('The Redis adapter needs version 3 of redis: npm install redis@3.1');
  const pool = new pg.Pool({ connectionString: databaseUrl });

  // Without a listener, a lost connection would end the process.
  const report = (error: Error) => console.error(`Lost a connection: ${error.message}`);
  pool.on('error', () => {}).on('connect', (connection) => connection.on('error', report));
  for (const client of [publisher, subscriber]) client.on('error', report);

  const db = new PostgresStore(pool);
  return {
    db,
    lock: db.lock,
    pubSub: new RedisPubSub(publisher, subscriber) as PubSub,
    async close() {
      for (const client of [publisher, subscriber]) client.quit();
      await pool.end();
    },
  };
}
