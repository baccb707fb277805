import { checkInteger } from '../../core/validation/checks';

/** Room for a move on the largest board, even if all its tiles differ. */
const MAX_CODES = 2 ** 22;

/** Numbers the tiles as they are met, so that any rule gets small codes. An empty cell has code 0. */
export class TileCodes {
  /** What each code stands for. */
  readonly tiles: number[] = [];
  /** The largest tile that has a code. */
  largest = 0;
  readonly #codes = new Map<number, number>();

  /** `firstTiles` get the codes from 1 on. */
  constructor(firstTiles: readonly number[]) {
    for (const tile of [0, ...firstTiles]) this.codeOf(tile);
  }

  codeOf(tile: number): number {
    let code = this.#codes.get(tile);
    if (code === undefined) {
      code = checkInteger('the number of different tiles', this.tiles.length, 0, MAX_CODES);
      this.#codes.set(tile, code);
      this.tiles.push(tile);
      this.largest = Math.max(this.largest, tile);
    }
    return code;
  }
}
