import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import type { Rules2048 } from '../options';
import { reaches, thaw, type Board } from './board';
import type { Ruleset } from './ruleset';
import { isStuck } from './slide';

/**
 * What a player may see of a game of 2048: a state without its generator.
 *
 * @since 0.1.0
 */
export interface View2048 {
  /** The tiles, as `board[row][column]`. To edit a board use `fromBoard`, which works `won` and `over` out again. */
  readonly board: Board;
  /** The sum of all the tiles that merges have made. */
  readonly score: number;
  /** Whether a tile has reached the target. */
  readonly won: boolean;
  /** Whether no direction moves, or the game has stopped at the win. */
  readonly over: boolean;
}

/**
 * A game of 2048 at one moment, as frozen plain JSON.
 *
 * @since 0.1.0
 */
export interface State2048 extends View2048 {
  /** Whether the player has seen the win and chosen to go on. */
  readonly keepPlaying: boolean;
  /** How many tiles have spawned, start tiles included. */
  readonly spawnCount: number;
  /** The position of the random source. Whoever has it can work out every coming spawn. */
  readonly random: unknown;
}

export function checkFlag(field: string, value: unknown): boolean {
  if (typeof value !== 'boolean') refuse('invalid-state', field, 'true or false', value);
  return value;
}

export function checkCount(field: string, value: unknown): number {
  // The first test saves a call, several times a move.
  return Number.isSafeInteger(value) && (value as number) >= 0
    ? (value as number) + 0
    : checkInteger(field, value, 0, undefined, 'invalid-state');
}

/** Checks what can be checked in constant time. Cells and the generator's position are checked where they are read. */
export function checkState(state: State2048): State2048 {
  if (!isRecord(state) || !Array.isArray(state.board)) {
    refuse('invalid-state', 'state', 'a 2048 state from start, fromBoard or load', state);
  }
  checkCount('state.score', state.score);
  checkFlag('state.won', state.won);
  checkFlag('state.over', state.over);
  checkFlag('state.keepPlaying', state.keepPlaying);
  checkCount('state.spawnCount', state.spawnCount);
  return state;
}

export function stopsAtWin({ afterWin }: Rules2048, won: boolean, keepPlaying: boolean): boolean {
  return won && !keepPlaying && afterWin === 'stop';
}

/** Makes a state from frozen parts. It works out `won` and `over` here, so that asking for them costs nothing. */
export function completeState(rules: Ruleset, parts: Omit<State2048, 'over'>): State2048 {
  const { board, score, spawnCount, random } = parts;
  const grid = thaw(board);
  const won = parts.won || reaches(grid, rules.target);
  const keepPlaying = won && parts.keepPlaying;
  const over = stopsAtWin(rules, won, keepPlaying) || isStuck(rules, grid);
  return Object.freeze({ board, score, won, over, keepPlaying, spawnCount, random });
}
