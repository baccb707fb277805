import { withoutLapsed } from '../../core/contracts/copies';
import { checkInteger } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { Rules2048 } from '../options';
import type { Board } from './board';
import { geometryOf, type Geometry } from './geometry';
import { checkedMerge, slideByRule, slideFully, type LineFunction, type Merge, type Points } from './slide-line';

/** What the plain path plays by: a game's options, with the one line function and the one geometry that follow from them. */
export interface PlainRules extends Rules2048 {
  readonly slideLine: LineFunction;
  readonly geometry: Geometry;
  /** The score of a game that has this board, and these points from merges. */
  scoreOf(board: Board, points: number): number;
}

export function createPlainRules(options: Rules2048): PlainRules {
  const { mergeRule, slideRule, scoreRule } = options;
  const field = `the points from scoreRule ${show(scoreRule?.name)}`;
  const merge: Merge = (front, back) => checkedMerge(mergeRule, front, back);
  const pointsFor: Points = (tile) =>
    scoreRule ? checkInteger(field, scoreRule.scoreMerge ? scoreRule.scoreMerge(tile) : 0, 0) : tile;
  return {
    ...options,
    spawnPolicy: withoutLapsed(options.spawnPolicy),
    slideLine: (line, destinations) =>
      slideRule
        ? slideByRule(slideRule, merge, pointsFor, line, destinations)
        : slideFully(merge, pointsFor, line, destinations),
    geometry: geometryOf(options),
    scoreOf: (board, points) => (scoreRule?.scoreBoard ? checkInteger(field, scoreRule.scoreBoard(board), 0) : points),
  };
}
