import { randomSeed, withHistory, type GameHistory, type Replay } from 'tilemerge';
import type { Step } from 'tilemerge/2048';
import { gameOf, readSetup, type Game, type Move, type Setup, type SetupFields, type State } from './setup';

export interface Session {
  readonly setup: Setup;
  readonly game: Game;
  readonly history: GameHistory<State>;
  /** The whole game, undone moves included. It is what is stored and reviewed, at a letter a move. */
  readonly replay: Replay<State, Move>;
  /** How many moves of the replay lead to the present. */
  readonly played: number;
}

export type Events = Omit<Step, 'state'>;

export function sessionAt(setup: Setup, game: Game, start: State): Session {
  return { setup, game, history: withHistory(game).start(start), replay: { start, moves: [] }, played: 0 };
}

/** Without a seed it takes a random one. */
export function newSession(fields: SetupFields = {}): Session {
  const setup = readSetup({ ...fields, seed: fields.seed || randomSeed().slice(0, 8) });
  const game = gameOf(setup);
  return sessionAt(setup, game, game.start(setup.seed));
}

/** Plays a stored game again, so that each of its moves can be undone. */
export function replayed(setup: Setup, game: Game, replay: Replay<State, Move>, played: number): Session {
  const undoable = withHistory(game);
  const goOn = (history: Session['history']) =>
    replay.keepPlaying && history.present.over ? undoable.amend(history, game.keepPlaying(history.present)) : history;
  let history = goOn(undoable.start(replay.start));
  for (const [index, move] of replay.moves.entries()) {
    const next = undoable.play(history, move);
    if (next === history) throw new Error(`move ${index + 1} moves nothing`);
    history = goOn(next);
  }
  return travel({ setup, game, history, replay, played: replay.moves.length }, played);
}

export function step(session: Session, move: Move): { session: Session; events: Events } {
  const { game, replay, played } = session;
  const { state: history, ...events } = withHistory(game).step(session.history, move);
  if (!events.moved) return { session, events };
  const moves = [...replay.moves.slice(0, played), move];
  const { keepPlaying } = history.present;
  return { session: { ...session, history, replay: { ...replay, moves, keepPlaying }, played: played + 1 }, events };
}

/** Undoes or redoes moves until `played` of them have been made. */
export function travel(session: Session, played: number): Session {
  const undoable = withHistory(session.game);
  let { history } = session;
  for (let at = session.played; at > played; at--) history = undoable.undo(history);
  for (let at = session.played; at < played; at++) history = undoable.redo(history);
  return { ...session, history, played };
}

export function keepPlaying(session: Session): Session {
  const { game, history, replay } = session;
  return {
    ...session,
    history: withHistory(game).amend(history, game.keepPlaying(history.present)),
    replay: { ...replay, keepPlaying: true },
  };
}
