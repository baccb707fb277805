import type { Engine } from '../../../2048/engine/engine';
import { LineCache } from '../../../2048/engine/line-cache';
import { wholeLines } from '../../../2048/geometry/geometry';
import type { LineCells } from '../../../2048/geometry/lines';
import type { PlainRules } from '../../../2048/rules/plain-rules';
import type { Terms } from '../contracts';
import { keyOf } from '../innermost';
import type { LineCost } from './line-cost';

/** Where a slot of the cache has the cost of a line on the edge, and that of any other line. */
const ON_EDGE = 1;
const INSIDE = 2;

interface CostedLine {
  readonly cells: LineCells;
  readonly field: number;
}

/** The whole lines, each in only one of its two directions. One is on the edge if another ends in each of its cells. */
function costedLines(rules: PlainRules): CostedLine[] {
  const byEnds = new Map<string, LineCells>();
  for (const cells of wholeLines(rules).flat()) {
    const ends = [cells[0], cells[1], cells.at(-2), cells.at(-1)];
    if (cells.length > 1 && !byEnds.has([...ends].reverse().join())) byEnds.set(ends.join(), cells);
  }
  const endsAt = new Uint8Array(rules.size.rows * rules.size.columns);
  for (const cells of byEnds.values()) for (const end of [cells[0]!, cells.at(-1)!]) endsAt[end]!++;
  return [...byEnds.values()].map((cells) => {
    const isOnEdge = cells.every((cell, place) => endsAt[cell]! > Number(place === 0 || place === cells.length - 1));
    return { cells, field: isOnEdge ? ON_EDGE : INSIDE };
  });
}

/** The built-in value of a board that is not packed. Each line, walls included, takes off its cost. */
export class LineTerms implements Terms {
  readonly count: number;
  readonly bitsOf: Int32Array;
  private readonly lines: readonly CostedLine[];
  private readonly known = new LineCache(Int32Array, 3);

  constructor(
    private readonly engine: Engine,
    private readonly lineCost: LineCost,
  ) {
    const { size } = engine.rules;
    this.lines = costedLines(engine.rules);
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
