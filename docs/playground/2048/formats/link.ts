// A link has the setup as plain text, and then a `replay` code or a position. Of a position, the board and the score are
// plain text too. `state` has the rest, such as the generator's position. Without it, the seed starts the generator.
import { decodeReplay, encodeReplay, TilemergeError } from 'tilemerge';
import { formatBoard, parseBoard } from 'tilemerge/2048';
import { quote, readLink } from '../../keeping/links';
import { newSession, replayed, replayOf, sessionAt, type Session } from '../session';
import { readSetup, SETUP_FIELDS, writeSetup, type SetupFields } from '../setup';

/** A longer game is shared as its position, since some chat programs cut a link at 2,000 characters. */
const MAX_CODE_LENGTH = 1500;
/** Keeps a stranger's code from holding the page up. */
const CODE_LIMIT = { maxWork: 1e6 };

function unpack(state: string): object {
  try {
    return { ...JSON.parse(atob(state)) };
  } catch {
    throw new Error('its state is cut short or damaged');
  }
}

/** A link of 0.1.0 may end in the dot of an empty cell, which chat programs drop. The space before it remains. */
function withLastDot(board: string): string {
  const widths = board.split('/').map((row) => row.trim().split(/ +/).length);
  return board.endsWith(' ') && widths.at(-1) === widths[0]! - 1 ? `${board}.` : board;
}

function fromCode(fields: SetupFields, code: string): Session {
  const { game } = newSession(fields);
  const { seed, moves, keepPlaying } = decodeReplay(game, code, CODE_LIMIT);
  return replayed(readSetup({ ...fields, seed: String(seed) }), game, { start: game.start(seed), moves, keepPlaying });
}

export function fromLink(link: URLSearchParams): Session {
  const {
    replay,
    board: text,
    score = '0',
    state,
    ...fields
  } = readLink(link, [...SETUP_FIELDS, 'replay', 'board', 'score', 'state']);
  if (replay !== undefined) {
    const extra = ['seed', 'board', 'score', 'state'].find((name) => link.has(name));
    if (extra) throw new Error(`a replay has its own ${extra}`);
    return fromCode(fields, replay);
  }
  if (text === undefined) {
    for (const name of ['score', 'state']) if (link.has(name)) throw new Error(`a ${name} needs a board`);
    return newSession(fields);
  }
  if (!/^\d+$/.test(score)) throw new Error(`score must be digits, but got ${quote(score)}`);
  const board = parseBoard(withLastDot(text));
  const { setup, game } = newSession({
    size: `${board.length}x${board[0]!.length}`,
    ...fields,
  });
  const start =
    state === undefined
      ? game.fromBoard(board, { score: Number(score), seed: setup.seed })
      : game.codec.decodeState({ ...unpack(state), board, score: Number(score) });
  return sessionAt(setup, game, start);
}

/** There is none for a game that is very long, or began at another position than its seed's. */
function codeOf(session: Session): string | undefined {
  try {
    const code = encodeReplay(session.game, { seed: session.setup.seed, ...replayOf(session) }, CODE_LIMIT);
    return code.length <= MAX_CODE_LENGTH ? code : undefined;
  } catch (error) {
    if (!(error instanceof TilemergeError)) throw error;
  }
}

export function toLink(session: Session): Record<string, string> {
  const {
    setup,
    game,
    history: { present },
  } = session;
  const { seed, ...rules } = writeSetup(setup);
  const replay = codeOf(session);
  if (replay) return { ...rules, replay };
  const { board, score, ...rest } = game.codec.encodeState(present) as Record<string, unknown>;
  const rows = formatBoard(present.board).replaceAll('.', '0').split('\n');
  return {
    ...rules,
    seed: seed!,
    score: String(present.score),
    board: rows.map((row) => row.trim().replace(/ +/g, ' ')).join('/'),
    state: btoa(JSON.stringify(rest)).replace(/=+$/, ''),
  };
}
