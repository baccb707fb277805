import type { Engine } from '../../2048/engine/engine';
import { Form, type Position } from '../../2048/engine/position';
import type { CodedSpawn } from '../../2048/engine/spawners';
import type { Evaluator } from './contracts';

const NO_LINE = -1;

/**
 * Slides one board in one direction, with each of its spawns in turn. A spawn changes one line, so only that line slides
 * again. Spawns in neighbouring cells often end up as the same board, which is then valued once.
 */
export class RepeatedSlide {
  private readonly lines: Engine['lines'][number];
  /** By cell, the number of its line. */
  private readonly lineOf: Int32Array;
  /** The slide of the board without a spawn: its cells, its points, and how many lines move. */
  private readonly cells: Int32Array;
  private points = 0;
  private moves = 0;
  /** Each line's share of those. */
  private readonly linePoints: number[] = [];
  private readonly lineMoved: number[] = [];
  /** The evaluator's terms for that slide, if it has any, and their sum. */
  private readonly termValues: number[] = [];
  private sum = 0;
  /** The line of the last spawn, and its key after the slide. */
  private line = NO_LINE;
  private key = -1;
  /** Where that key and its value are kept. A line has a slot for spawns with an even code and one for the others. */
  private slot = 0;
  private readonly keys: Int32Array;
  private readonly values: Float64Array;

  /** Each slide writes its board and its points into `result`, and may leave the rest of that position out of date. */
  constructor(
    private readonly engine: Engine,
    private readonly evaluator: Evaluator,
    private readonly direction: number,
    private readonly result: Position,
  ) {
    this.lines = engine.lines[direction]!;
    this.cells = new Int32Array(result.cells.length);
    this.lineOf = new Int32Array(result.cells.length).fill(NO_LINE);
    for (const [line, cells] of this.lines.entries()) for (const cell of cells) this.lineOf[cell] = line;
    this.keys = new Int32Array(2 * this.lines.length);
    this.values = new Float64Array(2 * this.lines.length);
  }

  /** Takes the board that waits for its spawn, which must not be packed. False if its slides have to be whole ones. */
  begin(waiting: Position): boolean {
    const { engine, lines, cells, keys } = this;
    cells.set(waiting.cells);
    this.points = this.moves = this.sum = 0;
    this.line = NO_LINE;
    try {
      for (let line = 0; line < lines.length; line++) {
        engine.slideLine(waiting.cells, lines[line]!, cells);
        this.points += this.linePoints[line] = engine.linePoints;
        this.moves += this.lineMoved[line] = engine.lineMoved;
        keys[2 * line] = keys[2 * line + 1] = 0;
      }
    } catch {
      // No game slides this board without a spawn, so the error may be one that no game meets.
      return false;
    }
    const { terms } = this.evaluator;
    for (let term = 0; terms && term < terms.count; term++) this.sum += this.termValues[term] = terms.term(cells, term);
    return true;
  }

  /** `spawned` is that board with this spawn. False if nothing moves. */
  slide(spawned: Position, { cell, code }: CodedSpawn): boolean {
    const { engine, result, lines, line: lastLine } = this;
    const line = (this.line = this.lineOf[cell]!);
    if (line === NO_LINE) {
      this.key = -1;
      return engine.slide(spawned, this.direction, result);
    }
    if (lastLine === NO_LINE) result.cells.set(this.cells);
    else if (lastLine !== line) this.restore(lines[lastLine]!);
    this.key = engine.slideLine(spawned.cells, lines[line]!, result.cells);
    this.slot = 2 * line + (code & 1);
    result.form = Form.Cells;
    result.points = spawned.points + (this.points - this.linePoints[line]! + engine.linePoints);
    return this.moves - this.lineMoved[line]! + engine.lineMoved > 0;
  }

  /** What the evaluator makes of the last slide. */
  value(): number {
    const { key, slot, keys, values } = this;
    if (keys[slot] !== key || key < 0) values[slot] = this.freshValue();
    keys[slot] = key;
    return values[slot]!;
  }

  private restore(line: readonly number[]): void {
    const { cells, result } = this;
    for (let place = 0; place < line.length; place++) result.cells[line[place]!] = cells[line[place]!]!;
  }

  private freshValue(): number {
    const { evaluator, result, cells, line } = this;
    const { terms } = evaluator;
    if (!terms || line === NO_LINE) return evaluator.valueOf(result);
    let touched = 0;
    const changed = this.lines[line]!;
    for (let place = 0; place < changed.length; place++) {
      const cell = changed[place]!;
      // All bits are set if the cell differs. A branch would often be guessed wrong.
      touched |= terms.bitsOf[cell]! & (-(cells[cell]! ^ result.cells[cell]!) >> 31);
    }
    let { sum } = this;
    for (; touched !== 0; touched &= touched - 1) {
      for (let term = 31 - Math.clz32(touched & -touched); term < terms.count; term += 32)
        sum += terms.term(result.cells, term) - this.termValues[term]!;
    }
    return sum;
  }
}
