// A stored game is its setup, its first state and its moves, which stays small however long the game gets.
import { loadHistory, withHistory } from 'tilemerge';
import type { Cell } from 'tilemerge/2048';
import { quote } from '../../keeping/links';
import { countOf, jump, replayed, replayOf, type Session } from '../session';
import { gameOf, readSetup, writeSetup, type Game, type Move, type State } from '../setup';

const DIRECTIONS: Partial<Record<string, Move>> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/**
 * Those four directions are their first letters, and any other is `m` and its place among the game's. A power-up is `x`
 * to remove or `s` to swap, then a row and column for each cell.
 */
function writeMove({ directions }: Game, move: Move): string {
  if (typeof move === 'string') return DIRECTIONS[move[0]!] === move ? move[0]! : `m${directions.indexOf(move)}`;
  const digits = ({ row, column }: Cell) => `${row}${column}`;
  return move.type === 'remove' ? `x${digits(move.cell)}` : `s${move.cells.map(digits).join('')}`;
}

function readMove({ directions }: Game, word: string): Move {
  const cellAt = (index: number): Cell => ({ row: Number(word[index]), column: Number(word[index + 1]) });
  if (/^x\d{2}$/.test(word)) return { type: 'remove', cell: cellAt(1) };
  if (/^s\d{4}$/.test(word)) return { type: 'swap', cells: [cellAt(1), cellAt(3)] };
  const direction = /^m\d$/.test(word) ? directions[Number(word[1])] : DIRECTIONS[word];
  if (!direction) throw new Error(`${quote(word)} is not a move`);
  return direction;
}

/** The last game that was written, up to the state `end`. It saves playing a long game through at every move. */
let written: { end: State; start: string; moves: string } | undefined;

export function save(session: Session): string {
  const { setup, game } = session;
  const whole = jump(session, Infinity);
  const end = whole.history.present;
  const before = jump(whole, -1).history;
  if (written?.end !== end && written?.end === before.present) {
    written = { ...written, end, moves: written.moves + writeMove(game, withHistory(game).nextMove(before)!) };
  } else if (written?.end !== end) {
    const { start, moves } = replayOf(whole);
    written = { end, start: game.save(start), moves: moves.map((move) => writeMove(game, move)).join('') };
  }
  const { start, moves } = written!;
  const played = countOf(session).past;
  return JSON.stringify({ ...writeSetup(setup), start, moves, played, keepPlaying: end.keepPlaying });
}

export function load(text: string): Session {
  const { history, start, moves: letters, played, keepPlaying, ...fields } = { ...JSON.parse(text) };
  const setup = readSetup(fields);
  const game = gameOf(setup);
  // The playground of 0.1.0 stored a history of up to 200 moves.
  if (history !== undefined) return { setup, game, history: loadHistory(game, history) };
  if (typeof letters !== 'string') throw new Error(`moves must be text, but got ${quote(letters)}`);
  const moves = (letters.match(/.\d*/gs) ?? []).map((word) => readMove(game, word));
  if (!Number.isInteger(played) || played < 0 || played > moves.length) {
    throw new Error(`played must be from 0 to ${moves.length}, but got ${quote(played)}`);
  }
  const whole = replayed(setup, game, { start: game.load(start), moves, keepPlaying: keepPlaying === true });
  return jump(whole, played - moves.length);
}
