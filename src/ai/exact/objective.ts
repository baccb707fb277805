/** What the exact player plays for. */
export interface Objective {
  /** Whether a value is the points still to come. If not, it is the probability of a win. */
  readonly isInPoints: boolean;
  /** What a won game is worth, if the search ends there. */
  readonly win: number | undefined;
  /** No value is higher, so a move that is worth this ends the search for a better one. */
  readonly most: number;
}

export const WIN: Objective = { isInPoints: false, win: 1, most: 1 };
export const SCORE: Objective = { isInPoints: true, win: undefined, most: Infinity };
export const SCORE_UNTIL_WIN: Objective = { isInPoints: true, win: 0, most: Infinity };
