import type { Pile } from '../../core/history/pile';
import { isRecord } from '../../core/validation/checks';
import type { Json } from '../../core/validation/json';

export interface LoggedMove {
  readonly seat: number;
  readonly move: Json;
  /** Kept so that a repeated move gets its answer without a replay. */
  readonly revealed: Json;
}

/** The moves of a match, in a pile so that adding one does not copy the rest. */
export type MoveLog = Pile<LoggedMove>;

export function isLoggedMove(entry: unknown): entry is LoggedMove {
  return isRecord(entry) && Number.isInteger(entry.seat) && entry.move !== undefined && entry.revealed !== undefined;
}
