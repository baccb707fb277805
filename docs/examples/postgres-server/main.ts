// Starts the server with the settings in the environment. It may be killed at any moment: what it answered is stored.
import { resolve } from 'node:path';
import { DEFAULT_FOLDER, openDatabase } from './database';
import { startServer } from './server';

function wholeNumber(name: string) {
  const text = process.env[name];
  if (text && !/^\d{1,9}$/.test(text))
    throw new Error(`${name} must be a whole number, but is ${JSON.stringify(text)}`);
  return text ? Number(text) : undefined;
}

const { DATABASE_URL, DATA_DIR, HOST } = process.env;
const folder = resolve(DATA_DIR || DEFAULT_FOLDER);
const options = {
  host: HOST || undefined,
  port: wholeNumber('PORT') ?? 8048,
  idleSeconds: wholeNumber('IDLE_SECONDS'),
};
const { url } = await startServer(await openDatabase(DATABASE_URL, folder), options);
if (!DATABASE_URL) console.log(`Matches are kept in ${folder}`);
console.log(`Listening on ${url}`);
