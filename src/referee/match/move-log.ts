// The moves of a match: all of them, or only some where the server stores them apart.
import { emptyPile, isPile, itemAt, itemsOf, push, type Pile } from '../../core/history/pile';
import { isRecord } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Json } from '../../core/validation/json';
import { damaged } from './fields';

/**
 * A move that was played, as frozen plain JSON from {@link splitMatch}. It is for the server alone.
 *
 * @since 0.2.0
 */
export interface MoveRecord {
  /** The move's number, counting from 1. */
  readonly number: number;
  /** The seat of the player who made it. */
  readonly seat: number;
  /** The move. */
  readonly move: Json;
  /** What it told its player, kept so that a repeated move gets the same answer. */
  readonly revealed: Json;
}

type LoggedMove = Omit<MoveRecord, 'number'>;

interface PartialLog {
  /** Counts the moves that are stored apart too. */
  readonly size: number;
  readonly held: readonly MoveRecord[];
}

/** A whole log is a pile, so that adding a move does not copy the rest. */
export type MoveLog = Pile<LoggedMove> | PartialLog;

function isLoggedMove(entry: unknown): entry is LoggedMove {
  return isRecord(entry) && Number.isInteger(entry.seat) && entry.move !== undefined && entry.revealed !== undefined;
}

export function isMoveRecord(entry: unknown): entry is MoveRecord {
  return isRecord(entry) && Number.isSafeInteger(entry.number) && Number(entry.number) >= 1 && isLoggedMove(entry);
}

export function isMoveLog(log: unknown): log is MoveLog {
  if (!isRecord(log) || !('held' in log)) return isPile(log);
  return Number.isSafeInteger(log.size) && Array.isArray(log.held) && log.held.every(isMoveRecord);
}

export function holdsAllMoves(log: MoveLog): log is Pile<LoggedMove> {
  return !('held' in log);
}

/** The log of a match of `size` moves that holds those of them that are among `records`. */
export function logOf(size: number, records: readonly MoveRecord[]): MoveLog {
  const byNumber = new Map(records.filter(({ number }) => number <= size).map((record) => [record.number, record]));
  const held = [...byNumber.values()].sort((a, b) => a.number - b.number);
  if (held.length < size) return Object.freeze({ size, held: Object.freeze(held) });
  return held.reduce<MoveLog>((log, { seat, move, revealed }) => append(log, { seat, move, revealed }), emptyPile());
}

export function append(log: MoveLog, entry: LoggedMove): MoveLog {
  if (holdsAllMoves(log)) return push(log, Object.freeze(entry));
  const number = log.size + 1;
  return { size: number, held: [...log.held, { number, ...entry }] };
}

function storedApart(what: string): never {
  throw new TilemergeError('invalid-state', `the match was split, and this needs ${what}: put it back with joinMatch`);
}

export function moveAt(log: MoveLog, number: number): LoggedMove {
  if (!holdsAllMoves(log)) return log.held.find((held) => held.number === number) ?? storedApart(`move ${number}`);
  const entry = itemAt(log, number - 1);
  return isLoggedMove(entry) ? entry : damaged('log');
}

export function heldMoves(log: MoveLog): readonly MoveRecord[] {
  if (!holdsAllMoves(log)) return log.held;
  const entries = itemsOf<unknown>(log);
  if (entries.length !== log.size || !entries.every(isLoggedMove)) damaged('log');
  return entries.map(({ seat, move, revealed }, index) => ({ number: index + 1, seat, move, revealed }));
}

export function allMoves(log: MoveLog): readonly MoveRecord[] {
  return holdsAllMoves(log) ? heldMoves(log) : storedApart(`every move from 1 to ${log.size}`);
}
