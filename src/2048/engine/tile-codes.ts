import { checkInteger } from '../../core/validation/checks';

/** Room for a move on the largest board, even if all its tiles differ. */
const MAX_CODES = 2 ** 22;

/** Numbers the tiles as they are met, so that any rule gets small codes. An empty cell has code 0. */
export class TileCodes {
  /** What each code stands for. */
  readonly tiles = [0];
  /** The largest tile that has a code. */
  largest = 0;
  readonly #codes = new Map<number, number>();
  /** The same for the usual tiles, which saves most of the time that a large board would spend in the map. */
  readonly #smallCodes = new Int32Array(4096);

  /** `firstTiles` get the codes from 1 on. */
  constructor(firstTiles: readonly number[]) {
    for (const tile of firstTiles) this.codeOf(tile);
  }

  codeOf(tile: number): number {
    return tile && (this.#smallCodes[tile] || this.#codes.get(tile) || this.#add(tile));
  }

  #add(tile: number): number {
    const code = checkInteger('the number of different tiles', this.tiles.length, 0, MAX_CODES);
    this.#codes.set(tile, code);
    this.tiles.push(tile);
    this.largest = Math.max(this.largest, tile);
    return (this.#smallCodes[tile] = code);
  }
}
