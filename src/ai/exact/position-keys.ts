import { MAX_SIDE } from '../../2048/rules/board';
import { DIRECTIONS } from '../../2048/rules/direction';
import type { SpawnContext } from '../../2048/strategies/contracts';
import type { PowerUps } from '../../2048/variants/power-up-moves';
import { checkInteger } from '../../core/validation/checks';
import type { Circumstances } from '../boards/spawns';
import { symmetriesOf } from '../boards/symmetries';
import type { SearchedRules } from '../searched-game';

/** What decides the value of a board, besides its tiles. */
export interface Situation extends Circumstances {
  /** Whether the board waits for the player, and not for a tile. Only a board after a power-up is kept like that. */
  readonly isPlayersTurn: boolean;
  readonly powerUps: PowerUps | undefined;
}

/** A byte for the kind of situation, and seven for a number. */
const SITUATION_BYTES = 8;
const FOR_START_TILE = 4;
const FOR_PLAYER = 5;
/** Added to the kind where the number stands for a text. */
const NUMBERED = 8;
const MAX_SITUATIONS = 2 ** 22;
/** On a larger board, listing the symmetries would take longer than any answer that can be found. */
const MAX_SYMMETRIC_CELLS = 4096;

/** Names each position by all that its value depends on, and by no more. */
export class PositionKeys {
  /** The length of a key. */
  readonly words: number;
  /** Whether spawns depend on the empty cells alone, so that mirrored boards have one value. */
  readonly isUniform: boolean;
  private readonly symmetries: Int32Array[];
  private readonly keyWords: Int32Array;
  private readonly keyBytes: Uint8Array;
  private readonly situations = new Map<string, number>();
  private readsScore = false;
  private readsLines = false;

  constructor(
    private readonly rules: SearchedRules,
    private readonly hasPowerUps: boolean,
  ) {
    const cells = rules.size.rows * rules.size.columns;
    this.isUniform = rules.uniform !== undefined && rules.uniformAtStart !== undefined;
    this.words = Math.ceil((cells + (this.isUniform && !hasPowerUps ? 1 : SITUATION_BYTES)) / 4);
    this.symmetries = this.isUniform && cells <= MAX_SYMMETRIC_CELLS ? symmetriesOf(rules.size) : [];
    this.keyWords = new Int32Array(this.words);
    this.keyBytes = new Uint8Array(this.keyWords.buffer);
  }

  /**
   * The score and the moved lines would multiply the positions, so keys hold them only once the policy has read them.
   * What was solved before then did not depend on them.
   */
  readonly watch = (context: SpawnContext): SpawnContext =>
    new Proxy(context, {
      get: (target, name: keyof SpawnContext) => {
        this.readsScore ||= name === 'score' && !this.rules.scoreRule?.scoreBoard;
        this.readsLines ||= name === 'movedLines';
        return target[name];
      },
    });

  /** The next call overwrites the key. */
  keyOf(board: readonly number[], situation: Situation): Int32Array {
    const { keyBytes } = this;
    const { direction, isPlayersTurn, powerUps } = situation;
    this.writeBoard(board);
    let kind = isPlayersTurn
      ? FOR_PLAYER
      : direction === null
        ? FOR_START_TILE
        : this.isUniform
          ? 0
          : DIRECTIONS.indexOf(direction);
    if (!this.isUniform || this.hasPowerUps) {
      const text = this.isUniform ? `${powerUps!.remove} ${powerUps!.swap}` : this.describe(situation);
      if (text) kind += NUMBERED;
      let rest = text ? this.numberOf(text) : situation.spawnCount;
      for (let byte = 1; byte < SITUATION_BYTES; byte++, rest = Math.floor(rest / 256))
        keyBytes[board.length + byte] = rest % 256;
    }
    keyBytes[board.length] = kind;
    return this.keyWords;
  }

  private writeBoard(board: readonly number[]): void {
    const { keyBytes, symmetries } = this;
    if (symmetries.length === 0) return keyBytes.set(board);
    const cells = board.length;
    let least = symmetries[0]!;
    for (let index = 1; index < symmetries.length; index++) {
      const other = symmetries[index]!;
      let cell = 0;
      while (cell < cells - 1 && board[other[cell]!] === board[least[cell]!]) cell++;
      if (board[other[cell]!]! < board[least[cell]!]!) least = other;
    }
    for (let cell = 0; cell < cells; cell++) keyBytes[cell] = board[least[cell]!]!;
  }

  /** `undefined` where the direction and the spawn count say it all. */
  private describe({ spawnCount, points, movedLines, memory, powerUps }: Situation): string | undefined {
    if (memory === undefined && !powerUps && !this.readsScore && !this.readsLines) return undefined;
    const lines = this.readsLines && movedLines.map(({ first }) => first.row * MAX_SIDE + first.column);
    return JSON.stringify([spawnCount, this.readsScore && points, lines, memory, powerUps]);
  }

  private numberOf(text: string): number {
    let number = this.situations.get(text);
    if (number === undefined) {
      number = checkInteger('the number of memories and scores in exact play', this.situations.size, 0, MAX_SITUATIONS);
      this.situations.set(text, number);
    }
    return number;
  }
}
