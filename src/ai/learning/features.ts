import { tileLevels } from '../boards/tile-levels';
import type { CodedRules, Position } from '../simulation/coded-rules';
import { Entry, LONGEST_TUPLE, tableSize, type Layout } from './layout';
import { createPackedFinder, type PlaceFinder } from './packed-features';

/** For any layout. A tuple's place in its table is its levels, read as the digits of one number. */
export function createPlainFinder(layout: Layout, cellCount: number): PlaceFinder {
  const base = layout.tiles.length + 1;
  const listed: number[] = [];
  let start = 0;
  for (const table of layout.tables) {
    // A short tuple is filled up with a cell past the board, which is always empty.
    for (const cells of table)
      listed.push(start, ...cells, ...Array<number>(LONGEST_TUPLE - cells.length).fill(cellCount));
    start += tableSize(layout, table);
  }
  const tuples = Int32Array.from(listed);
  const levels = new Int32Array(cellCount + 1);
  return (cells, levelOfCode, places, at) => {
    for (let cell = 0; cell < cells.length; cell++) levels[cell] = levelOfCode[cells[cell]!]!;
    // Written out, which saves a loop for each tuple.
    for (let from = 0; from < tuples.length; from += 1 + LONGEST_TUPLE) {
      let place = levels[tuples[from + 6]!]!;
      place = (Math.imul(place, base) + levels[tuples[from + 5]!]!) | 0;
      place = (Math.imul(place, base) + levels[tuples[from + 4]!]!) | 0;
      place = (Math.imul(place, base) + levels[tuples[from + 3]!]!) | 0;
      place = (Math.imul(place, base) + levels[tuples[from + 2]!]!) | 0;
      place = (Math.imul(place, base) + levels[tuples[from + 1]!]!) | 0;
      places[at++] = Math.imul(Entry.Fields, place + tuples[from]!);
    }
  };
}

/** Finds the weights of a position: one for each tuple. */
export class Features {
  readonly count: number;
  private readonly finder: PlaceFinder;
  /** An empty cell and a wall come first. */
  private readonly levelOfCode = [0, 0];
  private readonly levelOfTile: (tile: number) => number;

  constructor(
    layout: Layout,
    private readonly coded: CodedRules,
  ) {
    const { size } = coded.rules;
    const levelOf = tileLevels(layout.tiles);
    this.count = layout.tables.flat().length;
    this.finder = createPackedFinder(layout, size) ?? createPlainFinder(layout, size.rows * size.columns);
    this.levelOfTile = (tile) => Math.min(layout.tiles.length, levelOf(tile)) | 0;
  }

  /** Writes where the position's entries begin into `places`, from `at` on. */
  find({ cells }: Position, places: Int32Array, at: number): void {
    const { levelOfCode } = this;
    const { values } = this.coded;
    while (levelOfCode.length < values.length) levelOfCode.push(this.levelOfTile(values[levelOfCode.length]!));
    this.finder(cells, levelOfCode, places, at);
  }
}

/** The loop does little but read, so that the processor waits for many weights at once. */
export function sumWeights(entries: Float32Array, places: Int32Array, at: number, count: number): number {
  let even = 0;
  let odd = count & 1 ? entries[places[at + count - 1]!]! : 0;
  for (let index = at, end = at + count - 1; index < end; index += 2) {
    even += entries[places[index]!]!;
    odd += entries[places[index + 1]!]!;
  }
  return even + odd;
}
