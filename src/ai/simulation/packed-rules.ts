// The slides of `CodedRules` for a 4×4 board that is packed into two integers, while its codes fit in 4 bits.
import { packsLines } from '../../2048/fast/shortcuts';
import { flipBlocks, leftColumns, PACKED_TILES, reverseRow, rightColumns, ROWS } from '../boards/packed-board';
import type { CodedRules, Position } from './coded-rules';

/** What `slide` found. */
export const enum Slide {
  Still,
  Moved,
  /** A tile or the points are too large, or a rule throws. The plain path has to make this slide. */
  Unfit,
}

/** The flags above a slid row's 16 bits. */
const enum Row {
  Known = 0x10000,
  Fits = 0x20000,
}

/** Four rows' points must add up to a 32-bit integer. */
const MAX_ROW_POINTS = 2 ** 28;

export class PackedRules {
  /** The board that `pack` or `slide` made last, and the points of that slide. */
  top = 0;
  bottom = 0;
  points = 0;
  /** For each row that has been met: its slide to the left and that slide's points, and then the same to the right. */
  private readonly rows = new Int32Array(4 * ROWS);

  private constructor(private readonly coded: CodedRules) {}

  /** `undefined` unless each row and column is one line, and the score is a sum over lines. */
  static of(coded: CodedRules): PackedRules | undefined {
    const { rules } = coded;
    return packsLines(rules) && !rules.walls && !coded.scoresWholeBoard ? new PackedRules(coded) : undefined;
  }

  /** False if a code does not fit. */
  pack({ cells }: Position): boolean {
    let top = 0;
    let bottom = 0;
    let all = 0;
    for (let cell = 7; cell >= 0; cell--) {
      top = (top << 4) | cells[cell]!;
      bottom = (bottom << 4) | cells[cell + 8]!;
      all |= cells[cell]! | cells[cell + 8]!;
    }
    this.top = top;
    this.bottom = bottom;
    return all <= PACKED_TILES;
  }

  unpack(top: number, bottom: number, { cells }: Position): void {
    for (let cell = 0; cell < 8; cell++) {
      cells[cell] = (top >>> (4 * cell)) & 0xf;
      cells[cell + 8] = (bottom >>> (4 * cell)) & 0xf;
    }
  }

  /** `direction` is a place in `DIRECTIONS`. */
  slide(top: number, bottom: number, direction: number): Slide {
    const { rows } = this;
    const isVertical = direction < 2;
    const upper = isVertical ? leftColumns(flipBlocks(top), flipBlocks(bottom)) : top;
    const lower = isVertical ? rightColumns(flipBlocks(top), flipBlocks(bottom)) : bottom;
    const side = (direction & 1) << 1;
    const first = ((upper & 0xffff) << 2) | side;
    const second = ((upper >>> 16) << 2) | side;
    const third = ((lower & 0xffff) << 2) | side;
    const fourth = ((lower >>> 16) << 2) | side;
    const areKnown = rows[first]! & rows[second]! & rows[third]! & rows[fourth]! & Row.Fits;
    if (!areKnown && !this.learn(first, second, third, fourth)) return Slide.Unfit;

    const slidUpper = (rows[first]! & 0xffff) | (rows[second]! << 16);
    const slidLower = (rows[third]! & 0xffff) | (rows[fourth]! << 16);
    this.points = (rows[first | 1]! + rows[second | 1]! + rows[third | 1]! + rows[fourth | 1]!) | 0;
    this.top = isVertical ? leftColumns(flipBlocks(slidUpper), flipBlocks(slidLower)) : slidUpper;
    this.bottom = isVertical ? rightColumns(flipBlocks(slidUpper), flipBlocks(slidLower)) : slidLower;
    return ((slidUpper ^ upper) | (slidLower ^ lower)) === 0 ? Slide.Still : Slide.Moved;
  }

  /** Fills in these places of `rows`, and says whether all fit. */
  private learn(...places: number[]): boolean {
    const { rows } = this;
    for (const place of places) {
      if (rows[place] !== 0) continue;
      const fromWall = (row: number): number => (place & 2 ? reverseRow(row) : row);
      const row = fromWall(place >>> 2);
      rows[place] = Row.Known;
      try {
        const { codes, gained } = this.coded.slideCodes([row & 0xf, (row >>> 4) & 0xf, (row >>> 8) & 0xf, row >>> 12]);
        if (Math.max(...codes) > PACKED_TILES || Math.abs(gained) >= MAX_ROW_POINTS) continue;
        rows[place] = Row.Known | Row.Fits | fromWall(codes.reduceRight((packed, code) => (packed << 4) | code));
        rows[place | 1] = gained;
      } catch {
        // It stays unfit, and the plain path throws again.
      }
    }
    return places.every((place) => rows[place]! & Row.Fits);
  }
}
