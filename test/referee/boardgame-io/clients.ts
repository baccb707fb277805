import { LobbyClient } from 'boardgame.io/client';
import { afterEach } from 'vitest';
import { connect } from '../../../docs/examples/boardgame-io/client';

/** What tests need to play on some servers, of which the first is in this process. Each use goes to the next server. */
export function clientsOf(servers) {
  let [clients, uses] = [[], 0];
  const nextUrl = () => servers()[uses++ % servers().length].url;
  const server = () => servers()[0];
  const lobby = () => new LobbyClient({ server: nextUrl() });

  afterEach(() => {
    for (const { client, stop } of clients) if (client.transport.socket) stop();
    clients = [];
  });

  /** Connects a client, and keeps every message that reaches it as it came off the wire. */
  function listen(game, seat, url = nextUrl()) {
    const player = connect(url, game, seat);
    const { socket } = player.client.transport;
    const messages = [];
    socket.io.engine.on('message', (data) => messages.push(String(data)));
    clients.push({ ...player, seat, messages, socket });
    return clients.at(-1);
  }

  /** With two servers, the two players of a match are on different ones. */
  async function seatPlayers({ game }, count) {
    const { matchID } = await lobby().createMatch(game.name, { numPlayers: count });
    const seats = [];
    while (seats.length < count) seats.push(await lobby().joinMatch(game.name, matchID, { playerName: 'someone' }));
    return { matchID, players: seats.map((seat) => listen(game, { matchID, ...seat })) };
  }

  async function startMatch(host, count) {
    const { matchID, players } = await seatPlayers(host, count);
    await Promise.all(players.map((player) => player.until(() => true)));
    for (const [seat, player] of players.entries()) {
      await player.send('open');
      await player.send('seed', `private seed ${seat}`);
    }
    await Promise.all(players.map((player) => player.until(({ view }) => view?.status === 'playing')));
    return { matchID, players };
  }

  return {
    servers,
    server,
    lobby,
    listen,
    seatPlayers,
    startMatch,
    received: () => clients.flatMap(({ messages }) => messages),
    stored: async (matchID) => (await server().db.fetch(matchID, { state: true })).state,
    fetchTranscript: (matchID) => fetch(`${nextUrl()}/transcripts/${matchID}`),
  };
}
