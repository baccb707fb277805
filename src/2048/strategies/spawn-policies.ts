import { declare } from '../../core/contracts/capabilities';
import type { StrategyKind } from '../../core/contracts/strategy';
import type { Random } from '../../core/random/source';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { MAX_SIDE, type Tile } from '../rules/board';
import type { SpawnContext, SpawnPolicy } from '../rules/spawn';
import { drawTile, toChances } from './weights';

export const SPAWN_POLICY: StrategyKind = { functions: ['spawn'], builtInNames: ['weighted', 'edge', 'scripted'] };

const CLASSIC_WEIGHTS = { 2: 0.9, 4: 0.1 };

/** The empty cells in reading order, as `row * MAX_SIDE + column`: all, or those on the edge opposite the move. */
function emptyCells({ board, direction }: SpawnContext, edgeOnly: boolean): number[] {
  const cells: number[] = [];
  const wall = edgeOnly ? direction : null;
  const lastRow = wall === 'down' ? 0 : board.length - 1;
  for (let row = wall === 'up' ? lastRow : 0; row <= lastRow; row++) {
    const values = board[row]!;
    const lastColumn = wall === 'right' ? 0 : values.length - 1;
    for (let column = wall === 'left' ? lastColumn : 0; column <= lastColumn; column++) {
      if (values[column] === 0) cells.push(row * MAX_SIDE + column);
    }
  }
  return cells;
}

function tileAt(cell: number, value: number): Tile {
  return { row: Math.floor(cell / MAX_SIDE), column: cell % MAX_SIDE, value };
}

function weightedPolicy(name: string, weights: Readonly<Record<number, number>>, edgeOnly: boolean): SpawnPolicy {
  const tiles = toChances(weights);
  const parameters = own({ weights: { ...weights } });
  const policy = {
    name,
    parameters,
    spawn(context: SpawnContext, random: Random) {
      const cells = emptyCells(context, edgeOnly);
      return tileAt(cells[random.integer(cells.length)]!, drawTile(tiles, random));
    },
    outcomes(context: SpawnContext) {
      const cells = emptyCells(context, edgeOnly);
      return cells.flatMap((cell) =>
        tiles.map(({ value, probability }) => ({ ...tileAt(cell, value), probability: probability / cells.length })),
      );
    },
  };
  return declare(policy, { uniformAtStart: parameters.weights, ...(!edgeOnly && { uniform: parameters.weights }) });
}

/**
 * Spawns in a uniformly chosen empty cell, with a value chosen by weight.
 *
 * @param weights - A weight for each tile. They need not add up to 1. By default `{ 2: 0.9, 4: 0.1 }`.
 * @throws `invalid-option` for a wrong tile or weight, `limit-exceeded` for a tile past 2⁵³ − 1.
 * @example
 * ```ts
 * import { create2048, weightedSpawn } from 'tilemerge/2048';
 *
 * const game = create2048({ spawnPolicy: weightedSpawn({ 8: 1 }) });
 * game.start().board.flat().filter((tile) => tile > 0); // => [8, 8]
 * ```
 * @since 0.1.0
 */
export function weightedSpawn(weights: Readonly<Record<number, number>> = CLASSIC_WEIGHTS): SpawnPolicy {
  return weightedPolicy('weighted', weights, false);
}

/**
 * Spawns in a uniformly chosen empty cell of the edge opposite the move, as if the tile slid in with the others. Start
 * tiles go anywhere.
 *
 * @param weights - A weight for each tile, as for {@link weightedSpawn}.
 * @throws `invalid-option` for a wrong tile or weight, `limit-exceeded` for a tile past 2⁵³ − 1.
 * @example
 * ```ts
 * import { create2048, edgeSpawn } from 'tilemerge/2048';
 *
 * const game = create2048({ spawnPolicy: edgeSpawn() });
 * game.step(game.start(1), 'left').spawn?.column; // => 3
 * ```
 * @since 0.1.0
 */
export function edgeSpawn(weights: Readonly<Record<number, number>> = CLASSIC_WEIGHTS): SpawnPolicy {
  return weightedPolicy('edge', weights, true);
}

/**
 * Spawns exactly these tiles in order, start tiles first, for tests and puzzles. It draws no random number.
 *
 * @param script - The tiles. A game from `fromBoard` begins with the first.
 * @throws `invalid-option` for a wrong tile. A move throws the same once the script has run out or names an occupied
 * cell.
 * @example
 * ```ts
 * import { create2048, scriptedSpawn } from 'tilemerge/2048';
 *
 * const spawnPolicy = scriptedSpawn([
 *   { row: 0, column: 0, value: 2 },
 *   { row: 0, column: 1, value: 2 },
 *   { row: 1, column: 1, value: 8 },
 * ]);
 * const game = create2048({ size: 2, spawnPolicy });
 * game.play(game.start(), 'left').board; // => [[4, 0], [0, 8]]
 * ```
 * @since 0.1.0
 */
export function scriptedSpawn(script: readonly Tile[]): SpawnPolicy {
  if (!Array.isArray(script)) refuse('invalid-option', 'script', 'a list of { row, column, value }', script);
  const tiles = Array.from(script, (tile: unknown, index) => {
    const field = `script[${index}]`;
    if (!isRecord(tile)) refuse('invalid-option', field, '{ row, column, value }', tile);
    return Object.freeze({
      row: checkInteger(`${field}.row`, tile.row, 0, MAX_SIDE - 1),
      column: checkInteger(`${field}.column`, tile.column, 0, MAX_SIDE - 1),
      value: checkInteger(`${field}.value`, tile.value, 1),
    });
  });
  function spawn({ spawnCount }: SpawnContext): Tile {
    const tile = tiles[spawnCount];
    if (tile) return tile;
    throw new TilemergeError(
      'invalid-option',
      `spawnPolicy "scripted" has run out: spawn ${spawnCount + 1} is needed, but its script has ${tiles.length}`,
    );
  }
  const policy = {
    name: 'scripted',
    parameters: own({ script: tiles }),
    spawn,
    outcomes: (context: SpawnContext) => [{ ...spawn(context), probability: 1 }],
  };
  return declare(policy, { scripted: true });
}
