import { sameData } from '../../core/validation/json';
import { thaw, toBoard, type Cell } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { restoreState } from '../rules/state';
import {
  addPowerUps,
  cellsOf,
  checkLeft,
  readPowerUp,
  type PowerUp,
  type PowerUps,
  type PowerUpState,
} from '../variants/power-up-moves';
import { powerUpsOf } from '../variants/power-up-rules';
import type { PowerUpGame } from '../variants/power-ups';

/**
 * The tile is the one that was in the power-up's first cell. The counts are those before it. The last field is there
 * only if the power-up won the game, as it can under a goal.
 */
type Fields = readonly [
  move: PowerUp,
  tile: number,
  keepPlaying: boolean,
  spawnCount: number,
  left: PowerUps,
  wasWin?: true,
];

export function powerUpWithDelta(
  game: PowerUpGame<string>,
  state: PowerUpState,
  move: PowerUp,
): { state: PowerUpState; delta: readonly unknown[] } {
  const next = game.play(state, move);
  const left = powerUpsOf(game).leftIn(state);
  const powerUp = readPowerUp(move)!;
  const { row, column } = cellsOf(powerUp)[0]!;
  const delta: Fields = [powerUp, state.board[row]![column]!, state.keepPlaying, state.spawnCount, left];
  return { state: next, delta: Object.freeze(next.won && !state.won ? [...delta, true] : delta) };
}

/** The state before a power-up, or `undefined` if that does not lead to `state`. */
export function undoPowerUp(
  rules: PlainRules,
  game: PowerUpGame<string>,
  state: PowerUpState,
  delta: readonly unknown[],
): PowerUpState | undefined {
  const [move, tile, keepPlaying, spawnCount, left, wasWin] = delta as Fields;
  const [first, second] = cellsOf(readPowerUp(move)!) as [Cell, Cell?];
  const isOnBoard = ({ row, column }: Cell): boolean => state.board[row]?.[column] !== undefined;
  if (!cellsOf(move).every(isOnBoard) || spawnCount !== state.spawnCount) return undefined;
  const grid = thaw(state.board);
  if (second) grid[second.row]![second.column] = grid[first.row]![first.column]!;
  grid[first.row]![first.column] = tile;
  const restored = restoreState(rules, {
    ...state,
    board: toBoard(grid, state.board),
    keepPlaying,
    won: !wasWin && state.won,
    movesLeft: state.movesLeft! + 1,
  });
  const before = addPowerUps(rules, restored, checkLeft({ powerUps: left }, powerUpsOf(game).atStart));
  const again = (game.capabilities!.madeFor.play as PowerUpGame<string>['play'])(before, move);
  return sameData([again.board, again.powerUps], [state.board, state.powerUps]) ? before : undefined;
}
