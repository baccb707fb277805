import { randomSeed, withHistory, type GameHistory, type Replay } from 'tilemerge';
import { gameOf, readSetup, type Game, type Move, type Setup, type SetupFields, type State } from './setup';

export interface Session {
  readonly setup: Setup;
  readonly game: Game;
  readonly history: GameHistory<State>;
}

export function sessionAt(setup: Setup, game: Game, start: State): Session {
  return { setup, game, history: withHistory(game).start(start) };
}

/** Without a seed it takes a random one. */
export function newSession(fields: SetupFields = {}): Session {
  const setup = readSetup({ ...fields, seed: fields.seed || randomSeed().slice(0, 8) });
  const game = gameOf(setup);
  return sessionAt(setup, game, game.start(setup.seed));
}

/** Plays a stored game again, so that each of its moves can be undone. */
export function replayed(setup: Setup, game: Game, replay: Replay<State, Move>): Session {
  const undoable = withHistory(game);
  const goOn = (history: Session['history']) =>
    replay.keepPlaying && history.present.over ? undoable.amend(history, game.keepPlaying(history.present)) : history;
  let history = goOn(undoable.start(replay.start));
  for (const [index, move] of replay.moves.entries()) {
    const next = undoable.play(history, move);
    if (next === history) throw new Error(`move ${index + 1} moves nothing`);
    history = goOn(next);
  }
  return { setup, game, history };
}

export const countOf = ({ game, history }: Session) => withHistory(game).count(history);
export const replayOf = ({ game, history }: Session) => withHistory(game).toReplay(history);

/** Redoes moves, or below 0 undoes them. */
export function jump(session: Session, moves: number): Session {
  return { ...session, history: withHistory(session.game).jump(session.history, moves) };
}

export function keepPlaying(session: Session): Session {
  const { game, history } = session;
  return { ...session, history: withHistory(game).amend(history, game.keepPlaying(history.present)) };
}
