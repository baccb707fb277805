import { UNFIT } from '../../../2048/engine/packed-board';
import { flipBlocks, leftColumns, rightColumns, slidHalf } from '../innermost';
import { costOfRows, type RowCosts } from './row-costs';

/** The rank of a direction that moves nothing. */
const LAST = 2 ** 30 - 1;

/** The slides that move one packed board, the cheapest as it stands first. It is filled again for each board. */
export class RankedSlides {
  /** The board. */
  top = 0;
  bottom = 0;
  count = 0;
  /** By direction. */
  readonly tops = new Int32Array(4);
  readonly bottoms = new Int32Array(4);
  /** Each cost with its direction in the lowest two bits, in order. */
  private readonly ranks = new Int32Array(4);

  constructor(private readonly rows: RowCosts) {}

  /** Says whether every tile that the slides make can be packed. */
  fill(top: number, bottom: number): boolean {
    const { slides, edgeCosts, innerCosts } = this.rows;
    const { tops, bottoms, ranks } = this;
    this.top = top;
    this.bottom = bottom;
    ranks[0] = ranks[1] = ranks[2] = ranks[3] = LAST;
    let count = 0;
    // The rows first, for left and right, and then the columns as rows.
    for (let axis = 2; axis >= 0; axis -= 2) {
      const first = slides[top & 0xffff]!;
      const second = slides[top >>> 16]!;
      const third = slides[bottom & 0xffff]!;
      const fourth = slides[bottom >>> 16]!;
      if (first === UNFIT || second === UNFIT || third === UNFIT || fourth === UNFIT) return false;
      for (let side = 0; side < 2; side++) {
        const slidTop = slidHalf(first, second, side << 4);
        const slidBottom = slidHalf(third, fourth, side << 4);
        if (slidTop === top && slidBottom === bottom) continue;
        const flippedTop = flipBlocks(slidTop);
        const flippedBottom = flipBlocks(slidBottom);
        const left = leftColumns(flippedTop, flippedBottom);
        const right = rightColumns(flippedTop, flippedBottom);
        const cost =
          costOfRows(edgeCosts, innerCosts, slidTop, slidBottom) + costOfRows(edgeCosts, innerCosts, left, right);
        const direction = axis + side;
        tops[direction] = axis === 0 ? left : slidTop;
        bottoms[direction] = axis === 0 ? right : slidBottom;
        ranks[direction] = (cost << 2) | direction;
        count++;
      }
      const flippedTop = flipBlocks(top);
      const flippedBottom = flipBlocks(bottom);
      top = leftColumns(flippedTop, flippedBottom);
      bottom = rightColumns(flippedTop, flippedBottom);
    }
    this.count = count;
    sortFour(ranks);
    return true;
  }

  /** The direction of the slide that is `index`th cheapest as it stands. */
  direction(index: number): number {
    return this.ranks[index]! & 3;
  }

  cost(index: number): number {
    return this.ranks[index]! >> 2;
  }
}

/** `Math.min` for numbers that differ by less than 2³¹, without a branch. */
export function lesser(one: number, other: number): number {
  const difference = (one - other) | 0;
  return (other + (difference & (difference >> 31))) | 0;
}

/** A sorting network: it has no branch for the processor to mispredict. */
function sortFour(ranks: Int32Array): void {
  const lowFirst = lesser(ranks[0]!, ranks[1]!);
  const highFirst = ranks[0]! ^ ranks[1]! ^ lowFirst;
  const lowSecond = lesser(ranks[2]!, ranks[3]!);
  const highSecond = ranks[2]! ^ ranks[3]! ^ lowSecond;
  const one = lowFirst ^ lowSecond ^ (ranks[0] = lesser(lowFirst, lowSecond));
  const other = lesser(highFirst, highSecond);
  ranks[3] = highFirst ^ highSecond ^ other;
  ranks[2] = one ^ other ^ (ranks[1] = lesser(one, other));
}
