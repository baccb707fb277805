// A spawn policy at work on positions. What a policy declares about itself saves calling it.
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { TilemergeError } from '../../core/validation/errors';
import type { Tile } from '../rules/board';
import { listSpawns, type Context, type Policy } from '../rules/spawn';
import type { BagMemory } from '../strategies/bag-memories';
import type { Bag } from '../strategies/bag-spawn';
import { bagOf } from '../strategies/shortcuts';
import type { Chance } from '../strategies/weights';
import { contextOf, createDraw, uniformCodesOf, type Draw } from './draw-spawn';
import { largestTileIn, type Engine } from './engine';
import type { Position } from './position';

/** A tile that may spawn. */
export interface CodedSpawn {
  readonly cell: number;
  readonly code: number;
  readonly probability: number;
  /** What the policy may remember after it. Their probabilities add up to 1. */
  readonly futures: readonly { readonly memory: unknown; readonly probability: number }[];
}

/** Why there is no spawn: a script has run out, or its next tile names a cell that is taken. */
export type NoSpawn = 'ended' | 'blocked';

/** Each function takes a position that waits for a tile, and deals with that one tile. */
export interface Spawner {
  readonly draw: Draw;
  list(position: Position): readonly CodedSpawn[] | NoSpawn;
}

export const NO_MEMORY = [{ memory: undefined, probability: 1 }];

function listUniform(engine: Engine, codes: readonly Chance[], position: Position): CodedSpawn[] {
  const count = engine.countEmpty(position);
  const spawns: CodedSpawn[] = [];
  for (let index = 0; index < count; index++) {
    const cell = engine.emptyCells[index]!;
    for (const { value, probability } of codes)
      spawns.push({ cell, code: value, probability: probability / count, futures: NO_MEMORY });
  }
  return spawns;
}

/** It has the odds of the bag, but uses random numbers in another way than the policy does. */
function bagSpawner(engine: Engine, { entersBehind, nextMemories }: Bag): Spawner {
  function entriesOf(position: Position): number[] {
    const cells = engine.cellsOf(position);
    const entries: number[] = [];
    for (const moved of entersBehind ? engine.movedLines(position) : []) {
      const line = engine.lines[position.direction]![moved]!;
      if (cells[line[line.length - 1]!] === 0) entries.push(line[line.length - 1]!);
    }
    if (entries.length > 0) return entries;
    for (const count = engine.countEmpty(position); entries.length < count;)
      entries.push(engine.emptyCells[entries.length]!);
    return entries;
  }
  return {
    draw(position, random) {
      const memory = position.memory as BagMemory;
      const futures = nextMemories(memory, largestTileIn(engine, position));
      let left = random.fraction();
      let index = 0;
      while (index < futures.length - 1 && (left -= futures[index]!.probability) >= 0) index++;
      position.memory = futures[index]!.memory;
      const entries = entriesOf(position);
      const cell = entries[random.integer(entries.length)]!;
      engine.place(position, cell, engine.codes.codeOf(memory.next[random.integer(memory.next.length)]!));
    },
    list(position) {
      const memory = position.memory as BagMemory;
      const futures = nextMemories(memory, largestTileIn(engine, position));
      const entries = entriesOf(position);
      const probability = 1 / (entries.length * memory.next.length);
      const spawns: CodedSpawn[] = [];
      for (let choice = 0; choice < memory.next.length; choice++) {
        const code = engine.codes.codeOf(memory.next[choice]!);
        for (const cell of entries) spawns.push({ cell, code, probability, futures });
      }
      return spawns;
    },
  };
}

function nextInScript(script: Policy, context: Context): Tile | undefined {
  try {
    return script.outcomes!(context)[0];
  } catch (error) {
    if (error instanceof TilemergeError) return undefined;
    throw error;
  }
}

function listByPolicy(engine: Engine, position: Position): CodedSpawn[] | NoSpawn {
  const { spawnPolicy, size } = engine.rules;
  const context = contextOf(engine, position);
  // In any other policy than a script, these two are faults that its author must hear of.
  if (capabilitiesOf(spawnPolicy, ['outcomes'])?.scripted) {
    const tile = nextInScript(spawnPolicy, context);
    if (!tile) return 'ended';
    if (context.board[tile.row]?.[tile.column]) return 'blocked';
  }
  return listSpawns(spawnPolicy, context).map(({ row, column, value, probability, memory }) => ({
    cell: row * size.columns + column,
    code: engine.codes.codeOf(value),
    probability,
    futures: [{ memory, probability: 1 }],
  }));
}

/** The fastest spawner with the odds of the policy, for the tile after a move or for a start tile. */
export function createSpawner(engine: Engine, isStart = false): Spawner {
  const [bag, codes] = [!isStart && bagOf(engine.rules), uniformCodesOf(engine, isStart)];
  if (bag) return bagSpawner(engine, bag);
  const list: Spawner['list'] = (position) =>
    codes ? listUniform(engine, codes, position) : listByPolicy(engine, position);
  return { draw: createDraw(engine, isStart), list };
}
