import { thaw, type Board } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { uniformTilesOf } from '../strategies/shortcuts';
import type { Duel, DuelState } from './duel-api';
import type { PowerUpState } from './power-up-moves';

function boardText(board: Board): string {
  return board.join(';');
}

/** The same text for all the mirror images and turns of a board. */
function leastText(board: Board): string {
  const grid = thaw(board);
  const transposed =
    grid.length === grid[0]!.length ? [grid.map((_, column) => grid.map((cells) => cells[column]!))] : [];
  const mirrored = [grid, ...transposed].flatMap((rows) => [rows, rows.map((cells) => [...cells].reverse())]);
  const texts = mirrored.flatMap((rows) => [boardText(rows), boardText([...rows].reverse())]);
  return texts.reduce((least, text) => (text < least ? text : least));
}

function standing({ turn, won, position }: DuelState): string {
  const { powerUps } = position as Partial<PowerUpState>;
  return `${turn}${Number(won)} ${powerUps?.remove ?? 0} ${powerUps?.swap ?? 0}`;
}

/** All that a spawn policy, an evaluation or the functions of a copy could go by. */
function key(state: DuelState): string {
  const { board, score, spawnCount, memory } = state.position;
  return `${standing(state)} ${state.direction} ${score} ${spawnCount} ${JSON.stringify(memory)} ${boardText(board)}`;
}

/** `symmetricKey` holds only what decides the winner, which is known only if each empty cell is as likely. */
export function duelKeys(rules: PlainRules): Pick<Duel, 'key' | 'symmetricKey'> {
  const symmetricKey = (state: DuelState): string => `${standing(state)} ${leastText(state.board)}`;
  return uniformTilesOf(rules, 'uniform') ? { key, symmetricKey } : { key };
}
