// 2048 and Babylon as boardgame.io games. boardgame.io carries messages and stores G; the referee decides everything.
import type { Game, LongFormMove } from 'boardgame.io';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee, type Match, type MatchView, type Referee, type Ruling } from 'tilemerge/referee';

/** G on the server. */
export interface Table {
  match: Match | null;
  /** Each player's latest answer. boardgame.io's INVALID_MOVE would not tell the client why. */
  answers: Record<string, Ruling['answer']>;
}

/** G on a client. */
export interface Seen<View> {
  view: MatchView<View> | null;
  answer: Ruling['answer'] | null;
}

/** The moves that a client may send. `expire` is the server's. */
export const CLIENT_MOVES = ['open', 'seed', 'play', 'resign'];

function serverMove(move: (table: Table, player: string, data: unknown) => Table): LongFormMove<Table> {
  return {
    move: ({ G, playerID }, data) => move(G, playerID, data),
    client: false, // A client has no secret, so it cannot run the move ahead of the server.
    redact: true, // Keeps a player's seed out of everyone else's log.
    ignoreStaleStateID: true, // The referee numbers the moves, and answers one that is sent again.
  };
}

function clientMove(rule: (match: Match, player: string, data: unknown) => Ruling): LongFormMove<Table> {
  return serverMove((table, player, data) => {
    if (!table.match) return table;
    const { match, answer, error } = rule(table.match, player, data);
    if (error) console.error('The game failed:', error);
    return { match, answers: { ...table.answers, [player]: answer } };
  });
}

function refereed<State, Move, View, Revealed>(
  name: string,
  referee: Referee<State, Move, View, Revealed>,
  players: string[],
) {
  const game: Game<Table> = {
    name,
    validateSetupData: (_, count) => (count === players.length ? undefined : `numPlayers must be ${players.length}`),
    // Every joining client gets the initial state without playerView, so the secret is made later, by `open`.
    setup: () => ({ match: null, answers: {} }),
    moves: {
      open: serverMove((table) => (table.match ? table : { match: referee.start({ players }), answers: {} })),
      seed: clientMove(referee.addSeed),
      play: clientMove(referee.submit),
      resign: clientMove(referee.resign),
      expire: serverMove(({ match, answers }) => ({
        match: referee.expire(match ?? referee.start({ players })),
        answers,
      })),
    },
    // Everyone may send at any time, and the referee says whose turn it is.
    turn: { activePlayers: { all: 'playing' } },
    // Undo would let a player look at a spawn and take the move back.
    disableUndo: true,
    playerView: ({ G, playerID }): Seen<View> => ({
      view: G.match && referee.view(G.match, playerID),
      answer: (playerID !== null && players.includes(playerID) && G.answers[playerID]) || null,
    }),
    // The lobby API shows this as `gameover`, which publishes the digest.
    endIf: ({ G }) => (G.match?.ending ? referee.view(G.match).end : undefined),
  };
  return { game, referee };
}

export const refereed2048 = refereed('2048', createReferee(create2048()), ['0']);
export const refereedBabylon = refereed('babylon', createReferee(createBabylon()), ['0', '1']);

export type Hosted = typeof refereed2048 | typeof refereedBabylon;
