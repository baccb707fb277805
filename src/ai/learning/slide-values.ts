import { PACKED_TILES } from '../boards/packed-board';
import { tileLevels } from '../boards/tile-levels';
import type { SearchedRules } from '../searched-game';
import { CodedGame } from '../simulation/coded-game';
import { Position } from '../simulation/coded-rules';
import { PackedRules, Slide } from '../simulation/packed-rules';
import { weightsOf, type NetworkData } from './network';
import { KEY_WORDS, keyFormat, type Weights } from './weights/plain';

/**
 * What a network expects a game to end with, after each slide of a position. These are the bare sums that training
 * corrects, which can be less than the score so far. Players get them through `valuationOf`.
 */
export class SlideValues {
  readonly game: CodedGame;
  readonly weights: Weights;
  /** The key of each direction's slide, as `valueSlides` left it. */
  readonly keys = new Int32Array(4 * KEY_WORDS);
  /** How many words of a key are used. */
  readonly keyWords: number;
  /** The score after each slide. */
  readonly scores = new Float64Array(4);
  readonly packed: PackedRules | undefined;
  private readonly slid: Position;
  private readonly format: ReturnType<typeof keyFormat>;
  private readonly levelOfCode: number[] = [];
  private readonly levelOfTile: (tile: number) => number;

  constructor(rules: SearchedRules, network: NetworkData) {
    const { tiles } = network.layout;
    // A tile's code is then its level, so a packed board is its own key.
    this.game = new CodedGame(rules, tiles);
    this.packed = tiles.length === PACKED_TILES ? PackedRules.of(this.game.coded) : undefined;
    this.weights = weightsOf(network);
    this.slid = new Position(rules);
    this.format = keyFormat(network.layout);
    this.keyWords = Math.ceil(this.slid.cells.length / this.format.cellsPerWord);
    const levelOf = tileLevels(tiles);
    this.levelOfTile = (tile) => (tile > 0 ? Math.min(tiles.length, levelOf(tile)) | 0 : 0);
  }

  /** Of a position that has just slid. */
  valueOf(position: Position): number {
    this.writeKey(position, 0);
    return position.score + this.weights.sum(this.keys, 0);
  }

  /** Writes a value for each of `DIRECTIONS`: `-Infinity` for one that moves nothing. */
  valueSlides(position: Position, values: Float64Array): void {
    const { packed, slid } = this;
    if (packed?.pack(position) && this.valuePackedSlides(packed.top, packed.bottom, position.score, values)) return;
    for (let direction = 0; direction < 4; direction++) {
      values[direction] = -Infinity;
      if (!this.game.coded.slide(position, direction, slid)) continue;
      this.writeKey(slid, KEY_WORDS * direction);
      this.scores[direction] = slid.score;
      values[direction] = slid.score + this.weights.sum(this.keys, KEY_WORDS * direction);
    }
  }

  /** The same for a packed board. False if a slide does not fit. */
  valuePackedSlides(top: number, bottom: number, score: number, values: Float64Array): boolean {
    const { keys, scores, weights } = this;
    const packed = this.packed!;
    let legal = 0;
    for (let direction = 0; direction < 4; direction++) {
      const slide = packed.slide(top, bottom, direction);
      if (slide === Slide.Unfit) return false;
      legal |= slide << direction;
      keys[KEY_WORDS * direction] = packed.top;
      keys[KEY_WORDS * direction + 1] = packed.bottom;
      scores[direction] = score + packed.points;
    }
    // A loop of their own, so that the processor waits for the weights of several slides at once.
    for (let direction = 0; direction < 4; direction++)
      values[direction] =
        legal & (1 << direction) ? scores[direction]! + weights.sum(keys, KEY_WORDS * direction) : -Infinity;
    return true;
  }

  private writeKey({ cells }: Position, at: number): void {
    const { levelOfCode } = this;
    const { bits, cellsPerWord } = this.format;
    const { values } = this.game.coded;
    while (levelOfCode.length < values.length) levelOfCode.push(this.levelOfTile(values[levelOfCode.length]!));
    for (let first = 0; first < cells.length; first += cellsPerWord) {
      let word = 0;
      for (let cell = Math.min(cells.length, first + cellsPerWord) - 1; cell >= first; cell--)
        word = (word << bits) | levelOfCode[cells[cell]!]!;
      this.keys[at++] = word;
    }
  }
}
