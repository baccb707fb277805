// A stored game is its setup, its first state and its moves, which stays small however long the game gets.
import { loadHistory, withHistory } from 'tilemerge';
import type { Cell } from 'tilemerge/2048';
import { quote } from '../../keeping/links';
import { replayed, type Session } from '../session';
import { gameOf, readSetup, writeSetup, type Game, type Move, type Setup } from '../setup';

const DIRECTIONS: Partial<Record<string, Move>> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** A direction is its first letter. A power-up is `x` to remove or `s` to swap, then a row and column for each cell. */
function writeMove(move: Move): string {
  if (typeof move === 'string') return move[0]!;
  const digits = ({ row, column }: Cell) => `${row}${column}`;
  return move.type === 'remove' ? `x${digits(move.cell)}` : `s${move.cells.map(digits).join('')}`;
}

function readMove(word: string): Move {
  const cellAt = (index: number): Cell => ({ row: Number(word[index]), column: Number(word[index + 1]) });
  if (/^x\d{2}$/.test(word)) return { type: 'remove', cell: cellAt(1) };
  if (/^s\d{4}$/.test(word)) return { type: 'swap', cells: [cellAt(1), cellAt(3)] };
  const direction = DIRECTIONS[word];
  if (!direction) throw new Error(`${quote(word)} is not a move`);
  return direction;
}

export function save({ setup, game, replay, played }: Session): string {
  const moves = replay.moves.map(writeMove).join('');
  const { keepPlaying } = replay;
  return JSON.stringify({ ...writeSetup(setup), start: game.save(replay.start), moves, played, keepPlaying });
}

/** The playground of 0.1.0 stored a history of up to 200 moves. */
function fromHistory(setup: Setup, game: Game, text: string): Session {
  const undoable = withHistory(game);
  let history = loadHistory(game, text);
  let played = 0;
  for (; undoable.canUndo(history); played++) history = undoable.undo(history);
  const start = history.present;
  const moves: Move[] = [];
  for (; undoable.canRedo(history); history = undoable.redo(history)) moves.push(undoable.nextMove(history)!);
  return replayed(setup, game, { start, moves, keepPlaying: history.present.keepPlaying }, played);
}

export function load(text: string): Session {
  const { history, start, moves: letters, played, keepPlaying, ...fields } = { ...JSON.parse(text) };
  const setup = readSetup(fields);
  const game = gameOf(setup);
  if (history !== undefined) return fromHistory(setup, game, history);
  if (typeof letters !== 'string') throw new Error(`moves must be text, but got ${quote(letters)}`);
  const moves = (letters.match(/.\d*/gs) ?? []).map(readMove);
  if (!Number.isInteger(played) || played < 0 || played > moves.length) {
    throw new Error(`played must be from 0 to ${moves.length}, but got ${quote(played)}`);
  }
  return replayed(setup, game, { start: game.load(start), moves, keepPlaying: keepPlaying === true }, played);
}
