import { withoutLapsed } from '../../core/contracts/copies';
import { checkInteger, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import { GRID_DIRECTIONS } from '../geometry/grid';
import { endsOf, linesOf, type Line, type LineCells } from '../geometry/lines';
import { toSpawnCounts, type Rules2048 } from '../options';
import type { Chance } from '../strategies/weights';
import type { Board } from './board';
import { checkedMerge, slideByRule, slideFully, type LineFunction, type Merge, type Points } from './slide-line';

/** What the plain path plays by: a game's options, with the one line function and the lines that follow from them. */
export interface PlainRules extends Rules2048<string> {
  readonly slideLine: LineFunction;
  /** The names of the moves. Everywhere else in the rules, a direction is its place in this list. */
  readonly directions: readonly string[];
  /** By direction. */
  readonly lines: readonly (readonly LineCells[])[];
  /** The same lines as a spawn policy is shown them. */
  readonly lineEnds: readonly (readonly Line[])[];
  /** The lines of all directions together. */
  readonly allLines: readonly LineCells[];
  /** How many tiles may spawn after a move, smallest number first. */
  readonly spawnCounts: readonly Chance[];
  /** About how many cells a move looks at: all of them for each tile that may spawn. */
  readonly workPerMove: number;
  /** The score of a game that has this board, and these points from merges. */
  scoreOf(board: Board, points: number): number;
}

export function createPlainRules(options: Rules2048<string>): PlainRules {
  const { mergeRule, slideRule, scoreRule, geometry, size } = options;
  const field = `the points from scoreRule ${show(scoreRule?.name)}`;
  const merge: Merge = (front, back) => checkedMerge(mergeRule, front, back);
  const pointsFor: Points = (tile) =>
    scoreRule ? checkInteger(field, scoreRule.scoreMerge ? scoreRule.scoreMerge(tile) : 0, 0) : tile;
  const lines = linesOf(options);
  const spawnCounts = toSpawnCounts(options.spawnsPerMove);
  return {
    ...options,
    spawnPolicy: withoutLapsed(options.spawnPolicy),
    slideLine: (line, destinations) =>
      slideRule
        ? slideByRule(slideRule, merge, pointsFor, line, destinations)
        : slideFully(merge, pointsFor, line, destinations),
    directions: geometry ? Object.keys(geometry.lines) : GRID_DIRECTIONS,
    lines,
    lineEnds: lines.map((ofDirection) => ofDirection.map((line) => endsOf(line, size))),
    allLines: lines.flat(),
    spawnCounts,
    workPerMove: size.rows * size.columns * (spawnCounts.at(-1)!.value || 1),
    scoreOf: (board, points) => (scoreRule?.scoreBoard ? checkInteger(field, scoreRule.scoreBoard(board), 0) : points),
  };
}

/** The names of the moves, as in "up, down, left or right". */
export function listDirections({ directions }: PlainRules): string {
  return [directions.slice(0, -1).join(', '), directions.at(-1)].filter(Boolean).join(' or ');
}

export function isDirection({ directions }: PlainRules, move: unknown): move is string {
  return directions.includes(move as string);
}

/** The direction that a caller's move names. */
export function directionOf(rules: PlainRules, move: unknown): number {
  const direction = rules.directions.indexOf(move as string);
  return direction < 0 ? refuse('illegal-move', 'a move', listDirections(rules), move) : direction;
}
