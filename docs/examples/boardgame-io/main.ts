// Starts one of any number of servers.
import { startServer } from './server';
import { connectShared } from './shared';

const { DATABASE_URL, REDIS_URL, HOST, PORT } = process.env;
if (!DATABASE_URL || !REDIS_URL) throw new Error('DATABASE_URL and REDIS_URL must name a PostgreSQL and a Redis');

const shared = await connectShared(DATABASE_URL, REDIS_URL);
const { url } = await startServer({ ...shared, host: HOST || undefined, port: Number(PORT || 8048) });
console.log(`Listening on ${url}`);
