import type { Draws } from '../../core/random/draws';
import { emptyGrid, toBoard, type Board } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { drawValue, type Chance } from '../strategies/weights';

/**
 * The start tiles that a uniform policy would spawn from the same draws. A count of gaps for each row saves reading
 * every cell for every tile.
 */
export function spawnUniformly(rules: PlainRules, draws: Draws, tiles: readonly Chance[]): Board {
  const { size, startTiles, walls = [] } = rules;
  const grid = emptyGrid(rules);
  const gaps = grid.map(() => size.columns);
  for (const { row } of walls) gaps[row]!--;
  for (let placed = 0; placed < startTiles; placed++) {
    let gap = draws.integer(size.rows * size.columns - walls.length - placed);
    let row = 0;
    while (gap >= gaps[row]!) gap -= gaps[row++]!;
    gaps[row]!--;
    const cells = grid[row]!;
    let column = 0;
    while (cells[column] !== 0 || gap-- > 0) column++;
    cells[column] = drawValue(tiles, draws);
  }
  return toBoard(grid);
}
