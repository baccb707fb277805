// PGlite: a PostgreSQL inside this process, with its files in a folder.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import type { Database } from './database';

// Install version 1.5.1, which has no types: 1.6.0 crashes Node 20.
const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as { tryLock(file: number): boolean };

const TIDY_MS = 60_000;

interface PGliteModule {
  NODEFS: { stream_ops: { fsync?(file: { nfd: number }): void } };
}

/** PGlite leaves its writes in the system's cache, where a power cut would lose them. This passes each fsync on. */
function addFsync(module: unknown) {
  (module as PGliteModule).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (process.platform !== 'win32' || fs.fstatSync(nfd).isFile()) fs.fsyncSync(nfd); // Windows flushes no folder.
  };
}

const flushToDisk: Extension = {
  name: 'flush to disk',
  setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } }),
};

/** The database gets its name only when it is whole, so a kill during the first start leaves nothing to repair. */
async function createFiles(path: string) {
  const unfinished = `${path}.unfinished`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  // It will hold the secrets of the matches, so it is kept from other users and from Git.
  fs.mkdirSync(unfinished, { mode: 0o700 });
  await (await PGlite.create(unfinished)).close();
  fs.writeFileSync(join(unfinished, '.gitignore'), '*\n');
  fs.renameSync(unfinished, path);
}

async function start(path: string) {
  if (!fs.existsSync(join(path, 'PG_VERSION'))) await createFiles(path);
  // PGlite gathers no statistics, and without them it would read every move to find the open matches.
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'enable_seqscan=off'];
  const startParams = [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])];
  return PGlite.create(path, { startParams, extensions: { flushToDisk } });
}

/** Gives the function that frees the folder. The system frees it too, however the process ends. */
function lockFolder(folder: string) {
  const file = fs.openSync(join(folder, 'pglite.lock'), 'a');
  if (tryLock(file)) return () => fs.closeSync(file);
  fs.closeSync(file);
  throw new Error(`Another server is using ${folder}: stop it, or set another DATA_DIR, or give both a DATABASE_URL`);
}

export async function openEmbedded(folder: string): Promise<Database> {
  fs.mkdirSync(folder, { recursive: true });
  const unlock = lockFolder(folder);
  const pglite = await start(resolve(folder, 'pglite')).catch((cause) => {
    unlock();
    throw new Error(`The database in ${folder} could not be opened`, { cause });
  });

  // A PostgreSQL server does this in the background. Without it, deleted rows and the write-ahead log would pile up.
  const tidy = () => pglite.query('VACUUM').then(() => pglite.query('CHECKPOINT'));
  const tidying = setInterval(() => tidy().catch(console.error), TIDY_MS).unref();
  return {
    query: (text, values) => pglite.query(text, values),
    async close() {
      clearInterval(tidying);
      await pglite.close();
      unlock();
    },
  };
}
