/** The `direction` of a position that has not just slid. If it waits for a tile, that is a start tile. */
export const NO_SLIDE = -1;

/** The `movesLeft` of a game without a limit. */
export const NO_LIMIT = -1;

/** Where a position has its board: in `cells`, or in the two halves of the bitboard. */
export const enum Form {
  Cells,
  Packed,
}

/** A game at one moment, as the engine holds it. It is changed in place. */
export class Position {
  form = Form.Cells;
  /** The halves of the bitboard, and those from before its slide. */
  top = 0;
  bottom = 0;
  topBefore = 0;
  bottomBefore = 0;
  /** The score, except under a rule that scores whole boards. The engine's `scoreOf` is right under any rule. */
  points = 0;
  spawnCount = 0;
  memory: unknown;
  /** Only an `ExtendedEngine` counts them down. */
  movesLeft = NO_LIMIT;
  /** The direction of the slide that made it. */
  direction = NO_SLIDE;
  /** The numbers of the lines that this slide changed, unless the board is packed. Ask the engine's `movedLines`. */
  readonly moved: number[] = [];
  movedCount = 0;

  /** `cells` holds the codes in reading order. On the bitboard it is out of date, so ask the engine's `cellsOf`. */
  constructor(readonly cells: Int32Array) {}

  /** Becomes the result of a slide of `from`, in all but its board. */
  follow(from: Position, direction: number, points: number): void {
    this.points = from.points + points;
    this.spawnCount = from.spawnCount;
    this.memory = from.memory;
    this.direction = direction;
  }
}

/** Copies all but what the position knows of the slide that made it. */
export function copyPosition(from: Position, to: Position): void {
  if (from.form === Form.Cells) to.cells.set(from.cells);
  to.form = from.form;
  to.top = from.top;
  to.bottom = from.bottom;
  to.movesLeft = from.movesLeft;
  to.follow(from, NO_SLIDE, 0);
}

/** Copies a position that is not packed with its slide, which the next spawn of the same move may ask about. */
export function copyWithSlide(from: Position, to: Position): void {
  copyPosition(from, to);
  to.direction = from.direction;
  to.movedCount = from.movedCount;
  for (let index = 0; index < from.movedCount; index++) to.moved[index] = from.moved[index]!;
}
