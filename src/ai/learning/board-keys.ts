import { MAX_PACKED_CODE } from '../../2048/engine/packed-board';
import { Form, type Position } from '../../2048/engine/position';
import { fastestEngine } from '../../2048/engine/extended-engine';
import type { Engine } from '../../2048/engine/engine';
import { WALL } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { tileLevels } from '../boards/tile-levels';
import type { Layout } from './layout';
import { keyFormat } from './weights/plain';

/** Turns the positions of an engine into the keys that a network's weights take. */
export class BoardKeys {
  readonly engine: Engine;
  /** How many words a key has. */
  readonly words: number;
  private readonly isPackedBoardKey: boolean;
  private readonly format: ReturnType<typeof keyFormat>;
  private readonly levelOfCode: number[] = [];
  private readonly levelOfTile: (tile: number) => number;

  constructor(rules: PlainRules, layout: Layout) {
    const { tiles } = layout;
    this.format = keyFormat(layout);
    // A tile's code is then its level, and no tuple looks at a wall. So with keys of four bits, a bitboard is its own key.
    const packed = rules.walls ? [...tiles.slice(0, MAX_PACKED_CODE - 1), WALL] : tiles.slice(0, MAX_PACKED_CODE);
    this.engine = fastestEngine(rules, packed, packed.length);
    this.isPackedBoardKey = this.format.bits === 4;
    this.words = Math.ceil((rules.size.rows * rules.size.columns) / this.format.cellsPerWord);
    const levelOf = tileLevels(tiles);
    this.levelOfTile = (tile) => (tile > 0 ? Math.min(tiles.length, levelOf(tile)) | 0 : 0);
  }

  /** Writes the key into `keys`, from `at` on. */
  write(position: Position, keys: Int32Array, at: number): void {
    if (position.form === Form.Packed && this.isPackedBoardKey) {
      keys[at] = position.top;
      keys[at + 1] = position.bottom;
    } else {
      this.writeCells(this.engine.cellsOf(position), keys, at);
    }
  }

  private writeCells(cells: Int32Array, keys: Int32Array, at: number): void {
    const { levelOfCode } = this;
    const { bits, cellsPerWord } = this.format;
    const { tiles } = this.engine.codes;
    while (levelOfCode.length < tiles.length) levelOfCode.push(this.levelOfTile(tiles[levelOfCode.length]!));
    for (let first = 0; first < cells.length; first += cellsPerWord) {
      let word = 0;
      for (let cell = Math.min(cells.length, first + cellsPerWord) - 1; cell >= first; cell--)
        word = (word << bits) | levelOfCode[cells[cell]!]!;
      keys[at++] = word;
    }
  }
}
