// The moves of a match, in a pile so that adding one does not copy the rest. Nothing is ever taken off it, so every
// chunk below a level is full, and a move can be found by its number alone.
import type { Pile } from '../../core/history/pile';
import { isRecord } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';

export interface LoggedMove {
  readonly seat: number;
  readonly move: Json;
  /** Kept so that a repeated move gets its answer without a replay. */
  readonly revealed: Json;
}

export type MoveLog = Pile<LoggedMove>;

/** The pile's width, which is part of the stored format. */
const WIDTH = 32;

/** Checks the top of each level only, so that the cost does not grow with the match. */
export function isMoveLog(log: unknown): log is MoveLog {
  if (!isRecord(log) || !Array.isArray(log.levels) || !log.levels.every(Array.isArray)) return false;
  return log.size === log.levels.reduce((size, level, depth) => size + level.length * WIDTH ** depth, 0);
}

export function isLoggedMove(entry: unknown): entry is LoggedMove {
  return isRecord(entry) && Number.isInteger(entry.seat) && entry.move !== undefined && entry.revealed !== undefined;
}

/** The entry of a move from 1 to `log.size`. In a damaged log it may be anything. */
export function entryOf({ levels }: MoveLog, number: number): unknown {
  let index = number - 1;
  let depth = levels.length - 1;
  while (index >= levels[depth]!.length * WIDTH ** depth) index -= levels[depth]!.length * WIDTH ** depth--;
  let found: unknown = levels[depth];
  for (; depth >= 0; depth--) {
    found = Array.isArray(found) ? found[Math.floor(index / WIDTH ** depth) % WIDTH] : undefined;
  }
  return found;
}
