import type { Engine } from '../../2048/engine/engine';
import type { Position } from '../../2048/engine/position';
import { hasOneSpawn } from '../../2048/rules/spawn';
import { mayGoByProgress, scoresEvenly, uniformTilesOf } from '../../2048/strategies/shortcuts';
import { hasAnyLeft, type PowerUps } from '../../2048/variants/power-up-moves';
import { checkInteger } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { symmetriesOf } from '../../2048/geometry/symmetries';
import type { Objective } from './objective';

/** What a position waits for. */
export const enum Next {
  StartTile,
  Spawn,
  Player,
}

/** A byte holds a cell. One code is for no tile, and one for the target. */
const MAX_CODES = 256;
/** Three bytes hold the number of a text. */
const MAX_TEXTS = 2 ** 22;
/** On a larger board, listing the symmetries would take longer than any answer that can be found. */
const MAX_SYMMETRIC_CELLS = 4096;

/** Names each position by all that its value depends on: its cells, what it waits for, and any `circumstances`. */
export class PositionKeys {
  /** The length of a key. */
  readonly words: number;
  /**
   * Whether the board alone decides what follows a slide: one tile in any empty cell, and the win if it has the target.
   */
  readonly isUniform: boolean;
  private readonly goesByProgress: boolean;
  /** Whether the search asks a goal, which may go by the score. */
  private readonly hasGoal: boolean;
  private readonly hasCircumstances: boolean;
  private readonly symmetries: Int32Array[];
  private readonly keyWords: Int32Array;
  private readonly keyBytes: Uint8Array;
  private readonly texts = new Map<string, number>();

  /** `powerUps` are those that a game begins with. */
  constructor(
    private readonly engine: Engine,
    objective: Objective,
    powerUps: PowerUps,
  ) {
    const { rules } = engine;
    const cells = rules.size.rows * rules.size.columns;
    const spawnsEvenly = Boolean(uniformTilesOf(rules, 'uniform') && uniformTilesOf(rules, 'uniformAtStart'));
    this.hasGoal = rules.goal !== undefined && objective.win !== undefined;
    this.isUniform = spawnsEvenly && hasOneSpawn(rules) && !this.hasGoal;
    this.goesByProgress = !spawnsEvenly && mayGoByProgress(rules);
    this.hasCircumstances = !spawnsEvenly || hasAnyLeft(powerUps) || this.hasGoal || Boolean(rules.maxMoves);
    this.words = Math.ceil((cells + (this.hasCircumstances ? 4 : 1)) / 4);
    // A goal, an effect or a score of the whole board may tell a board from its mirror image.
    const isFair = spawnsEvenly && (!objective.isInPoints || scoresEvenly(rules)) && !this.hasGoal && !rules.effectRule;
    this.symmetries = isFair && cells <= MAX_SYMMETRIC_CELLS ? symmetriesOf(rules) : [];
    this.keyWords = new Int32Array(this.words);
    this.keyBytes = new Uint8Array(this.keyWords.buffer);
  }

  /** The next call overwrites the key. */
  keyOf(position: Position, next: Next, left: PowerUps): Int32Array {
    const { keyBytes } = this;
    const cells = this.engine.cellsOf(position);
    if (this.engine.codes.tiles.length > MAX_CODES)
      throw new TilemergeError(
        'limit-exceeded',
        `exact play handles ${MAX_CODES - 2} different tiles, besides any that win`,
      );
    this.writeCells(cells);
    keyBytes[cells.length] = next;
    if (this.hasCircumstances) {
      const number = this.numberOf(this.circumstances(position, left));
      for (let byte = 0; byte < 3; byte++) keyBytes[cells.length + 1 + byte] = number >>> (8 * byte);
    }
    return this.keyWords;
  }

  private writeCells(cells: Int32Array): void {
    const { keyBytes, symmetries } = this;
    if (symmetries.length === 0) return keyBytes.set(cells);
    const count = cells.length;
    let least = symmetries[0]!;
    for (let index = 1; index < symmetries.length; index++) {
      const other = symmetries[index]!;
      let cell = 0;
      while (cell < count - 1 && cells[other[cell]!] === cells[least[cell]!]) cell++;
      if (cells[other[cell]!]! < cells[least[cell]!]!) least = other;
    }
    for (let cell = 0; cell < count; cell++) keyBytes[cell] = cells[least[cell]!]!;
  }

  private circumstances({ spawnCount, points, memory, movesLeft }: Position, { remove, swap }: PowerUps): string {
    const progress = this.goesByProgress ? `${spawnCount} ${points}` : this.hasGoal && points;
    return `${remove} ${swap} ${movesLeft} ${progress} ${memory === undefined ? '' : JSON.stringify(memory)}`;
  }

  private numberOf(text: string): number {
    let number = this.texts.get(text);
    if (number === undefined) {
      number = checkInteger('the number of memories and scores in exact play', this.texts.size, 0, MAX_TEXTS);
      this.texts.set(text, number);
    }
    return number;
  }
}
