// A board that the engine makes carries a note of its codes, so the next move need not read and check its cells. The
// note is in private fields, which no other code can see: JSON, clones and comparisons find a plain array.
import type { Board } from '../rules/board';

/** A constructor that returns another object has the fields of its subclass added to that object. */
class Wrapper {
  constructor(target: object) {
    return target;
  }
}

export class BoardNote extends Wrapper {
  readonly #author: object;
  readonly #note: readonly number[];

  /** The board has to be frozen next, or the note could become untrue. */
  constructor(board: Board, author: object, note: readonly number[]) {
    super(board);
    this.#author = author;
    this.#note = note;
  }

  /** A note means nothing to anyone but its author, who has the codes. */
  static read(board: Board, author: object): readonly number[] | undefined {
    return #author in board && board.#author === author ? board.#note : undefined;
  }
}
