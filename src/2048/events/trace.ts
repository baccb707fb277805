// Events are read off what the line function says of each line.
import { toBoard, toGrid, type Board, type Tile } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import { cellAt } from '../rules/geometry';
import { slideState, spawnAfter } from '../rules/move';
import type { PlainRules } from '../rules/plain-rules';
import { slideGrid, type LineObserver } from '../rules/slide';
import type { State2048 } from '../rules/state';
import type { Slide, Step, TileMerge, TileSlide } from './events';

/** Adds the events of each line to these lists. */
function traceInto(slides: TileSlide[], merges: TileMerge[]): LineObserver {
  return (line, before, after, destinations) => {
    if (!after.moved) return;
    const arrivals: Tile[][] = [];
    let count = 0;
    before.forEach((value, place) => {
      if (value === 0) return;
      const end = destinations[count++]!;
      const from = cellAt(line, place);
      if (end !== place) slides.push({ from, to: cellAt(line, end), value });
      (arrivals[end] ??= []).push({ row: from.row, column: from.column, value });
    });
    arrivals.forEach((tiles, end) => {
      if (!tiles[1]) return;
      const { row, column } = cellAt(line, end);
      const merge = { row, column, value: after.tiles[end]!, front: tiles.shift()!, back: tiles.pop()! };
      merges.push(tiles[0] ? { ...merge, middle: tiles } : merge);
    });
  };
}

export function traceSlide(rules: PlainRules, board: Board, direction: Direction): Slide {
  const grid = toGrid(board, rules);
  const slides: TileSlide[] = [];
  const merges: TileMerge[] = [];
  const { gained, movedLines } = slideGrid(rules, grid, checkDirection(direction), traceInto(slides, merges));
  const after = toBoard(grid, board);
  return {
    board: after,
    gained: rules.scoreOf(after, gained) - rules.scoreOf(board, 0),
    moved: movedLines.length > 0,
    slides,
    merges,
  };
}

export function traceMove(rules: PlainRules, state: State2048, direction: Direction): Step {
  const slides: TileSlide[] = [];
  const merges: TileMerge[] = [];
  const slid = slideState(rules, state, direction, traceInto(slides, merges));
  if (!slid) return { state, spawn: null, gained: 0, moved: false, slides, merges };
  const { state: after, spawn } = spawnAfter(rules, state, direction, slid);
  return { state: after, spawn, gained: after.score - state.score, moved: true, slides, merges };
}
