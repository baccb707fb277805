// What the example promises, whatever it runs on.
import { expect, test } from 'vitest';
import { refereed2048, refereedBabylon } from '../../../docs/examples/boardgame-io/games';
import { duel, solo } from '../matches';

export function testGuarantees({ server, lobby, listen, received, seatPlayers, startMatch, stored, fetchTranscript }) {
  async function expectFairAndSecret({ game, referee }, matchID, view) {
    const { secret, state } = (await stored(matchID)).G.match;
    const listed = await lobby().getMatch(game.name, matchID);
    const everything = [...received(), JSON.stringify([listed, await lobby().listMatches(game.name)])].join('\n');
    expect(everything).toContain(view.commitment);
    expect(everything).not.toContain(secret);
    if (state?.random) expect(everything).not.toContain(state.random.key);

    expect(listed.gameover).toEqual(view.end);
    const transcript = await (await fetchTranscript(matchID)).text();
    const verdict = referee.verify(transcript, { digest: listed.gameover.digest, commitment: view.commitment });
    expect(verdict).toMatchObject({ valid: true, result: view.end.result });
  }

  test('a whole match of 2048, with a spectator and a reconnection, sends nobody the secret', async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    let [player] = players;
    const spectator = listen(refereed2048.game, { matchID });
    let { view } = player.seen();
    let refused = 0;

    while (!view.end) {
      const number = view.nextNumber;
      const legal = solo.game.legalMoves(solo.game.fromBoard(view.state.board));
      const illegal = ['up', 'down', 'left', 'right'].find((move) => !legal.includes(move));
      if (illegal && refused++ < 3) {
        expect(await player.send('play', { number, move: illegal })).toMatchObject({
          view,
          answer: { reason: 'illegal' },
        });
      }

      const message = { number, move: legal[0] };
      const seen = await player.send('play', message);
      const board = solo.game.slide(view.state.board, message.move).board.map((row) => [...row]);
      const { row, column, value } = seen.answer.revealed;
      board[row][column] = value;
      expect(seen.view.state.board).toEqual(board);
      view = seen.view;

      if (number === 5) {
        expect((await fetchTranscript(matchID)).status).toBe(404);
        player.stop();
        player = listen(refereed2048.game, player.seat);
        expect(await player.until(() => true)).toEqual(seen);
        expect(await player.send('play', message)).toEqual(seen);
        expect(await player.send('open')).toEqual(seen);
      }
    }

    expect(refused).toBeGreaterThan(0);
    expect((await spectator.until(({ view }) => view.end)).view).toMatchObject({ seat: null, state: view.state });
    expect(spectator.messages.join()).not.toContain('private seed');
    await expectFairAndSecret(refereed2048, matchID, view);
  });

  test('a whole match of Babylon between two clients, with moves out of turn and illegal ones', async () => {
    const { matchID, players } = await startMatch(refereedBabylon, 2);
    let { view } = players[0].seen();

    while (!view.end) {
      const { nextNumber: number, state } = view;
      const [mover, other] = [players[state.turn], players[1 - state.turn]];
      const [move] = duel.game.legalMoves(state);
      expect((await other.send('play', { number, move })).answer.reason).toBe('not-your-turn');
      expect((await mover.send('play', { number, move: { from: 0, onto: 0 } })).answer.reason).toBe('illegal');
      expect((await mover.send('play', 'nonsense')).answer.reason).toBe('malformed');
      view = (await mover.send('play', { number, move })).view;
      expect(view.state).toEqual(duel.game.play(state, move));

      if (number === 3) {
        other.stop();
        players[1 - state.turn] = listen(refereedBabylon.game, other.seat);
        expect((await players[1 - state.turn].until(() => true)).view.state).toEqual(view.state);
      }
    }

    expect(view.end.result).toEqual({ winner: duel.game.winner(view.state) });
    expect(players.map(({ messages }, seat) => messages.join().includes(`private seed ${1 - seat}`))).toEqual([
      false,
      false,
    ]);
    await expectFairAndSecret(refereedBabylon, matchID, view);
  });

  test('a resigned match and an expired one reveal their secrets', async () => {
    const resigned = await startMatch(refereedBabylon, 2);
    const { view } = await resigned.players[1].send('resign');
    expect(view.end).toMatchObject({ reason: 'resigned', by: ['1'] });
    await expectFairAndSecret(refereedBabylon, resigned.matchID, view);

    for (const { matchID, players } of [await startMatch(refereed2048, 1), await seatPlayers(refereed2048, 1)]) {
      await players[0].until(() => true);
      await server().expire(matchID);
      const { view } = await players[0].until(({ view }) => view?.end);
      expect(view.end).toMatchObject({ reason: 'expired', by: ['0'] });
      await expectFairAndSecret(refereed2048, matchID, view);
    }
  });

  test('the lobby deletes a match, and so its transcript, when the last player leaves', async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    await players[0].send('resign');
    await lobby().leaveMatch('2048', matchID, { playerID: '0', credentials: players[0].seat.playerCredentials });
    expect((await fetchTranscript(matchID)).status).toBe(404);
  });

  test.each([
    ['an event', { type: 'GAME_EVENT' }, { type: 'endGame' }],
    ['an undo', { type: 'UNDO' }, {}],
    ['an action that is no move', { type: 'RESET', state: {} }, {}],
    ["the server's own move", {}, { type: 'expire' }],
    ["a move in the other player's name", {}, { playerID: '1' }],
    ['a move without credentials', {}, { credentials: undefined }],
    ['an oversized move', {}, { args: ['x'.repeat(2000)] }],
  ])('%s changes nothing', async (_, action, payload) => {
    const { matchID, players } = await startMatch(refereedBabylon, 2);
    const [{ socket, seat, send }] = players;
    const before = await stored(matchID);
    const resignation = { type: 'resign', args: [], playerID: '0', credentials: seat.playerCredentials };
    const sent = { type: 'MAKE_MOVE', ...action, payload: { ...resignation, ...payload } };
    socket.emit('update', sent, before._stateID, matchID, '0');
    await send('open'); // Dealt with after it, and itself changes nothing.
    expect((await stored(matchID)).G).toEqual(before.G);
    expect((await stored(matchID))._stateID).toBe(before._stateID + 1);
  });

  test("a seat that nobody took, an unknown match and another game's match are closed to a client", async () => {
    const { matchID: empty } = await lobby().createMatch('babylon', { numPlayers: 2 });
    const { matchID: other } = await lobby().createMatch('2048', { numPlayers: 1 });
    const [{ socket, send, messages }] = (await startMatch(refereedBabylon, 2)).players;
    socket.emit('update', { type: 'MAKE_MOVE', payload: { type: 'open', playerID: '0' } }, 0, empty, '0');
    socket.emit('sync', empty, '0');
    socket.emit('sync', other, null);
    socket.emit('sync', 'unknown', null);
    await send('open');
    expect([(await stored(empty)).G.match, await stored('unknown')]).toEqual([null, undefined]);
    for (const matchID of [empty, other]) expect(messages.join()).not.toContain(matchID);
    await expect(lobby().createMatch('2048', { numPlayers: 2 })).rejects.toThrow('400');
  });
}
