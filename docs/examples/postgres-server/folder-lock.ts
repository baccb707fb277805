// Keeps a second server out of a folder. The lock is a listening socket, because the system closes that however its
// process ends, while a file with a process id would outlive a kill.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const TRIES = 10;
const SOCKET_NAME = /^server-[0-9a-f]{12}\.socket$/;

/** Gives the function that stops listening, or `null` if the address is taken. */
async function listen(address: string) {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return () => void server.close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

function isAbandoned(address: string) {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(() => false)
    .catch(({ code }) => code === 'ECONNREFUSED' || code === 'ENOENT')
    .finally(() => socket.destroy());
}

/** Each server listens before it looks for others, so of two at least one sees the other. */
async function tryLock(folder: string) {
  if (process.platform === 'win32') return listen(join('\\\\?\\pipe', folder));

  // The path of a socket may have only about 100 bytes, so it goes through a short link.
  const temporary = mkdtempSync(join(tmpdir(), 'lock-'));
  const link = join(temporary, 'to');
  try {
    symlinkSync(folder, link);
    const own = `server-${randomBytes(6).toString('hex')}.socket`;
    const unlock = await listen(join(link, own));
    for (const other of readdirSync(folder).filter((name) => name !== own && SOCKET_NAME.test(name))) {
      if (!(await isAbandoned(join(link, other)))) return unlock?.();
      rmSync(join(folder, other), { force: true });
    }
    return unlock;
  } finally {
    rmSync(temporary, { recursive: true });
  }
}

/** Gives the function that frees the folder. */
export async function lockFolder(folder: string) {
  for (let tries = 0; tries < TRIES; tries++) {
    const unlock = await tryLock(realpathSync(folder));
    if (unlock) return unlock;
    await sleep(randomInt(200)); // Two that start together may both have given way.
  }
  throw new Error(`Another server is using ${folder}: stop it, or set another DATA_DIR, or give both a DATABASE_URL`);
}
