// The `gameState` that Gabriele Cirulli's web game keeps in localStorage.
import { differenceInRules, type GameDescription } from '../../core/saves/description';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { checkSide } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { fromBoard } from '../rules/start';
import { checkCount, restoreState, type State2048 } from '../rules/state';

interface OriginalSave {
  readonly grid: Record<string, unknown>;
  readonly score?: unknown;
  readonly keepPlaying?: unknown;
}

export function isOriginalSave(save: unknown): save is OriginalSave {
  return isRecord(save) && !('format' in save) && isRecord(save.grid);
}

export function originalSide(save: OriginalSave): number {
  return checkSide('grid.size', save.grid.size, 'invalid-save');
}

function readCell(cell: unknown, x: number, y: number): number {
  if (cell === null) return 0;
  if (!isRecord(cell) || !isRecord(cell.position) || cell.position.x !== x || cell.position.y !== y || !cell.value) {
    refuse('invalid-save', `grid.cells[${x}][${y}]`, `null, or a value with the position x ${x}, y ${y}`, cell);
  }
  return cell.value as number;
}

export function readOriginalSave(rules: PlainRules, description: GameDescription, save: OriginalSave): State2048 {
  const side = originalSide(save);
  // It says nothing of the target or the spawns, so any will do.
  const { target, goal, afterWin, startTiles, spawnsPerMove, spawnPolicy, randomSource, ...described } =
    description.rules;
  const difference = differenceInRules(
    { size: { rows: side, columns: side }, mergeRule: { name: 'classic' } },
    described,
  );
  if (difference) throw new TilemergeError('invalid-save', `it was made under other rules: ${difference}`);
  // Its cells are stored by column.
  const columns = save.grid.cells as unknown[][];
  const hasSide = (list: unknown): boolean => Array.isArray(list) && list.length === side;
  if (!hasSide(columns) || !columns.every(hasSide)) {
    refuse('invalid-save', 'grid.cells', `${side} columns of ${side} cells`, columns);
  }
  const board = columns.map((_, y) => columns.map((column, x) => readCell(column[y], x, y)));
  // It has no generator, so the coming spawns are those of the default seed.
  const state = fromBoard(rules, board, { score: checkCount('score', save.score) });
  return restoreState(rules, { ...state, keepPlaying: save.keepPlaying ?? false });
}
