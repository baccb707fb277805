import { afterAll, beforeAll, expect, test } from 'vitest';
import { refereed2048, refereedBabylon } from '../../../docs/examples/boardgame-io/games';
import { startServer } from '../../../docs/examples/boardgame-io/server';
import { clientsOf } from './clients';
import { testGuarantees } from './guarantees';

/** What the example avoids: the secret made in setup. */
const secretInSetup = {
  ...refereed2048,
  game: {
    ...refereed2048.game,
    name: 'secret-in-setup',
    setup: () => ({ match: refereed2048.referee.start({ players: ['0'] }), answers: {} }),
  },
};

let server;
beforeAll(async () => {
  server = await startServer({ hosted: [refereed2048, refereedBabylon, secretInSetup] });
});
afterAll(() => server.close());

const clients = clientsOf(() => [server]);
testGuarantees(clients);

test('a secret made in setup does reach the client, in the initial state', async () => {
  const { matchID, players } = await clients.seatPlayers(secretInSetup, 1);
  await players[0].until(() => true);
  const { secret } = (await clients.stored(matchID)).G.match;
  expect(JSON.stringify(players[0].seen())).not.toContain(secret);
  expect(clients.received().join()).toContain(secret);
});
