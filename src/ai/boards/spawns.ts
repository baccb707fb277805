import type { Shortcuts } from '../../2048/fast/shortcuts';
import { emptyGrid, toBoard, type Tile } from '../../2048/rules/board';
import type { Direction } from '../../2048/rules/direction';
import type { Line } from '../../2048/rules/geometry';
import type { Ruleset } from '../../2048/rules/ruleset';
import { listSpawns, startMemory } from '../../2048/rules/spawn';
import { memoryField } from '../../2048/rules/state';
import type { SpawnContext, SpawnPolicy } from '../../2048/strategies/contracts';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { Draws } from '../../core/random/draws';
import { defaultRandomSource } from '../../core/random/xoroshiro';
import { checkInteger, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { toRows } from './flat-board';

export interface FlatSpawn {
  readonly cell: number;
  readonly value: number;
  readonly probability: number;
  readonly memory: unknown;
}

/** All that a spawn may depend on, besides the board. */
export interface Circumstances {
  /** `null` for a start tile. */
  readonly direction: Direction | null;
  readonly spawnCount: number;
  /** The score, as far as it comes from merges. */
  readonly points: number;
  readonly movedLines: readonly Line[];
  readonly memory: unknown;
}

/** Why a line of play has no spawn: a script has run out, or its one tile names a cell that is taken. */
export type NoSpawn = 'ended' | 'blocked';

type Rules = Ruleset & Shortcuts;

/** How many memories of a policy are asked which tiles they spawn. */
const MAX_MEMORIES = 64;
const MAX_START_DRAWS = 100_000;

export function atStart(memory: unknown, spawnCount = 0): Circumstances {
  return { direction: null, spawnCount, points: 0, movedLines: [], memory };
}

function scriptedTiles(script: SpawnPolicy, context: SpawnContext): readonly Tile[] {
  try {
    return script.outcomes!(context);
  } catch (error) {
    if (error instanceof TilemergeError) return [];
    throw error;
  }
}

/** What may spawn on a flat board. `watch` may wrap the context that the policy gets. */
export function spawnsOn(
  rules: Rules,
  cells: readonly number[],
  { direction, spawnCount, points, movedLines, memory }: Circumstances,
  watch = (context: SpawnContext): SpawnContext => context,
): FlatSpawn[] | NoSpawn {
  const { size, spawnPolicy } = rules;
  const tiles = direction === null ? rules.uniformAtStart : rules.uniform;
  if (tiles) {
    // Saves building the rows and checking each outcome.
    const spawns: FlatSpawn[] = [];
    const empty = cells.reduce((count, tile) => (tile === 0 ? count + 1 : count), 0);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      for (const { value, probability } of tiles)
        spawns.push({ cell, value, probability: probability / empty, memory });
    }
    return spawns;
  }

  const board = toRows(cells, size);
  const context = watch({
    board,
    direction,
    spawnCount,
    score: rules.scoreOf(board, points),
    movedLines,
    ...memoryField(memory),
  });
  // In any other policy than a script, these two are faults that its author must hear of.
  if (capabilitiesOf(spawnPolicy, ['outcomes'])?.scripted) {
    const [tile] = scriptedTiles(spawnPolicy, context);
    if (!tile) return 'ended';
    if (board[tile.row]?.[tile.column]) return 'blocked';
  }
  return listSpawns(spawnPolicy, context).map(({ row, column, value, probability, memory }) => ({
    cell: row * size.columns + column,
    value,
    probability,
    memory,
  }));
}

/** The tiles that a game can begin with, as far as its policy tells. */
export function firstTiles(rules: Rules): number[] {
  const { startTiles, spawnPolicy, uniformAtStart } = rules;
  if (uniformAtStart) return uniformAtStart.map(({ value }) => value);
  // Without start tiles, a policy is never asked about an empty board.
  if (startTiles === 0) return [];
  const board = toBoard(emptyGrid(rules));
  const first = startMemory(spawnPolicy, board, new Draws(defaultRandomSource, defaultRandomSource.start('')));
  const memories = new Map([[JSON.stringify(first), first]]);
  const tiles = new Set<number>();
  const cells = board.flat();
  // A large board has many outcomes for each memory, so fewer memories are tried.
  const limit = Math.min(MAX_MEMORIES, 2 ** 16 / cells.length);
  for (const memory of memories.values()) {
    const spawns = spawnsOn(rules, cells, atStart(memory));
    for (const spawn of typeof spawns === 'string' ? [] : spawns) {
      tiles.add(spawn.value);
      if (memories.size < limit) memories.set(JSON.stringify(spawn.memory), spawn.memory);
    }
  }
  return [...tiles];
}

/** Each first memory of a new game with its probability, found by giving `startMemory` every draw in turn. */
export function startMemories(rules: Rules): { memory: unknown; probability: number }[] {
  const board = toBoard(emptyGrid(rules));
  const field = `startMemory of spawnPolicy ${show(rules.spawnPolicy.name)}`;
  const memories = [];
  const draws: { value: number; count: number }[] = [];
  do {
    let made = 0;
    const memory = startMemory(rules.spawnPolicy, board, {
      integer: (count) => (draws[made++] ??= { value: 0, count }).value,
      fraction: () => refuse('invalid-option', `a draw in ${field}`, 'an integer, for exact play', 'fraction'),
      position: () => null,
    });
    const count = memories.push({ memory, probability: draws.reduce((chance, draw) => chance / draw.count, 1) });
    checkInteger(`the number of ways to draw in ${field}`, count, 1, MAX_START_DRAWS);
    while (draws.length > 0 && ++draws.at(-1)!.value >= draws.at(-1)!.count) draws.pop();
  } while (draws.length > 0);
  return memories;
}
