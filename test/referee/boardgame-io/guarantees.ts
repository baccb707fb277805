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

  const leave = (name, { matchID, playerID, playerCredentials: credentials }) =>
    lobby().leaveMatch(name, matchID, { playerID, credentials });

  test('a finished match keeps its transcript, digest and names when its players leave', async () => {
    const { matchID, players } = await startMatch(refereedBabylon, 2);
    const { view } = await players[0].send('resign');
    await Promise.all([...players, ...players].map(({ seat }) => leave('babylon', seat)));
    await expect(lobby().joinMatch('babylon', matchID, { playerName: 'stranger' })).rejects.toThrow('409');
    expect((await lobby().getMatch('babylon', matchID)).players.map(({ name }) => name)).toEqual([
      'someone',
      'someone',
    ]);
    await expectFairAndSecret(refereedBabylon, matchID, view);
  });

  test('a player who leaves in mid-play resigns, and nobody can leave for another', async () => {
    const { matchID, players } = await startMatch(refereedBabylon, 2);
    for (const playerID of ['0', '2']) {
      await expect(leave('babylon', { ...players[1].seat, playerID })).rejects.toThrow('403');
    }
    await leave('babylon', players[1].seat);
    const { view } = await players[0].until(({ view }) => view.end);
    expect(view.end).toMatchObject({ reason: 'resigned', by: ['1'] });
    await expectFairAndSecret(refereedBabylon, matchID, view);
    expect((await players[0].send('resign')).view).toEqual(view);
  });

  test('a finished match that nobody joined cannot be deleted by a passer-by', async () => {
    const { matchID } = await lobby().createMatch('2048', { numPlayers: 1 });
    await server().expire(matchID);
    await expect(leave('2048', { matchID, playerID: '0', playerCredentials: 'guess' })).rejects.toThrow('403');
    await leave('2048', { matchID, ...(await lobby().joinMatch('2048', matchID, { playerName: 'stranger' })) });
    expect((await fetchTranscript(matchID)).status).toBe(200);
  });

  test('a match that never began goes with its last player', async () => {
    const { matchID, players } = await seatPlayers(refereed2048, 1);
    await players[0].send('open');
    await leave('2048', players[0].seat);
    expect(await stored(matchID)).toBeUndefined();
  });

  test('of the idle matches, one that never began is deleted, one in play expires, and a finished one stays', async () => {
    const waiting = await seatPlayers(refereed2048, 1);
    await waiting.players[0].send('open');
    const [playing, finished, active] = await Promise.all([1, 2, 3].map(() => startMatch(refereed2048, 1)));
    const { view } = await finished.players[0].send('resign');
    const time = Date.now() + 1;
    await expect.poll(Date.now).toBeGreaterThan(time);
    await active.players[0].send('open');

    for (let sweep = 0; sweep < 2; sweep++) await server().expireIdle(time);
    expect(await stored(waiting.matchID)).toBeUndefined();
    expect((await playing.players[0].until(({ view }) => view.end)).view.end.reason).toBe('expired');
    await expectFairAndSecret(refereed2048, finished.matchID, view);
    expect((await stored(active.matchID)).G.match.ending).toBeNull();
  });

  test('a digest that is missing from the lobby is published once its match is idle', async () => {
    const { matchID, players } = await startMatch(refereed2048, 1);
    const { view } = await players[0].send('resign');
    const { metadata } = await server().db.fetch(matchID, { metadata: true });
    await server().db.setMetadata(matchID, { ...metadata, gameover: undefined, updatedAt: 1 });
    await server().expireIdle(2);
    await expectFairAndSecret(refereed2048, matchID, view);
  });

  test('the lobby lists matches by game, end and time', async () => {
    const [open, over] = [await startMatch(refereed2048, 1), await startMatch(refereed2048, 1)];
    await over.players[0].send('resign');
    const { matchID: unlisted } = await lobby().createMatch('2048', { numPlayers: 1, unlisted: true });
    async function listed(name, where) {
      const ids = (await lobby().listMatches(name, where)).matches.map(({ matchID }) => matchID);
      return [open.matchID, over.matchID, unlisted].map((id) => ids.includes(id));
    }
    const future = Date.now() + 1e9;
    expect(await listed('2048', { updatedAfter: 1, updatedBefore: future })).toEqual([true, true, false]);
    expect(await listed('2048', { isGameover: true })).toEqual([false, true, false]);
    expect(await listed('2048', { isGameover: false })).toEqual([true, false, false]);
    for (const none of [['babylon'], ['2048', { updatedAfter: future }], ['2048', { updatedBefore: 1 }]]) {
      expect(await listed(...none)).toEqual([false, false, false]);
    }
  });

  test('any text may be a name or be sent as a move, but only a number is a seat', async () => {
    const text = `'"\\ \u0000 \ud800 é🎲`;
    const { matchID } = await lobby().createMatch('2048', { numPlayers: 1 });
    await expect(lobby().joinMatch('2048', matchID, { playerID: '__proto__', playerName: text })).rejects.toThrow(
      '400',
    );
    const seat = await lobby().joinMatch('2048', matchID, { playerName: text });
    const player = listen(refereed2048.game, { matchID, ...seat });
    await player.send('open');
    expect((await player.send('seed', text)).answer.reason).toBe('malformed');
    expect((await player.send('seed', 'x')).view.status).toBe('playing');
    expect((await lobby().getMatch('2048', matchID)).players[0].name).toBe(text);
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
    const { log } = await server().db.fetch(matchID, { log: true });
    const added = log.filter(({ _stateID }) => _stateID >= before._stateID);
    expect(new Set(added.map(({ action }) => action.payload.type))).toEqual(new Set(['open']));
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
