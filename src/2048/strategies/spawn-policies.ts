import { declare } from '../../core/contracts/capabilities';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { MAX_SIDE, type Cell, type Tile } from '../rules/board';
import type { SpawnContext, SpawnPolicy } from './contracts';
import { anywhere, onFarEdge } from './spawn-cells';
import { drawValue, toChances } from './weights';

const CLASSIC_WEIGHTS = { 2: 0.9, 4: 0.1 };

function weightedPolicy(
  name: string,
  weights: Readonly<Record<number, number>>,
  cellsFor: (context: SpawnContext) => Cell[],
): SpawnPolicy & { parameters: { weights: typeof weights } } {
  const tiles = toChances(weights);
  return {
    name,
    parameters: own({ weights: { ...weights } }),
    spawn(context, random) {
      const cells = cellsFor(context);
      const { row, column } = cells[random.integer(cells.length)]!;
      return { row, column, value: drawValue(tiles, random) };
    },
    outcomes(context) {
      const cells = cellsFor(context);
      return cells.flatMap(({ row, column }) =>
        tiles.map(({ value, probability }) => ({ row, column, value, probability: probability / cells.length })),
      );
    },
  };
}

/**
 * Spawns in a uniformly chosen empty cell, with a value chosen by weight.
 *
 * @param weights - A weight for each tile. They need not add up to 1. By default `{ 2: 0.9, 4: 0.1 }`.
 * @throws `invalid-option` for an invalid tile or weight, `limit-exceeded` for a tile past 2⁵³ − 1.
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
  const policy = weightedPolicy('weighted', weights, anywhere);
  return declare(policy, { uniform: policy.parameters.weights, uniformAtStart: policy.parameters.weights });
}

/**
 * Spawns in a uniformly chosen empty cell of the edge opposite the move, as if the tile slid in with the others. Start
 * tiles go anywhere, and so does a tile for which walls or a slide rule have left no room on that edge.
 *
 * @param weights - A weight for each tile, as for {@link weightedSpawn}.
 * @throws `invalid-option` for an invalid tile or weight, `limit-exceeded` for a tile past 2⁵³ − 1.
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
  const policy = weightedPolicy('edge', weights, onFarEdge);
  return declare(policy, { uniformAtStart: policy.parameters.weights });
}

/**
 * Spawns exactly these tiles in order, start tiles first, for tests and puzzles. It draws no random number.
 *
 * @param script - The tiles. A game from `fromBoard` begins with the first.
 * @throws `invalid-option` for an invalid tile. A move throws the same once the script has run out or names an occupied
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
