// The engine for 4×4, with a board in two integers and a table of every row's slides. A board that outgrows those goes on
// in the general engine.
import type { Random } from '../../core/random/source';
import { cutAtWalls } from '../geometry/lines';
import type { PlainRules } from '../rules/plain-rules';
import { Engine } from './engine';
import {
  countEmpty,
  emptyCellAt,
  flipBlocks,
  leftColumns,
  MAX_PACKED_CODE,
  rightColumns,
  ROWS,
  rowOf,
  slidHalf,
  UNFIT,
} from './packed-board';
import { Form, type Position } from './position';

/** Where a packed board's note has its halves, and how long it is. The other engine's note of 4×4 is shorter. */
const NOTED_TOP = 5;
const NOTED_BOTTOM = 6;
const NOTE_LENGTH = 7;

/**
 * The bitboard has the lines and the directions of the grid. It tells which lines have moved by comparing two boards,
 * which a second spawn would spoil.
 */
export function fitsBitboard({ size, geometry, spawnsPerMove }: PlainRules): boolean {
  return size.rows === 4 && size.columns === 4 && !geometry && !spawnsPerMove;
}

export class Bitboard extends Engine {
  /**
   * Four entries for each row. The first has its slide to the left in the low 16 bits, and that to the right in the high
   * 16, or is `UNFIT` until the row has been learnt. The next two are the points for those, and the last is not used.
   */
  readonly #table = new Int32Array(4 * ROWS).fill(UNFIT);
  /** By direction, each line's bits in the top half and then those in the bottom half. */
  readonly #lineMasks = this.lines.map((lines) =>
    lines.flatMap((cells) =>
      [0, 1].map((half) => cells.reduce((mask, cell) => mask | (cell >> 3 === half ? 0xf << (4 * cell) : 0), 0)),
    ),
  );
  readonly #rowCells = new Int32Array(4);
  #frozenRows: (readonly number[] | undefined)[] | undefined;

  /** A board is packed while it has no code above `maxPackedCode`. */
  constructor(
    rules: PlainRules,
    firstTiles?: readonly number[],
    readonly maxPackedCode = MAX_PACKED_CODE,
  ) {
    super(rules, firstTiles);
  }

  override cellsOf({ form, cells, top, bottom }: Position): Int32Array {
    for (let cell = 0; form === Form.Packed && cell < 8; cell++) {
      cells[cell] = (top >>> (4 * cell)) & 0xf;
      cells[cell + 8] = (bottom >>> (4 * cell)) & 0xf;
    }
    return cells;
  }

  override slide(from: Position, direction: number, to: Position): boolean {
    if (from.form !== Form.Packed) return super.slide(from, direction, to);
    const table = this.#table;
    const { top, bottom } = from;
    // All bits are set for up and down, whose columns slide as the rows of the transposed board.
    const transpose = (direction - 2) >> 31;
    const flippedTop = flipBlocks(top, transpose);
    const flippedBottom = flipBlocks(bottom, transpose);
    const upper = leftColumns(flippedTop, flippedBottom, transpose);
    const lower = rightColumns(flippedTop, flippedBottom, transpose);
    const first = (upper & 0xffff) << 2;
    const second = (upper >>> 16) << 2;
    const third = (lower & 0xffff) << 2;
    const fourth = (lower >>> 16) << 2;
    if (table[first] === UNFIT || table[second] === UNFIT || table[third] === UNFIT || table[fourth] === UNFIT)
      return this.slide(this.#learnRows(upper, lower) ? from : this.#unpack(from), direction, to);

    const side = direction & 1;
    const slidUpper = slidHalf(table[first]!, table[second]!, side << 4);
    const slidLower = slidHalf(table[third]!, table[fourth]!, side << 4);
    if (slidUpper === upper && slidLower === lower) return false;
    const flippedUpper = flipBlocks(slidUpper, transpose);
    const flippedLower = flipBlocks(slidLower, transpose);
    to.form = Form.Packed;
    to.top = leftColumns(flippedUpper, flippedLower, transpose);
    to.bottom = rightColumns(flippedUpper, flippedLower, transpose);
    to.topBefore = top;
    to.bottomBefore = bottom;
    const at = 1 + side;
    to.follow(from, direction, table[first | at]! + table[second | at]! + table[third | at]! + table[fourth | at]!);
    return true;
  }

  override movedLines(position: Position): readonly number[] {
    const { form, direction, top, bottom, topBefore, bottomBefore } = position;
    if (form !== Form.Packed) return super.movedLines(position);
    const masks = this.#lineMasks[direction]!;
    const moved: number[] = [];
    for (let at = 0; at < masks.length; at += 2)
      if (((top ^ topBefore) & masks[at]!) | ((bottom ^ bottomBefore) & masks[at + 1]!)) moved.push(at >> 1);
    return moved;
  }

  override isStuck(position: Position): boolean {
    if (position.form !== Form.Packed) return super.isStuck(position);
    const { top, bottom } = position;
    if (this.#hasRowThatMoves(top, bottom)) return false;
    const left = leftColumns(flipBlocks(top), flipBlocks(bottom));
    const right = rightColumns(flipBlocks(top), flipBlocks(bottom));
    if (this.#hasRowThatMoves(left, right)) return false;
    return (this.#learnRows(top, bottom) && this.#learnRows(left, right)) || super.isStuck(position);
  }

  override drawEmptyCell(position: Position, random: Random): number {
    const { form, top, bottom } = position;
    if (form !== Form.Packed) return super.drawEmptyCell(position, random);
    return emptyCellAt(top, bottom, random.integer(countEmpty(top, bottom)));
  }

  /** Both slides of a row, as the table has them. */
  slidesOf(row: number): number {
    const table = this.#table;
    if (table[4 * row] === UNFIT) {
      const left = this.#slideRow(row, 0);
      const right = this.#slideRow(row, 1);
      if (left !== UNFIT && right !== UNFIT) table[4 * row] = left | (right << 16);
    }
    return table[4 * row]!;
  }

  protected override fillCell(position: Position, cell: number, code: number): void {
    if (position.form !== Form.Packed || code > this.maxPackedCode)
      return super.fillCell(this.#unpack(position), cell, code);
    // All bits are set if the cell is in the top half. A branch would be guessed wrong every other time.
    const isInTop = (cell - 8) >> 31;
    position.top |= (code << (4 * cell)) & isInTop;
    position.bottom |= (code << (4 * cell)) & ~isInTop;
  }

  protected override pack(position: Position): void {
    const top = this.#packCells(position.cells, 0, 8);
    const bottom = this.#packCells(position.cells, 8, 16);
    position.form = top === undefined || bottom === undefined ? Form.Cells : Form.Packed;
    position.top = top ?? 0;
    position.bottom = bottom ?? 0;
  }

  /** A packed row is its own key. The two halves come last. */
  protected override noteOf(position: Position): number[] | undefined {
    const { form, top, bottom, points } = position;
    if (form !== Form.Packed) return super.noteOf(position);
    return [top & 0xffff, top >>> 16, bottom & 0xffff, bottom >>> 16, points, top, bottom];
  }

  protected override loadNote(position: Position, note: readonly number[]): void {
    if (note.length < NOTE_LENGTH) return super.loadNote(position, note);
    position.form = Form.Packed;
    position.top = note[NOTED_TOP]!;
    position.bottom = note[NOTED_BOTTOM]!;
  }

  /** A packed row has an array for each of its four places, so no board gets one twice. */
  protected override frozenRow(position: Position, row: number, note: readonly number[]): readonly number[] {
    if (position.form !== Form.Packed) return super.frozenRow(position, row, note);
    const frozenRows = (this.#frozenRows ??= new Array(4 * ROWS));
    return (frozenRows[4 * note[row]! + row] ??= Object.freeze(this.tilesOfRow(position, row)));
  }

  #unpack(position: Position): Position {
    this.cellsOf(position);
    position.form = Form.Cells;
    return position;
  }

  /** Gives the slid row or `UNFIT`, and notes its points. The table knows a row by its cells alone, walls included. */
  #slideRow(row: number, side: number): number {
    const cells = this.#rowCells;
    const line = side ? [3, 2, 1, 0] : [0, 1, 2, 3];
    for (let cell = 0; cell < 4; cell++) cells[cell] = (row >>> (4 * cell)) & 0xf;
    let points = 0;
    try {
      for (const stretch of cutAtWalls(line, this.tilesIn(cells, line))) {
        this.learnLine(cells, stretch, cells, -1);
        points += this.linePoints;
      }
    } catch {
      // The general engine throws it again, if this slide is ever made.
      return UNFIT;
    }
    this.#table[4 * row + 1 + side] = points;
    return (points | 0) === points ? (this.#packCells(cells, 0, 4) ?? UNFIT) : UNFIT;
  }

  /** `undefined` if a code is too large. */
  #packCells(cells: Int32Array, start: number, end: number): number | undefined {
    let packed = 0;
    for (let cell = end - 1; cell >= start; cell--) {
      if (cells[cell]! > this.maxPackedCode) return undefined;
      packed = (packed << 4) | cells[cell]!;
    }
    return packed;
  }

  #hasRowThatMoves(top: number, bottom: number): boolean {
    for (let index = 0; index < 4; index++) {
      const row = rowOf(top, bottom, index);
      const slides = this.slidesOf(row);
      if (slides !== UNFIT && slides !== (row | (row << 16))) return true;
    }
    return false;
  }

  #learnRows(upper: number, lower: number): boolean {
    for (let index = 0; index < 4; index++) if (this.slidesOf(rowOf(upper, lower, index)) === UNFIT) return false;
    return true;
  }
}
