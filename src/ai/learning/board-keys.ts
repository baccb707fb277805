import { MAX_PACKED_CODE } from '../../2048/engine/packed-board';
import { Form, type Position } from '../../2048/engine/position';
import { fastestEngine } from '../../2048/engine/extended-engine';
import type { Engine } from '../../2048/engine/engine';
import { WALL } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { tileLevels } from '../boards/tile-levels';
import { gapsToClose } from './downgrading';
import { stageOf, type Layout } from './layout';
import { keyFormat } from './weights/plain';

/** Each level needs a bit of one integer. */
const HIGHEST_LEVEL = 30;

/** Takes one off each cell of a packed half that is above `level`. */
function lowerAbove(half: number, level: number): number {
  // With a byte to itself, a cell carries into its fifth bit just if it is above the level.
  const toCarry = Math.imul(15 - level, 0x01010101);
  const even = (((half & 0x0f0f0f0f) + toCarry) >>> 4) & 0x01010101;
  const odd = (((half >>> 4) & 0x0f0f0f0f) + toCarry) & 0x10101010;
  return (half - even - odd) | 0;
}

/** Turns the positions of an engine into the keys that a network's weights take. */
export class BoardKeys {
  readonly engine: Engine;
  /** How many words a key has. */
  readonly words: number;
  private readonly isPackedBoardKey: boolean;
  private readonly format: ReturnType<typeof keyFormat>;
  private readonly levelOfCode: number[] = [];
  private readonly levelOfTile: (tile: number) => number;
  /** For each byte of a packed board: the sum of its two tiles, and a bit for the level of each. */
  private readonly pairSums = new Float64Array(256);
  private readonly pairLevels = new Int32Array(256);

  constructor(
    rules: PlainRules,
    private readonly layout: Layout,
  ) {
    const { tiles } = layout;
    this.format = keyFormat(layout);
    // A tile's code is then its level, and no tuple looks at a wall. So with keys of four bits, a bitboard is its own key.
    const packedTiles = tiles.slice(0, rules.walls ? MAX_PACKED_CODE - 1 : MAX_PACKED_CODE);
    const packed = rules.walls ? [...packedTiles, WALL] : packedTiles;
    this.engine = fastestEngine(rules, packed, packed.length);
    this.isPackedBoardKey = this.format.bits === 4;
    this.words = 1 + Math.ceil((rules.size.rows * rules.size.columns) / this.format.cellsPerWord);
    const levelOf = tileLevels(tiles);
    this.levelOfTile = (tile) => (tile > 0 ? Math.min(HIGHEST_LEVEL, levelOf(tile)) | 0 : 0);
    for (let pair = 0; pair < 256; pair++) {
      for (const code of [pair & 0xf, pair >> 4].filter((code) => packedTiles[code - 1])) {
        this.pairSums[pair]! += packedTiles[code - 1]!;
        this.pairLevels[pair]! |= 1 << code;
      }
    }
  }

  /** Writes the key into `keys`, from `at` on. */
  write(position: Position, keys: Int32Array, at: number): void {
    if (position.form === Form.Packed && this.isPackedBoardKey) this.writePacked(position, keys, at);
    else this.writeCells(this.engine.cellsOf(position), keys, at);
  }

  private writePacked({ top, bottom }: Position, keys: Int32Array, at: number): void {
    const { pairSums, pairLevels } = this;
    let sum = 0;
    let levels = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const upper = (top >>> shift) & 0xff;
      const lower = (bottom >>> shift) & 0xff;
      sum += pairSums[upper]! + pairSums[lower]!;
      levels |= pairLevels[upper]! | pairLevels[lower]!;
    }
    for (let gaps = this.layout.downgrades ? gapsToClose(levels) : 0; gaps !== 0;) {
      const highest = 31 - Math.clz32(gaps);
      top = lowerAbove(top, highest);
      bottom = lowerAbove(bottom, highest);
      gaps ^= 1 << highest;
    }
    keys[at] = stageOf(sum);
    keys[at + 1] = top;
    keys[at + 2] = bottom;
  }

  private writeCells(cells: Int32Array, keys: Int32Array, at: number): void {
    const { levelOfCode, layout } = this;
    const { bits, cellsPerWord } = this.format;
    const { tiles } = this.engine.codes;
    while (levelOfCode.length < tiles.length) levelOfCode.push(this.levelOfTile(tiles[levelOfCode.length]!));
    let sum = 0;
    let levels = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      sum += Math.max(0, tiles[cells[cell]!]!);
      levels |= 1 << levelOfCode[cells[cell]!]!;
    }
    const gaps = layout.downgrades ? gapsToClose(levels) : 0;
    keys[at++] = stageOf(sum);
    for (let first = 0; first < cells.length; first += cellsPerWord) {
      let word = 0;
      for (let cell = Math.min(cells.length, first + cellsPerWord) - 1; cell >= first; cell--) {
        let level = levelOfCode[cells[cell]!]!;
        for (let below = gaps & ~(-1 << level); below !== 0; below &= below - 1) level--;
        word = (word << bits) | Math.min(level, layout.tiles.length);
      }
      keys[at++] = word;
    }
  }
}
