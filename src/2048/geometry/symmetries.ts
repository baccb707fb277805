// The ways to move the cells of a board so that the lines of each direction become those of one direction. Slides respect
// them under any rule, since a rule sees each line from the end that it slides to.
import type { Size } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import type { LineCells } from './lines';

/** For each cell, the cell that takes its place. */
type Symmetry = Int32Array;

/** By cell, its line in one direction, if it is on one. */
type LinesByCell = readonly (LineCells | undefined)[];

/** As many as a cube has. Each of them is sound by itself, so leaving the rest out only loses a shortcut. */
const MOST_SYMMETRIES = 48;
/** The search ends after it has looked at about this many cells. */
const MOST_WORK = 2 ** 23;
const UNKNOWN = -1;

function mirrorsOf({ rows, columns }: Size): Symmetry[] {
  return Array.from({ length: rows === columns ? 8 : 4 }, (_, way) =>
    new Int32Array(rows * columns).map((_, cell) => {
      const row = way & 2 ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
      const column = way & 1 ? columns - 1 - (cell % columns) : cell % columns;
      return way & 4 ? column * columns + row : row * columns + column;
    }),
  );
}

function linesByCell(lines: readonly LineCells[], cellCount: number): LinesByCell {
  const byCell = new Array<LineCells | undefined>(cellCount).fill(undefined);
  for (const line of lines) for (const cell of line) byCell[cell] = line;
  return byCell;
}

/**
 * Where one cell goes, and which direction each direction becomes, settles where all the cells go that lines connect it
 * with. This tries every such choice, one direction at a time, and drops it as soon as two lines disagree.
 */
function* guesses(directions: readonly LinesByCell[], anchor: number): Generator<Symmetry> {
  const cellCount = directions[0]!.length;
  let work = 0;

  function follow(image: number, turned: readonly LinesByCell[]): Symmetry | undefined {
    const images = new Int32Array(cellCount).fill(UNKNOWN);
    const reached = [anchor];
    images[anchor] = image;
    work += cellCount / 16;
    for (const cell of reached) {
      for (const [direction, others] of turned.entries()) {
        const [line = [], other = []] = [directions[direction]![cell], others[images[cell]!]];
        work += 1 + line.length;
        if (line.length !== other.length) return undefined;
        for (const [place, next] of line.entries()) {
          if (images[next] === UNKNOWN) reached.push(next);
          else if (images[next] !== other[place]) return undefined;
          images[next] = other[place]!;
        }
      }
    }
    return images;
  }

  function* extend(image: number, turned: readonly LinesByCell[]): Generator<Symmetry> {
    const images = work < MOST_WORK ? follow(image, turned) : undefined;
    if (!images) return;
    if (turned.length === directions.length) yield images.map((other, cell) => (other === UNKNOWN ? cell : other));
    for (const next of directions) if (!turned.includes(next)) yield* extend(image, [...turned, next]);
  }

  for (let image = 0; image < cellCount; image++) yield* extend(image, []);
}

/** The symmetries of a game's lines and walls, first the one that moves nothing. */
export function symmetriesOf({ size, geometry, lines, walls = [] }: PlainRules): Symmetry[] {
  const cellCount = size.rows * size.columns;
  const directions = lines.map((ofDirection) => linesByCell(ofDirection, cellCount));
  const wallCells = new Set(walls.map(({ row, column }) => row * size.columns + column));
  const becomes = (images: Symmetry, from: number, to: number): boolean =>
    lines[from]!.length === lines[to]!.length &&
    lines[from]!.every((line) => {
      const other = directions[to]![images[line[0]!]!];
      return other?.length === line.length && line.every((cell, place) => images[cell] === other[place]);
    });
  const holds = (images: Symmetry): boolean =>
    new Set(images).size === cellCount &&
    [...wallCells].every((cell) => wallCells.has(images[cell]!)) &&
    lines.every((_, from) => lines.some((_, to) => becomes(images, from, to)));

  const found = [new Int32Array(cellCount).map((_, cell) => cell) as Symmetry];
  for (const images of geometry ? guesses(directions, lines.flat()[0]?.[0] ?? 0) : mirrorsOf(size)) {
    const isNew = found.every((other) => other.some((image, cell) => image !== images[cell]));
    if (isNew && holds(images) && found.push(images) === MOST_SYMMETRIES) break;
  }
  return found;
}
