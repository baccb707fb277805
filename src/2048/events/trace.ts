import { toBoard, toGrid, type Board } from '../rules/board';
import { slideState, spawnAfter } from '../rules/move';
import { directionOf, type PlainRules } from '../rules/plain-rules';
import { slideGrid } from '../rules/slide';
import type { State2048 } from '../rules/state';
import type { Slide, TileMerge, TileSlide } from './events';
import type { Step } from './step';
import { traceInto } from './line-events';

export function traceSlide(rules: PlainRules, board: Board, move: string): Slide {
  const grid = toGrid(board, rules);
  const slides: TileSlide[] = [];
  const merges: TileMerge[] = [];
  const trace = traceInto(rules, slides, merges);
  const { gained, movedLines, changes } = slideGrid(rules, grid, directionOf(rules, move), trace);
  const after = toBoard(grid, board);
  return {
    board: after,
    gained: rules.scoreOf(after, gained) - rules.scoreOf(board, 0),
    moved: movedLines.length > 0,
    slides,
    merges,
    changes,
  };
}

export function traceMove(rules: PlainRules, before: State2048, move: string): Step {
  const slides: TileSlide[] = [];
  const merges: TileMerge[] = [];
  const slid = slideState(rules, before, move, traceInto(rules, slides, merges));
  const { state, spawns } = slid ? spawnAfter(rules, before, slid) : { state: before, spawns: [] };
  return {
    state,
    spawn: spawns[0] ?? null,
    spawns,
    gained: state.score - before.score,
    moved: slid !== null,
    slides,
    merges,
    changes: slid?.changes ?? [],
  };
}
