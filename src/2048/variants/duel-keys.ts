import { shortcutsOf } from '../fast/shortcuts';
import { thaw, type Board } from '../rules/board';
import type { Ruleset } from '../rules/ruleset';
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

/** `key` includes the score, which an evaluation may read. `symmetricKey` holds only what decides the winner. */
export function duelKeys(rules: Ruleset): Pick<Duel, 'key' | 'symmetricKey'> {
  if (shortcutsOf(rules).uniform) {
    return {
      key: (state) => `${standing(state)} ${state.score} ${boardText(state.board)}`,
      symmetricKey: (state) => `${standing(state)} ${leastText(state.board)}`,
    };
  }
  // Any other policy may go by all that it is told, and that follows from the position and the slide.
  return {
    key(state) {
      const { board, score, spawnCount, memory } = state.position;
      return `${standing(state)} ${state.direction} ${score} ${spawnCount} ${JSON.stringify(memory)} ${boardText(board)}`;
    },
  };
}
