import { PACKED_TILES } from '../boards/packed-board';
import { UNFIT } from '../boards/packed-slides';
import { tileLevels } from '../boards/tile-levels';
import type { SearchedRules } from '../searched-game';
import { CodedGame } from '../simulation/coded-game';
import { Position } from '../simulation/coded-rules';
import { fitsPacked, packCells, PackedSlider, Slid, unpackCells } from '../simulation/packed-slider';
import { weightsOf, type NetworkData } from './network';
import { KEY_WORDS, keyFormat, type Weights } from './weights';

/** What a network expects a game to end with, after each slide of a position. */
export class SlideValues {
  readonly game: CodedGame;
  readonly weights: Weights;
  /** The key of each direction's slide, as `valueSlides` left it. */
  readonly keys = new Int32Array(4 * KEY_WORDS);
  private readonly scores = new Float64Array(4);
  private readonly slider: PackedSlider | undefined;
  private readonly slid: Position;
  private wasPacked = false;
  private readonly format: ReturnType<typeof keyFormat>;
  private readonly levelOfCode: number[] = [];
  private readonly levelOfTile: (tile: number) => number;

  constructor(rules: SearchedRules, network: NetworkData) {
    const { tiles } = network.layout;
    // A tile's code is then its level, so a packed board is its own key.
    this.game = new CodedGame(rules, tiles);
    this.slider = tiles.length === PACKED_TILES ? PackedSlider.of(this.game.coded) : undefined;
    this.weights = weightsOf(network);
    this.slid = new Position(rules);
    this.format = keyFormat(network.layout);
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
    const { keys, scores, weights } = this;
    this.wasPacked = this.slidePacked(position);
    if (!this.wasPacked) this.slidePlain(position);
    for (let direction = 0; direction < 4; direction++) {
      const score = scores[direction]!;
      values[direction] = score === -Infinity ? score : score + weights.sum(keys, KEY_WORDS * direction);
    }
  }

  /** Slides the position that was last given to `valueSlides`. */
  slide(position: Position, direction: number): void {
    const { coded, rules } = this.game;
    // Only a uniform policy does not ask which lines moved.
    if (!this.wasPacked || !rules.uniform) return void coded.slide(position, direction, position);
    unpackCells(this.keys[KEY_WORDS * direction]!, position.cells, 0);
    unpackCells(this.keys[KEY_WORDS * direction + 1]!, position.cells, 8);
    position.score = this.scores[direction]!;
  }

  private slidePlain(position: Position): void {
    const { slid } = this;
    for (let direction = 0; direction < 4; direction++) {
      const moves = this.game.coded.slide(position, direction, slid);
      this.scores[direction] = moves ? slid.score : -Infinity;
      if (moves) this.writeKey(slid, KEY_WORDS * direction);
    }
  }

  private slidePacked({ cells, score }: Position): boolean {
    const { slider, keys, scores } = this;
    if (!slider || !fitsPacked(cells)) return false;
    const legal = slider.slideAll(packCells(cells, 0), packCells(cells, 8));
    if (legal === UNFIT) return false;
    const { slid } = slider;
    for (let direction = 0; direction < 4; direction++) {
      keys[KEY_WORDS * direction] = slid[Slid.Fields * direction + Slid.Top]!;
      keys[KEY_WORDS * direction + 1] = slid[Slid.Fields * direction + Slid.Bottom]!;
      scores[direction] = legal & (1 << direction) ? score + slid[Slid.Fields * direction + Slid.Points]! : -Infinity;
    }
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
