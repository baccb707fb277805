// A spawn policy at work on coded positions. Uniform spawns and bags have fast paths; any other policy is called.
import { DIRECTIONS } from '../../2048/rules/direction';
import type { Line } from '../../2048/rules/geometry';
import { drawSpawn } from '../../2048/rules/spawn';
import { memoryField } from '../../2048/rules/state';
import type { BagMemory } from '../../2048/strategies/bag-spawn';
import { drawTile, type TileChance } from '../../2048/strategies/weights';
import { BagMemories, type Bag, type KnownBag } from '../boards/bag-memories';
import { spawnsOn, type NoSpawn } from '../boards/spawns';
import type { CodedRules, Position } from './coded-rules';
import { checkedDraws, type QuickRandom } from './quick-random';

/** A tile that may spawn, with the memories that may follow it. */
export interface CodedSpawn {
  readonly cell: number;
  readonly code: number;
  readonly probability: number;
  /** Their probabilities add up to 1. */
  readonly futures: readonly Future[];
}

interface Future {
  readonly memory: unknown;
  readonly probability: number;
}

/** Each function takes a position that has just slid. */
export interface Spawner {
  /** A state's memory, in the form that a position holds. */
  remember(memory: unknown): unknown;
  spawn(position: Position, random: QuickRandom): void;
  list(position: Position): readonly CodedSpawn[] | NoSpawn;
}

const NO_MEMORY: readonly Future[] = [{ memory: undefined, probability: 1 }];

/** Writes the empty cells into `found`, and counts them. A branch for each cell would often be guessed wrong. */
function findEmpty(cells: Int32Array, found: Int32Array): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    found[count] = cell;
    count = (count + ((cells[cell]! - 1) >>> 31)) | 0;
  }
  return count;
}

export class UniformSpawner implements Spawner {
  /** With codes for values. */
  readonly tiles: readonly TileChance[];
  private readonly empty: Int32Array;

  constructor(
    private readonly coded: CodedRules,
    tiles: readonly TileChance[],
  ) {
    this.tiles = tiles.map(({ value, probability }) => ({ value: coded.codeOf(value), probability }));
    this.empty = new Int32Array(coded.rules.size.rows * coded.rules.size.columns);
  }

  remember(): undefined {
    return undefined;
  }

  spawn(position: Position, random: QuickRandom): void {
    const cell = this.empty[random.integer(findEmpty(position.cells, this.empty))]!;
    this.coded.place(position, cell, drawTile(this.tiles, random));
  }

  list({ cells }: Position): CodedSpawn[] {
    const count = findEmpty(cells, this.empty);
    const spawns: CodedSpawn[] = [];
    for (let index = 0; index < count; index++) {
      for (const { value, probability } of this.tiles)
        spawns.push({ cell: this.empty[index]!, code: value, probability: probability / count, futures: NO_MEMORY });
    }
    return spawns;
  }
}

class BagSpawner implements Spawner {
  private readonly memories: BagMemories;
  private readonly entries: Int32Array;

  constructor(
    private readonly coded: CodedRules,
    private readonly bag: Bag,
  ) {
    this.memories = new BagMemories(bag, (tile) => coded.codeOf(tile));
    this.entries = new Int32Array(coded.rules.size.rows * coded.rules.size.columns);
  }

  remember(memory: unknown): KnownBag {
    return this.memories.nodeOf(memory as BagMemory);
  }

  spawn(position: Position, random: QuickRandom): void {
    const { codes } = position.memory as KnownBag;
    const futures = this.futuresOf(position);
    let left = random.fraction();
    let index = 0;
    while (index < futures.length - 1 && (left -= futures[index]!.probability) >= 0) index++;
    position.memory = futures[index]!.memory;
    const cell = this.entries[random.integer(this.findEntries(position))]!;
    this.coded.place(position, cell, codes[random.integer(codes.length)]!);
  }

  list(position: Position): CodedSpawn[] {
    const { codes } = position.memory as KnownBag;
    const futures = this.futuresOf(position);
    const count = this.findEntries(position);
    const probability = 1 / (count * codes.length);
    const spawns: CodedSpawn[] = [];
    for (let index = 0; index < count; index++) {
      for (const code of codes) spawns.push({ cell: this.entries[index]!, code, probability, futures });
    }
    return spawns;
  }

  private futuresOf(position: Position): readonly Future[] {
    return this.memories.futuresOf(position.memory as KnownBag, this.coded.largestTile(position));
  }

  private findEntries({ cells, direction, moved, movedCount }: Position): number {
    const lines = this.coded.rules.flatLines[direction]!;
    let count = 0;
    for (let index = 0; this.bag.entersBehind && index < movedCount; index++) {
      const { first, step, length } = lines[moved[index]!]!;
      const last = first + (length - 1) * step;
      if (cells[last] === 0) this.entries[count++] = last;
    }
    return count || findEmpty(cells, this.entries);
  }
}

class PolicySpawner implements Spawner {
  constructor(private readonly coded: CodedRules) {}

  remember(memory: unknown): unknown {
    return memory;
  }

  spawn(position: Position, random: QuickRandom): void {
    const { coded } = this;
    const { score, spawnCount } = position;
    const context = {
      board: coded.boardOf(position),
      direction: DIRECTIONS[position.direction]!,
      spawnCount,
      score,
      movedLines: this.movedLines(position),
      ...memoryField(position.memory),
    };
    const { row, column, value, memory } = drawSpawn(coded.rules.spawnPolicy, context, checkedDraws(random));
    position.memory = memory;
    coded.place(position, row * coded.rules.size.columns + column, coded.codeOf(value));
  }

  list(position: Position): CodedSpawn[] | NoSpawn {
    const { coded } = this;
    const spawns = spawnsOn(coded.rules, coded.tilesOf(position), {
      direction: DIRECTIONS[position.direction]!,
      spawnCount: position.spawnCount,
      points: position.score,
      movedLines: this.movedLines(position),
      memory: position.memory,
    });
    if (typeof spawns === 'string') return spawns;
    return spawns.map(({ cell, value, probability, memory }) => ({
      cell,
      code: coded.codeOf(value),
      probability,
      futures: [{ memory, probability: 1 }],
    }));
  }

  private movedLines({ direction, moved, movedCount }: Position): Line[] {
    const lines = this.coded.rules.flatLines[direction]!;
    return Array.from(moved.subarray(0, movedCount), (index) => lines[index]!.line);
  }
}

export function createSpawner(coded: CodedRules): Spawner {
  const { uniform, bag } = coded.rules;
  return uniform ? new UniformSpawner(coded, uniform) : bag ? new BagSpawner(coded, bag) : new PolicySpawner(coded);
}
