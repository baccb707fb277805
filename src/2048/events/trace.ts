// Events are read off what the line function says of each line.
import { toBoard, toGrid, type Board, type Tile } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import { cellAt } from '../rules/geometry';
import { slideState, spawnAfter } from '../rules/move';
import type { Ruleset } from '../rules/ruleset';
import { slideGrid, type LineObserver } from '../rules/slide';
import type { State2048 } from '../rules/state';
import type { Slide, Step, TileMerge, TileSlide } from './events';

function createTrace(): { slides: TileSlide[]; merges: TileMerge[]; observe: LineObserver } {
  const slides: TileSlide[] = [];
  const merges: TileMerge[] = [];
  const observe: LineObserver = (line, before, after, destinations) => {
    let front: Tile | undefined;
    for (let place = 0, count = 0; after.moved && place < before.length; place++) {
      const value = before[place]!;
      if (value === 0) continue;
      const destination = destinations[count++]!;
      const from = cellAt(line, place);
      const to = cellAt(line, destination);
      const tile = { row: from.row, column: from.column, value };
      if (destination !== place) slides.push({ from, to, value });
      if (destination === destinations[count - 2]) {
        merges.push({ row: to.row, column: to.column, value: after.tiles[destination]!, front: front!, back: tile });
      }
      front = tile;
    }
  };
  return { slides, merges, observe };
}

export function traceSlide(rules: Ruleset, board: Board, direction: Direction): Slide {
  const grid = toGrid(board, rules.size);
  const { slides, merges, observe } = createTrace();
  const { gained, moved } = slideGrid(rules, grid, checkDirection(direction), observe);
  return { board: toBoard(grid, board), gained, moved, slides, merges };
}

export function traceMove(rules: Ruleset, state: State2048, direction: Direction): Step {
  const { slides, merges, observe } = createTrace();
  const slid = slideState(rules, state, direction, observe);
  if (!slid) return { state, spawn: null, gained: 0, moved: false, slides, merges };
  return { ...spawnAfter(rules, state, direction, slid), gained: slid.gained, moved: true, slides, merges };
}
