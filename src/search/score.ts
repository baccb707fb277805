import type { Line } from '../core/contracts/two-player-game';
import { TilemergeError } from '../core/validation/errors';

/** The longest game that is searched, and the deepest search. */
export const MAX_PLIES = 10_000;
/** A depth that no search reaches. */
export const BEYOND_REACH = 2 * MAX_PLIES + 1;
/** The rank of a win with no plies to go. It leaves every rank room in 16 bits. */
const WIN = 32_000;

/**
 * How good a state is for player 0. Value and distance are never added up, so no payoff is too large or too fine to
 * be compared exactly.
 */
export interface Score {
  /** A payoff or an evaluation. */
  readonly value: number;
  /**
   * `WIN` less the ply at which player 0 wins, or the negative of that if player 1 wins; 0 for a draw or an
   * evaluation. One more or one less gives the edge of a window, with no other score in between.
   */
  readonly rank: number;
  /** The deepest ply that the proof looked at; `BEYOND_REACH` if it leans on an evaluation. */
  readonly reach: number;
  /** The first moves towards this score. It stops where the table took over. */
  readonly line: Line | undefined;
}

export function createScore(value: number, rank: number, reach = 0, line?: Line): Score {
  return { value, rank, reach, line };
}

export const LOWEST = /* @__PURE__ */ createScore(-Infinity, -WIN - 1);
export const HIGHEST = /* @__PURE__ */ createScore(Infinity, WIN + 1);
export const DRAW = /* @__PURE__ */ createScore(0, 0);

/** The score of a game that ends with `payoff` at `ply`. */
export function finalScoreOf(payoff: number, ply: number, reach = ply): Score {
  return createScore(payoff, payoff > 0 ? WIN - ply : payoff < 0 ? ply - WIN : 0, reach);
}

/** 1 for a proven win of player 0, -1 for one of player 1, and 0 for anything else. */
export function provenSide(rank: number): number {
  return rank > 1 ? 1 : rank < -1 ? -1 : 0;
}

/** Above 0 if player 0 prefers `a`, below 0 if `b`: proofs first, then the value, then the distance. */
export function compare(a: Score, b: Score): number {
  if (a.value === b.value) return a.rank - b.rank;
  return provenSide(a.rank) - provenSide(b.rank) || (a.value > b.value ? 1 : -1);
}

/** The very next score above (`step` 1) or below (`step` -1). */
export function nextScore(score: Score, step: number): Score {
  return createScore(score.value, score.rank + step);
}

/** The rank of the same ending when it is `plies` further away. */
export function delay(rank: number, plies: number): number {
  // No product here, since a -0 would turn every rank into a boxed number.
  return rank > 1 ? rank - plies : rank < -1 ? rank + plies : rank;
}

/** The ply at which a won game ends. */
export function endingPly(rank: number): number {
  return WIN - Math.abs(rank);
}

export function winnerOf(score: Score): 0 | 1 | null {
  return score.rank > 1 ? 0 : score.rank < -1 ? 1 : null;
}

export function refuseDepth(): never {
  throw new TilemergeError(
    'limit-exceeded',
    `a game must end within ${MAX_PLIES} plies, but this one goes on for longer, or for ever; use search with a budget`,
  );
}
