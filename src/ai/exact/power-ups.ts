// Power-ups on the engine's positions.
import type { Engine } from '../../2048/engine/engine';
import type { Position } from '../../2048/engine/position';
import {
  firstFreeing,
  gridAfter,
  hasAnyLeft,
  usablePowerUps,
  type PowerUp,
  type PowerUps,
} from '../../2048/variants/power-up-moves';

/** A stuck game that no power-up can free is over, even if one of them would reach the goal or score. */
export function powerUpsOn(engine: Engine, position: Position, left: PowerUps, isStuck: boolean): Iterable<PowerUp> {
  if (!hasAnyLeft(left)) return [];
  const { rules } = engine;
  const board = engine.boardOf(position);
  const isOver = isStuck && !firstFreeing(rules, { board, powerUps: left }).move;
  return isOver ? [] : usablePowerUps(board, left);
}

export function usePowerUp(engine: Engine, before: Position, move: PowerUp, after: Position): void {
  const { points: score, spawnCount, memory, movesLeft } = before;
  const board = gridAfter(engine.boardOf(before), move);
  engine.load(after, { board, score, spawnCount, memory, movesLeft: movesLeft - 1 });
}
