// Plays 2048 on the server in ./postgres-server, and verifies the leaderboard's entry as a player would.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomSeed } from 'tilemerge';
import { create2048, type View2048 } from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { createClient } from './postgres-server/client';
import { openDatabase } from './postgres-server/database';
import { startServer } from './postgres-server/server';

const folder = mkdtempSync(join(tmpdir(), 'matches-'));
const database = await openDatabase(undefined, folder);
const server = await startServer(database);
const client = createClient(() => server.url);
const game = create2048();

// A player gives a seed only after seeing the commitment.
const { id, tokens, commitment } = await client.start('2048', ['Ann']);
const ann = client.seat<View2048>(id, tokens[0]);
let { view } = await ann.seed(randomSeed());
while (!view.end) {
  const [move] = game.legalMoves(game.fromView(view));
  ({ view } = await ann.move(view.nextNumber, move));
}

const [best] = await client.leaderboard('2048');
const verdict = createReferee(game).verify(await client.transcript(best!.id), { digest: best!.digest, commitment });
assert(verdict.valid);
console.log(`${verdict.moves.length} moves verified, score ${best!.result.score}`);

await server.close();
await database.close();
rmSync(folder, { recursive: true });
