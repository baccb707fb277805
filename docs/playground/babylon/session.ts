import { loadHistory, randomSeed, saveHistory, withHistory, type GameHistory } from 'tilemerge';
import { createBabylon, type BabylonGame, type BabylonState } from 'tilemerge/babylon';
import { count, messageOf } from '../dom';
import { oneOf, readFlag, readLink, readSeed } from '../keeping/links';
import type { SessionFormat } from '../keeping/session-format';

/** Which player the computer is, if either. */
const SOLVERS = ['none', 'first', 'second'] as const;
/** The solver plays perfectly, and a bot at one of its levels. */
const LEVELS = ['perfect', '1', '2', '3', '4', '5'] as const;
const MAX_TILES = 24;

/** Their own tiles do not matter here, since each game begins from a parsed position. */
const GAMES = { normal: createBabylon(), misere: createBabylon({ misere: true }) };

export interface Session {
  readonly game: BabylonGame;
  readonly solver: (typeof SOLVERS)[number];
  readonly level: (typeof LEVELS)[number];
  /** Decides the bot's replies. */
  readonly seed: string;
  readonly history: GameHistory<BabylonState>;
}

type Fields = Partial<Record<'solver' | 'level' | 'misere' | 'seed', string>>;

const gameOf = ({ misere }: Fields): BabylonGame => GAMES[readFlag('misere', misere) ? 'misere' : 'normal'];

function sessionOf(fields: Fields, history: Session['history']): Session {
  const { solver, level = 'perfect', seed = randomSeed().slice(0, 8) } = fields;
  const tiles = history.present.stacks.flatMap((stack) => stack.tiles).length;
  if (tiles > MAX_TILES) throw new Error(`the playground has room for ${MAX_TILES} tiles, but got ${tiles}`);
  return {
    game: gameOf(fields),
    solver: oneOf('solver', solver, SOLVERS),
    level: oneOf('level', level, LEVELS),
    seed: readSeed(seed),
    history,
  };
}

/** What is at its default is left out. */
function fieldsOf({ game, solver, level, seed }: Session): Fields {
  return { solver, ...(level !== 'perfect' && { level, seed }), ...(game.options.misere && { misere: 'yes' }) };
}

export function sessionAt(fields: Fields, state: BabylonState): Session {
  return sessionOf(fields, withHistory(gameOf(fields)).start(state));
}

/** The library counts stacks from 0, and the page from 1. */
export function parsePosition(text: string): BabylonState {
  try {
    return GAMES.normal.parse(text);
  } catch (error) {
    throw new Error(messageOf(error).replace(/^stack (\d+)/, (_, index) => `stack ${Number(index) + 1}`));
  }
}

export function firstPosition({ game, history }: Session): BabylonState {
  return withHistory(game).jump(history, -Infinity).present;
}

export function isComputer({ solver }: Session, player: 0 | 1): boolean {
  return solver === (player === 0 ? 'first' : 'second');
}

export function isComputersTurn(session: Session, { present } = session.history): boolean {
  return isComputer(session, present.turn) && !session.game.isOver(present);
}

/** Undo and redo pass over the computer's moves, which it would only make again. Gives `null` if there is no way. */
export function travel(session: Session, way: 'undo' | 'redo'): Session | null {
  const undoable = withHistory(session.game);
  let { history } = session;
  do {
    const next = undoable[way](history);
    if (next === history) return way === 'redo' && history !== session.history ? { ...session, history } : null;
    history = next;
  } while (isComputersTurn(session, history));
  return { ...session, history };
}

function summarize({ game, solver, level, history }: Session): string | null {
  const { stacks } = history.present;
  if (stacks.every(({ height }) => height === 1) && !withHistory(game).canRedo(history)) return null;
  const computer = level === 'perfect' ? 'against the solver' : `against level ${level}`;
  const table = `${count(stacks.length, 'stack')}${game.isOver(history.present) ? ', finished' : ''}`;
  return `${game.options.misere ? 'Misère' : 'Babylon'} ${solver === 'none' ? 'for two' : computer}, ${table}`;
}

export const format: SessionFormat<Session> = {
  name: 'babylon',
  fresh: () => sessionAt({ solver: 'second' }, GAMES.normal.start()),
  save: (session) => JSON.stringify({ ...fieldsOf(session), history: saveHistory(session.game, session.history) }),
  load(text) {
    const { history, ...fields } = { ...JSON.parse(text) };
    return sessionOf(fields, loadHistory(gameOf(fields), history));
  },
  fromLink(link) {
    const { position, ...fields } = readLink(link, ['position', 'solver', 'level', 'misere', 'seed']);
    const state = position === undefined ? GAMES.normal.start() : parsePosition(position);
    // Unless the link says otherwise, the move is the visitor's.
    return sessionAt({ solver: state.turn === 0 ? 'second' : 'first', ...fields }, state);
  },
  toLink: (session) => ({ position: session.game.format(session.history.present), ...fieldsOf(session) }),
  summarize,
};
