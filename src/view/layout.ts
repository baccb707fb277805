// Where each cell lies on the screen, and which way each direction points there. The unit is the width of a cell.
import { wholeLines } from '../2048/geometry/geometry';
import type { Rules2048 } from '../2048/options';
import { cellAt } from '../2048/rules/board';

type Point = readonly [x: number, y: number];

export interface BoardLayout {
  /** The top left corner of each cell that is on a line, by its number in reading order. */
  readonly places: ReadonlyMap<number, Point>;
  readonly width: number;
  readonly height: number;
  readonly cellHeight: number;
  readonly isHexagon: boolean;
  /** For each direction, the line that a cell lies on. */
  readonly linesByCell: readonly ReadonlyMap<number, readonly number[]>[];
  /** The direction that each heading belongs to. Heading 0 is right, and each next one is 45° further clockwise. */
  readonly headings: readonly (string | undefined)[];
}

const HEADING_NAMES = ['right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right'];
const LAYER_GAP = 0.4;

/** The heading in which every tile goes to a neighbouring cell, if there is one. */
function headingOf(lines: readonly number[][], places: BoardLayout['places']): number | undefined {
  const steps = lines.flatMap((line) =>
    line.slice(1).map((cell, place) => {
      const [[toX, toY], [x, y]] = [places.get(line[place]!)!, places.get(cell)!];
      return Math.hypot(toX - x, toY - y) < 1.5 ? Math.round((4 * Math.atan2(toY - y, toX - x)) / Math.PI) & 7 : NaN;
    }),
  );
  return steps.every((step) => step === steps[0]) ? steps[0] : undefined;
}

export function layOut(rules: Rules2048<string>, directions: readonly string[]): BoardLayout {
  const { size } = rules;
  const { rows, columns } = size;
  const lines = wholeLines(rules);
  // The lines tell the shape, so a geometry that a user has built on a hexagon or a cube is drawn like one.
  const hasStride = (direction: string, stride: number): boolean => {
    const along = lines[directions.indexOf(direction)];
    return !!along?.[0] && along.every((line) => line.every((cell, place) => cell === line[0]! + place * stride));
  };
  const isHexagon = hasStride('up-right', columns);
  const cellHeight = isHexagon ? 2 / Math.sqrt(3) : 1;
  const layerWidth = hasStride('front', rows) ? rows : columns;
  const layersAcross = columns > 3 * layerWidth ? Math.ceil(Math.sqrt(columns / layerWidth)) : 3;
  const points = [...new Set(lines.flat(2))]
    .sort((a, b) => a - b)
    .map((cell): [number, Point] => {
      const { row, column } = cellAt(cell, size);
      const layer = cellAt((column / layerWidth) | 0, { rows, columns: layersAcross });
      const x = (column % layerWidth) + layer.column * (layerWidth + LAYER_GAP);
      return [cell, isHexagon ? [x - row / 2, row * 0.75 * cellHeight] : [x, row + layer.row * (rows + LAYER_GAP)]];
    });
  const [xs, ys] = [points.map(([, [x]]) => x), points.map(([, [, y]]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const places = new Map(points.map(([cell, [x, y]]): [number, Point] => [cell, [x - left, y - top]]));

  // A direction goes by its name first, since that is what a player reads.
  const pointing = lines.map((ofDirection) => headingOf(ofDirection, places));
  const headings = HEADING_NAMES.map((name, heading) =>
    directions.includes(name)
      ? name
      : directions.find((other, index) => pointing[index] === heading && !HEADING_NAMES.includes(other)),
  );
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + cellHeight];
  const linesByCell = lines.map(
    (ofDirection) => new Map(ofDirection.flatMap((line) => line.map((cell) => [cell, line]))),
  );
  return { places, width, height, cellHeight, isHexagon, linesByCell, headings };
}
