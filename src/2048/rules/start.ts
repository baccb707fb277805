import { seedText, type Seed } from '../../core/random/seed';
import { Draws, ownPosition } from '../../core/random/source';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import type { Rules2048 } from '../options';
import { drawTile, uniformTiles, type TileChance } from '../strategies/spawn-policies';
import { emptyGrid, toBoard, toGrid, withTile, type Board } from './board';
import { checkSpawn } from './spawn';
import { settle, type State2048 } from './state';

/**
 * The options of `game.fromBoard`.
 *
 * @since 0.1.0
 */
export interface FromBoardOptions {
  /** The score so far. By default 0. */
  readonly score?: number;
  /** The seed of the coming spawns. By default 0. */
  readonly seed?: Seed;
}

function spawnOneByOne({ size, startTiles, spawnPolicy }: Rules2048, draws: Draws): Board {
  let board = toBoard(emptyGrid(size));
  for (let spawnCount = 0; spawnCount < startTiles; spawnCount++) {
    const tile = spawnPolicy.spawn({ board, direction: null, spawnCount }, draws);
    board = withTile(board, checkSpawn(spawnPolicy, board, tile));
  }
  return board;
}

/** The same board from the same draws. A count of gaps for each row saves reading every cell for every tile. */
function spawnUniformly({ size, startTiles }: Rules2048, draws: Draws, tiles: readonly TileChance[]): Board {
  const grid = emptyGrid(size);
  const gaps = grid.map(() => size.columns);
  for (let placed = 0; placed < startTiles; placed++) {
    let gap = draws.integer(size.rows * size.columns - placed);
    let row = 0;
    while (gap >= gaps[row]!) gap -= gaps[row++]!;
    gaps[row]!--;
    const cells = grid[row]!;
    let column = 0;
    while (cells[column] !== 0 || gap-- > 0) column++;
    cells[column] = drawTile(tiles, draws);
  }
  return toBoard(grid);
}

export function start(rules: Rules2048, seed: unknown): State2048 {
  const { startTiles, spawnPolicy, randomSource } = rules;
  const draws = new Draws(randomSource, randomSource.start(seedText(seed)));
  const tiles = uniformTiles(spawnPolicy, true);
  const board = tiles ? spawnUniformly(rules, draws, tiles) : spawnOneByOne(rules, draws);
  return settle(rules, {
    board,
    score: 0,
    won: false,
    keepPlaying: false,
    spawnCount: startTiles,
    random: draws.position(),
  });
}

export function fromBoard(rules: Rules2048, board: Board, options: FromBoardOptions = {}): State2048 {
  checkOptions(options, ['score', 'seed']);
  const { score = 0, seed } = options;
  const { size, randomSource } = rules;
  return settle(rules, {
    board: toBoard(toGrid(board, size)),
    score: checkInteger('score', score, 0),
    won: false,
    keepPlaying: false,
    spawnCount: 0,
    random: ownPosition(randomSource, randomSource.start(seedText(seed)), 'invalid-option'),
  });
}
