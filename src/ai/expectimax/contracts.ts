// The two halves of the expectimax player: an evaluator judges boards, and a lookahead chooses which boards to judge.
import type { Engine } from '../../2048/engine/engine';
import type { Position } from '../../2048/engine/position';
import type { Work } from '../../search/budget';

/** Whole numbers that add up to the value of a board. Each depends on a few cells. */
export interface Terms {
  readonly count: number;
  /** By cell, a bit for each term that depends on it. Terms whose numbers are 32 apart share a bit. */
  readonly bitsOf: Int32Array;
  term(cells: Int32Array, term: number): number;
}

/** What boards and endings are worth in the searches from one state. Higher is better. */
export interface Evaluator {
  /** Whether a value is the points still to come, so that the points scored on the way are added to it. */
  readonly isInPoints: boolean;
  /** Whether one call of `valueOf` may take so long that the clock has to be read before each. */
  readonly isSlow: boolean;
  readonly loss: number;
  /** Below the root, no slide counts as less than this. */
  readonly floor: number;
  /** Of a position that has just slid, or in which no move is left. */
  valueOf(position: Position): number;
  /** Given if `valueOf` is their sum, so that a small change to a board can be valued by the terms that it touches. */
  readonly terms?: Terms;
  /** Of a win that the player plays for, `ply` slides from the root. Without this, the search plays on after a win. */
  win?(ply: number): number;
  /** The least value of a slide that is worth following, given the highest value of any, and the best result so far. */
  cutoff(highest: number, bestResult: number): number;
  /** Fits `loss` and `win` to the values that it has given. True if they were too small for the search that has ended. */
  rescale?(): boolean;
}

/** An engine, and the way to an evaluator of its positions. A player keeps it from one state to the next. */
export interface Setup {
  readonly engine: Engine;
  evaluatorAt(root: Position): Evaluator;
}

/** How far a search goes. */
export interface Horizon {
  /** The most slides in a line. */
  readonly depth: number;
  /** Only one slide follows a spawn that makes its line rarer than this. */
  readonly minProbability: number;
  /** Whether slides below the evaluator's cutoff are dropped. At the root none is. */
  readonly prunes: boolean;
}

/** The expected value of each direction, or null where it moves nothing. */
export type Values = (number | null)[];

/** Expectimax from one position. A node is a board that it made, by a spawn or by a slide that moved. */
export interface Lookahead {
  /** Whether the last search evaluated a line that could still go on, so that a deeper one could learn more. */
  readonly cutShort: boolean;
  /** Gives 'unfit' if it met a tile that it cannot hold. */
  values(horizon: Horizon): Work<Values | 'unfit'>;
}

/** The spawn itself, and a slide in each direction. */
export function nodesPerSpawn({ lines }: Engine): number {
  return 1 + lines.length;
}
