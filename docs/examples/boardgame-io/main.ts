// Starts one of any number of servers.
import { startServer } from './server';
import { connectShared } from './shared';

function wholeNumber(name: string) {
  const text = process.env[name];
  if (text && !/^\d{1,9}$/.test(text)) throw new Error(`${name} must be a whole number, but is "${text}"`);
  return text ? Number(text) : undefined;
}

const { DATABASE_URL, REDIS_URL, HOST, ORIGINS } = process.env;
if (!DATABASE_URL || !REDIS_URL) throw new Error('DATABASE_URL and REDIS_URL must name a PostgreSQL and a Redis');

const options = {
  host: HOST || undefined,
  port: wholeNumber('PORT') ?? 8048,
  origins: ORIGINS?.match(/[^\s,]+/g) ?? undefined,
  idleSeconds: wholeNumber('IDLE_SECONDS'),
};
const { url } = await startServer({ ...(await connectShared(DATABASE_URL, REDIS_URL)), ...options });
console.log(`Listening on ${url}`);
