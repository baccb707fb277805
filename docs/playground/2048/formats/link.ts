// A link has the setup, the board and the score as plain text. `state` has the rest: the generator's position, the next
// tile, the power-ups that are left and whether play went on after a win. Without it, the seed starts the generator.
import { formatBoard, parseBoard } from 'tilemerge/2048';
import { quote, readLink } from '../../keeping/links';
import { newSession, sessionAt, type Session } from '../session';
import { formatSize, SETUP_FIELDS, writeSetup } from '../setup';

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

export function fromLink(link: URLSearchParams): Session {
  const { board: text, score = '0', state, ...fields } = readLink(link, [...SETUP_FIELDS, 'board', 'score', 'state']);
  if (text === undefined) {
    for (const name of ['score', 'state']) if (link.has(name)) throw new Error(`a ${name} needs a board`);
    return newSession(fields);
  }
  if (!/^\d+$/.test(score)) throw new Error(`score must be digits, but got ${quote(score)}`);
  const board = parseBoard(withLastDot(text));
  const { setup, game } = newSession({
    size: formatSize({ rows: board.length, columns: board[0]!.length }),
    ...fields,
  });
  const start =
    state === undefined
      ? game.fromBoard(board, { score: Number(score), seed: setup.seed })
      : game.codec.decodeState({ ...unpack(state), board, score: Number(score) });
  return sessionAt(setup, game, start);
}

export function toLink({ setup, game, history: { present } }: Session): Record<string, string> {
  const { board, score, ...rest } = game.codec.encodeState(present) as Record<string, unknown>;
  const rows = formatBoard(present.board).replaceAll('.', '0').split('\n');
  return {
    ...writeSetup(setup),
    score: String(present.score),
    board: rows.map((row) => row.trim().replace(/ +/g, ' ')).join('/'),
    state: btoa(JSON.stringify(rest)).replace(/=+$/, ''),
  };
}
