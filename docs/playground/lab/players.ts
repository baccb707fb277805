// Trained players, each under the version of the code that it learnt. They are too large for `localStorage`.
import type { Player } from './worker/training';

const DATABASE = 'tilemerge.lab';
const TABLE = 'players';
/** A player takes megabytes, and every version of a rule may have one. The page names this number too. */
const MAX_STORED = 20;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE).createIndex('keptAt', 'keptAt');
  return resultOf(request);
}

/** What cannot be stored is remembered for as long as the page is open. */
export class Players {
  private database: Promise<IDBDatabase> | undefined;
  private readonly unsaved = new Map<string, Player>();

  constructor(private readonly onUnavailable: () => void) {}

  async get(version: string): Promise<Player | undefined> {
    try {
      return this.unsaved.get(version) ?? (await resultOf<Player | undefined>((await this.table()).get(version)));
    } catch {
      return undefined;
    }
  }

  async keep(version: string, player: Player): Promise<void> {
    try {
      const table = await this.table();
      table.put({ ...player, keptAt: Date.now() }, version);
      const oldestFirst = await resultOf(table.index('keptAt').getAllKeys());
      for (const key of oldestFirst.slice(0, -MAX_STORED)) table.delete(key);
      await new Promise((oncomplete, onabort) => Object.assign(table.transaction, { oncomplete, onabort }));
      this.unsaved.delete(version);
    } catch {
      if (this.unsaved.size === 0) this.onUnavailable();
      this.unsaved.set(version, player);
    }
  }

  private async table(): Promise<IDBObjectStore> {
    return (await (this.database ??= openDatabase())).transaction(TABLE, 'readwrite').objectStore(TABLE);
  }
}
