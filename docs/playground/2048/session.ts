import { loadHistory, randomSeed, saveHistory, withHistory, type GameHistory } from 'tilemerge';
import { create2048, formatBoard, parseBoard, presets, type Game2048, type Size, type State2048 } from 'tilemerge/2048';
import type { SessionFormat } from '../keeper';
import { oneOf, quote, readLink } from '../links';

export interface Session {
  readonly preset: keyof typeof presets;
  readonly seed: string;
  readonly game: Game2048;
  readonly history: GameHistory<State2048>;
}

const MAX_SIDE = 8;
const MAX_SEED_LENGTH = 64;

/** The limit bounds the save that is written after every move. */
export const undoableOf = (game: Game2048) => withHistory(game, { limit: 200 });

export const formatSize = ({ rows, columns }: Size): string => `${rows}x${columns}`;

function parseSize(text: string): Size {
  const [, rows, columns = rows] = /^(\d+)(?:[x×](\d+))?$/.exec(text) ?? [];
  const size = { rows: Number(rows), columns: Number(columns) };
  if (Object.values(size).every((side) => side >= 2 && side <= MAX_SIDE)) return size;
  throw new Error(`size must be like 4 or 3x5, with 2 to ${MAX_SIDE} cells a side, but got ${quote(text)}`);
}

function setUp(presetName: unknown, size: unknown, seed: unknown): Omit<Session, 'history'> {
  const preset = oneOf('preset', presetName, ['classic', 'fibonacci', 'capped'] as const);
  if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) {
    throw new Error(`seed must be text of at most ${MAX_SEED_LENGTH} characters, but got ${quote(seed)}`);
  }
  return { preset, seed, game: create2048({ ...presets[preset], size: parseSize(String(size)), afterWin: 'stop' }) };
}

/** An empty seed means a random one. */
export function newSession(preset = 'classic', size = '4', seed = ''): Session {
  const setup = setUp(preset, size, seed || randomSeed().slice(0, 8));
  return { ...setup, history: undoableOf(setup.game).start(setup.game.start(setup.seed)) };
}

export const format: SessionFormat<Session> = {
  name: '2048',
  fresh: newSession,
  save: ({ preset, seed, game, history }) =>
    JSON.stringify({ preset, seed, size: formatSize(game.options.size), history: saveHistory(game, history) }),
  load(text) {
    const { preset, size, seed, history } = { ...JSON.parse(text) };
    const setup = setUp(preset, size, seed);
    return { ...setup, history: loadHistory(setup.game, history) };
  },
  fromLink(link) {
    const { preset, size, seed, board, score } = readLink(link, ['preset', 'size', 'seed', 'board', 'score']);
    if (board === undefined) {
      if (score !== undefined) throw new Error('a score needs a board');
      return newSession(preset, size, seed);
    }
    if (score !== undefined && !/^\d+$/.test(score)) throw new Error(`score must be digits, but got ${quote(score)}`);
    const rows = parseBoard(board);
    const session = newSession(preset, size ?? formatSize({ rows: rows.length, columns: rows[0]!.length }), seed);
    const state = session.game.fromBoard(rows, { score: Number(score ?? 0), seed: session.seed });
    return { ...session, history: undoableOf(session.game).start(state) };
  },
  toLink: ({ preset, seed, history: { present } }) => ({
    preset,
    seed,
    score: String(present.score),
    board: formatBoard(present.board)
      .trim()
      .replace(/\s*\n\s*/g, '/')
      .replace(/ +/g, ' '),
  }),
};
