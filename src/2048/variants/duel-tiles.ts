// A tile as a move of the duel. Under a policy with a memory, the move also chooses what it remembers, such as the next tile.
import { isRecord } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { memoryField } from '../rules/state';
import type { Spawn } from '../strategies/contracts';

/** The move that places nothing, where chance could have ended the spawns. */
export const NO_TILE: Spawn = { row: 0, column: 0, value: 0 };

export function readTile(data: unknown): Spawn | undefined {
  if (!isRecord(data) || ![data.row, data.column, data.value].every(Number.isInteger)) return undefined;
  const { row, column, value, memory } = data as unknown as Spawn;
  return own({ row: row + 0, column: column + 0, value, ...memoryField(memory) });
}

export function toMove({ row, column, value, memory }: Spawn): Spawn {
  return { row, column, value, ...memoryField(memory) };
}

export function distinctTiles(spawns: readonly Spawn[]): Spawn[] {
  const tiles = spawns.map(toMove);
  const nameOf = ({ row, column, value, memory }: Spawn): string =>
    `${row} ${column} ${value} ${memory === undefined ? '' : JSON.stringify(memory)}`;
  return [...new Map(tiles.map((tile) => [nameOf(tile), tile])).values()];
}

/** The memory may be left out of a move that has no choice of it. */
export function findTile(spawns: readonly Spawn[], move: unknown): Spawn | undefined {
  const wanted = readTile(move);
  const fitting = spawns.filter(
    ({ row, column, value }) => row === wanted?.row && column === wanted.column && value === wanted.value,
  );
  const memory = wanted?.memory ?? fitting[0]?.memory;
  if (wanted?.memory === undefined && !fitting.every((tile) => sameData(tile.memory, memory))) return undefined;
  return fitting.find((tile) => sameData(tile.memory, memory));
}
