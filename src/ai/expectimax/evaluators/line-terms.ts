import type { Engine } from '../../../2048/engine/engine';
import { LineCache } from '../../../2048/engine/line-cache';
import { geometryOf, numberCells } from '../../../2048/rules/geometry';
import type { Terms } from '../contracts';
import { keyOf } from '../innermost';
import type { LineCost } from './line-cost';

/** Where a slot of the cache has the cost of a line on the edge, and that of any other line. */
const ON_EDGE = 1;
const INSIDE = 2;

/** The built-in value of a board that is not packed. Each row and each column, walls included, takes off its cost. */
export class LineTerms implements Terms {
  readonly count: number;
  readonly bitsOf: Int32Array;
  private readonly lines: readonly { readonly cells: readonly number[]; readonly field: number }[];
  private readonly known = new LineCache(Int32Array, 3);

  constructor(
    private readonly engine: Engine,
    private readonly lineCost: LineCost,
  ) {
    const { size, walls, geometry } = engine.rules;
    const { left, up } = walls ? geometryOf({ size }) : geometry;
    this.lines = [left, up].flatMap((axis) =>
      axis.map((line, index) => ({
        cells: numberCells(line, size),
        field: index === 0 || index === axis.length - 1 ? ON_EDGE : INSIDE,
      })),
    );
    this.count = this.lines.length;
    this.bitsOf = new Int32Array(size.rows * size.columns);
    for (const [term, { cells }] of this.lines.entries())
      for (const cell of cells) this.bitsOf[cell]! |= 1 << (term % 32);
  }

  term(board: Int32Array, term: number): number {
    const { known } = this;
    const { cells, field } = this.lines[term]!;
    const key = keyOf(board, cells);
    const slot = known.slotOf(key);
    if (known.entries[slot] === key) return 0 - known.entries[slot + field]!;
    const tiles = this.engine.tilesIn(board, cells);
    if (key > 0) known.add(key, this.lineCost(tiles, true), this.lineCost(tiles, false));
    return 0 - this.lineCost(tiles, field === ON_EDGE);
  }

  sum(board: Int32Array): number {
    let sum = 0;
    for (let term = 0; term < this.count; term++) sum += this.term(board, term);
    return sum;
  }
}
