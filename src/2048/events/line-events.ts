// Events are read off what the line function says of each line.
import type { LineCells } from '../geometry/lines';
import { cellAt, type Shape, type Tile } from '../rules/board';
import type { SlidLine } from '../rules/slide-line';
import type { TileMerge, TileSlide } from './events';

/** Told of each line of a slide. */
export type LineObserver = (
  line: LineCells,
  before: readonly number[],
  after: SlidLine,
  destinations: readonly number[],
) => void;

/** Adds the events of each line to these lists. */
export function traceInto({ size }: Shape, slides: TileSlide[], merges: TileMerge[]): LineObserver {
  return (line, before, after, destinations) => {
    if (!after.moved) return;
    const arrivals: Tile[][] = [];
    let count = 0;
    before.forEach((value, place) => {
      if (value === 0) return;
      const end = destinations[count++]!;
      const from = cellAt(line[place]!, size);
      if (end !== place) slides.push({ from, to: cellAt(line[end]!, size), value });
      (arrivals[end] ??= []).push({ row: from.row, column: from.column, value });
    });
    arrivals.forEach((tiles, end) => {
      if (!tiles[1]) return;
      const { row, column } = cellAt(line[end]!, size);
      const merge = { row, column, value: after.tiles[end]!, front: tiles.shift()!, back: tiles.pop()! };
      merges.push(tiles[0] ? { ...merge, middle: tiles } : merge);
    });
  };
}
