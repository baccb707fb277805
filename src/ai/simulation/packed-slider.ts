// All four slides of a 4×4 position at once, on a packed board of the same codes.
import { packsLines } from '../../2048/fast/shortcuts';
import { flipBlocks, leftColumns, PACKED_TILES, reverseRow, rightColumns, ROWS } from '../boards/packed-board';
import { UNFIT } from '../boards/packed-slides';
import type { CodedRules } from './coded-rules';

/** What `PackedSlider.slid` holds for each direction. */
export const enum Slid {
  Top = 0,
  Bottom = 1,
  Points = 2,
  Fields = 3,
}

/** What is known of a row: its slide and its points, first to the left and then to the right. */
const enum Row {
  Points = 1,
  Right = 2,
  Fields = 4,
  /** Set above a slid row's 16 bits, once it is known to fit. */
  Fits = 0x10000,
}

/** Four rows' points must add up to a 32-bit integer. */
const MAX_ROW_POINTS = 2 ** 28;

export function fitsPacked(cells: Int32Array): boolean {
  let all = 0;
  for (let cell = 0; cell < 16; cell++) all |= cells[cell]!;
  return all <= PACKED_TILES;
}

export function packCells(cells: Int32Array, first: number): number {
  let half = 0;
  for (let cell = first + 7; cell >= first; cell--) half = (half << 4) | cells[cell]!;
  return half;
}

export function unpackCells(half: number, cells: Int32Array, first: number): void {
  for (let cell = 0; cell < 8; cell++) cells[first + cell] = (half >>> (4 * cell)) & 0xf;
}

export class PackedSlider {
  /** The result of `slideAll`, in the order of `DIRECTIONS`. */
  readonly slid = new Int32Array(4 * Slid.Fields);
  /** Filled as rows are met, because a short run meets few of them. */
  private readonly rows = new Int32Array(Row.Fields * ROWS);

  private constructor(private readonly coded: CodedRules) {}

  /** `undefined` unless each row and column is one line, and the score is a sum over lines. */
  static of(coded: CodedRules): PackedSlider | undefined {
    const { rules } = coded;
    return packsLines(rules) && !rules.walls && !coded.scoresWholeBoard ? new PackedSlider(coded) : undefined;
  }

  /** Gives the directions that move, as bits, or `UNFIT` if a slide's tiles or points do not fit. */
  slideAll(top: number, bottom: number): number {
    const { slid } = this;
    const columns = this.slideRows(
      leftColumns(flipBlocks(top), flipBlocks(bottom)),
      rightColumns(flipBlocks(top), flipBlocks(bottom)),
      0,
    );
    for (let at = 0; at < 2 * Slid.Fields; at += Slid.Fields) {
      const left = flipBlocks(slid[at + Slid.Top]!);
      const right = flipBlocks(slid[at + Slid.Bottom]!);
      slid[at + Slid.Top] = leftColumns(left, right);
      slid[at + Slid.Bottom] = rightColumns(left, right);
    }
    const legal = columns | (this.slideRows(top, bottom, 2 * Slid.Fields) << 2);
    return legal < 0 ? UNFIT : legal;
  }

  /** Writes the slides to the left and to the right into `slid`, from `at` on. */
  private slideRows(top: number, bottom: number, at: number): number {
    const { rows, slid } = this;
    let legal = 0;
    for (let side = 0; side < 2; side++, at += Slid.Fields) {
      const first = ((top & 0xffff) << 2) | (side << 1);
      const second = ((top >>> 16) << 2) | (side << 1);
      const third = ((bottom & 0xffff) << 2) | (side << 1);
      const fourth = ((bottom >>> 16) << 2) | (side << 1);
      if ((rows[first]! & rows[second]! & rows[third]! & rows[fourth]! & Row.Fits) === 0)
        if (![first, second, third, fourth].every(this.learn, this)) return UNFIT;
      const slidTop = (rows[first]! & 0xffff) | (rows[second]! << 16);
      const slidBottom = (rows[third]! & 0xffff) | (rows[fourth]! << 16);
      slid[at + Slid.Top] = slidTop;
      slid[at + Slid.Bottom] = slidBottom;
      slid[at + Slid.Points] =
        rows[first | Row.Points]! + rows[second | Row.Points]! + rows[third | Row.Points]! + rows[fourth | Row.Points]!;
      legal |= +(((slidTop ^ top) | (slidBottom ^ bottom)) !== 0) << side;
    }
    return legal;
  }

  /** Fills in the slide at this place of `rows`, and says whether it fits. */
  private learn(place: number): boolean {
    const { rows } = this;
    if (rows[place] !== 0) return (rows[place]! & Row.Fits) !== 0;
    const fromWall = (row: number): number => (place & Row.Right ? reverseRow(row) : row);
    const row = fromWall(place >>> 2);
    rows[place] = ~Row.Fits;
    try {
      const { codes, gained } = this.coded.slideCodes([row & 0xf, (row >>> 4) & 0xf, (row >>> 8) & 0xf, row >>> 12]);
      if (Math.max(...codes) > PACKED_TILES || Math.abs(gained) >= MAX_ROW_POINTS) return false;
      rows[place] = Row.Fits | fromWall(codes.reduceRight((packed, code) => (packed << 4) | code));
      rows[place | Row.Points] = gained;
      return true;
    } catch {
      // The plain path throws again if this slide is ever made.
      return false;
    }
  }
}
