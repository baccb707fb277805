import type { Bitboard } from '../../../2048/engine/bitboard';
import { ROWS } from '../../../2048/engine/packed-board';
import type { Work } from '../../../search/budget';
import { flipBlocks, leftColumns, rightColumns } from '../innermost';
import type { LineCost } from '../evaluators/line-cost';

const ROWS_PER_PAUSE = 1024;

/** What the rules and the built-in evaluator make of every packed row. */
export interface RowCosts {
  readonly bitboard: Bitboard;
  /** What `slidesOf` gives, close together so that it stays in the processor's cache. */
  readonly slides: Int32Array;
  readonly edgeCosts: Int32Array;
  readonly innerCosts: Int32Array;
}

/** The eight cells of a word in reverse order. */
function mirrored(word: number): number {
  let reversed = 0;
  for (let shift = 0; shift < 32; shift += 4) reversed = (reversed << 4) | ((word >>> shift) & 0xf);
  return reversed;
}

export function* costEveryRow(bitboard: Bitboard, lineCost: LineCost): Work<RowCosts> {
  const slides = new Int32Array(ROWS);
  const edgeCosts = new Int32Array(ROWS);
  const innerCosts = new Int32Array(ROWS);
  for (let row = 0; row < ROWS; row++) {
    if (row % ROWS_PER_PAUSE === 0) yield 0;
    // A row's mirror image has the same costs, and the mirror image of its slides.
    const mirror = mirrored(row) >>> 16;
    const codes = [row & 0xf, (row >>> 4) & 0xf, (row >>> 8) & 0xf, row >>> 12];
    if (mirror < row || codes.some((code) => code > bitboard.maxPackedCode)) continue;
    const tiles = codes.map((code) => bitboard.codes.tiles[code]!);
    edgeCosts[row] = edgeCosts[mirror] = lineCost(tiles, true);
    innerCosts[row] = innerCosts[mirror] = lineCost(tiles, false);
    slides[row] = bitboard.slidesOf(row);
    slides[mirror] = mirrored(slides[row]!);
  }
  return { bitboard, slides, edgeCosts, innerCosts };
}

export function costOfRows(edgeCosts: Int32Array, innerCosts: Int32Array, top: number, bottom: number): number {
  return (
    (edgeCosts[top & 0xffff]! + innerCosts[top >>> 16]! + innerCosts[bottom & 0xffff]! + edgeCosts[bottom >>> 16]!) | 0
  );
}

export function boardCost(edgeCosts: Int32Array, innerCosts: Int32Array, top: number, bottom: number): number {
  const flippedTop = flipBlocks(top);
  const flippedBottom = flipBlocks(bottom);
  const left = leftColumns(flippedTop, flippedBottom);
  const right = rightColumns(flippedTop, flippedBottom);
  return (costOfRows(edgeCosts, innerCosts, top, bottom) + costOfRows(edgeCosts, innerCosts, left, right)) | 0;
}
