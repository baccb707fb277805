import type { Shortcuts } from '../../2048/fast/shortcuts';
import type { Rules2048 } from '../../2048/options';
import type { Tile } from '../../2048/rules/board';
import type { Direction } from '../../2048/rules/direction';
import { listSpawns, type SpawnContext, type SpawnPolicy } from '../../2048/rules/spawn';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { TilemergeError } from '../../core/validation/errors';
import { toRows } from './flat-board';

export interface Spawn {
  readonly cell: number;
  readonly value: number;
  readonly probability: number;
}

/** Why a line of play has no spawn: a script has run out, or its one tile names a cell that is taken. */
export type NoSpawn = 'ended' | 'blocked';

function scriptedTiles(script: SpawnPolicy, context: SpawnContext): readonly Tile[] {
  try {
    return script.outcomes!(context);
  } catch (error) {
    if (error instanceof TilemergeError) return [];
    throw error;
  }
}

/** What may spawn on a flat board. */
export function spawnsOn(
  { size, spawnPolicy, uniformTiles: tiles }: Rules2048 & Shortcuts,
  cells: readonly number[],
  direction: Direction | null,
  spawnCount: number,
): Spawn[] | NoSpawn {
  if (tiles && direction !== null) {
    // Saves building the rows and checking each outcome.
    const spawns: Spawn[] = [];
    const empty = cells.reduce((count, tile) => (tile === 0 ? count + 1 : count), 0);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      for (const { value, probability } of tiles) spawns.push({ cell, value, probability: probability / empty });
    }
    return spawns;
  }

  const context = { board: toRows(cells, size), direction, spawnCount };
  // In any other policy than a script, these two are faults that its author must hear of.
  if (capabilitiesOf(spawnPolicy, ['outcomes'])?.scripted) {
    const [tile] = scriptedTiles(spawnPolicy, context);
    if (!tile) return 'ended';
    if (context.board[tile.row]?.[tile.column]) return 'blocked';
  }
  return listSpawns(spawnPolicy, context).map(({ row, column, value, probability }) => ({
    cell: row * size.columns + column,
    value,
    probability,
  }));
}

/** The tiles that a game can begin with, as far as its policy tells. */
export function firstTiles(rules: Rules2048 & Shortcuts): number[] {
  const { size, startTiles, uniformTiles } = rules;
  // Without start tiles, a policy is never asked about an empty board.
  if (startTiles === 0 && !uniformTiles) return [];
  const spawns = uniformTiles ?? spawnsOn(rules, new Array<number>(size.rows * size.columns).fill(0), null, 0);
  return typeof spawns === 'string' ? [] : [...new Set(spawns.map(({ value }) => value))];
}
