import { checkRandom } from '../../core/random/draws';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import { reaches, thaw, toBoard, toGrid, type Board } from './board';
import type { PlainRules } from './plain-rules';
import { isStuck } from './slide';
import { checkMemory } from './spawn';

/**
 * What a player may see of a game of 2048: a state without its generator.
 *
 * @since 0.1.0
 */
export interface View2048 {
  /** The tiles, as `board[row][column]`. To change them, use {@link editState}. */
  readonly board: Board;
  /** What the score rule counts: by default the sum of all the tiles that merges have made. */
  readonly score: number;
  /** Whether a tile has reached the target, or the game its goal. */
  readonly won: boolean;
  /** Whether no direction moves, no move is left, or the game has stopped at the win. */
  readonly over: boolean;
  /** What the spawn policy remembers, such as its bag and the next tile. Only a policy with a memory adds it. */
  readonly memory?: unknown;
  /**
   * How many tiles have spawned. A view has it only under a script or a spawn policy of your own, which may go by it.
   *
   * @since 0.3.0
   */
  readonly spawnCount?: number;
  /**
   * How many moves may still be played. Only a game with `maxMoves` adds it.
   *
   * @since 0.3.0
   */
  readonly movesLeft?: number | undefined;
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
  /** The position of the random number generator. Anyone who has it can predict every future tile. */
  readonly random: unknown;
}

export function checkFlag(field: string, value: unknown): boolean {
  if (typeof value !== 'boolean') refuse('invalid-state', field, 'true or false', value);
  return value;
}

export function checkCount(field: string, value: unknown): number {
  return checkInteger(field, value, 0, undefined, 'invalid-state');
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

/** Checks a state's `movesLeft`, and takes off the moves that are being `played`. Without a limit it is `undefined`. */
export function checkMovesLeft({ maxMoves }: PlainRules, value: unknown, played = 0): number | undefined {
  if (!maxMoves) return undefined;
  return Number.isInteger(value) && (value as number) >= played && (value as number) <= maxMoves
    ? (value as number) - played + 0
    : refuse('invalid-state', 'movesLeft', `a whole number from ${played} to ${maxMoves}`, value);
}

/** Whether a board and its score win by themselves. */
export function isWin({ goal, target }: PlainRules, board: Board, score: number): boolean {
  if (!goal) return reaches(board, target);
  const reached = goal.reached({ board, score });
  return typeof reached === 'boolean'
    ? reached
    : refuse('invalid-option', `the answer of goal ${show(goal.name)}`, 'true or false', reached);
}

export function stopsAtWin({ afterWin }: PlainRules, won: boolean, keepPlaying: boolean): boolean {
  return won && !keepPlaying && afterWin === 'stop';
}

/** The field that only a policy with a memory adds to a state, a view or a save. */
export function memoryField(memory: unknown): { memory: unknown } | undefined {
  return memory === undefined ? undefined : { memory };
}

/** Makes a state from frozen parts and its final score, given whether it is won and whether its board is stuck. */
export function freezeState(
  rules: PlainRules,
  parts: Omit<State2048, 'won' | 'over'>,
  won: boolean,
  stuck: boolean,
): State2048 {
  const { board, score, spawnCount, random, memory, movesLeft } = parts;
  const keepPlaying = won && parts.keepPlaying;
  const over = stuck || movesLeft === 0 || stopsAtWin(rules, won, keepPlaying);
  // A spread would give every frozen state a shape of its own in V8, which slows all that reads it.
  const state =
    memory === undefined
      ? { board, score, won, over, keepPlaying, spawnCount, random }
      : { board, score, won, over, keepPlaying, spawnCount, random, memory };
  return Object.freeze(movesLeft === undefined ? state : Object.assign(state, { movesLeft }));
}

/** Works `won` and `over` out from the board, so that asking for them later costs nothing. */
export function completeState(rules: PlainRules, parts: Omit<State2048, 'over'>): State2048 {
  const stuck = isStuck(rules, thaw(parts.board));
  const score = rules.scoreOf(parts.board, parts.score);
  return freezeState(rules, { ...parts, score }, parts.won || isWin(rules, parts.board, score), stuck);
}

/** Checks all of a caller's state but `over`, and gives a frozen equal of each part. */
export function checkParts(
  rules: PlainRules,
  parts: Partial<Record<keyof State2048, unknown>>,
): Omit<State2048, 'over'> {
  return {
    board: toBoard(toGrid(parts.board, rules), parts.board as Board),
    score: checkCount('score', parts.score),
    won: checkFlag('won', parts.won),
    keepPlaying: checkFlag('keepPlaying', parts.keepPlaying),
    spawnCount: checkCount('spawnCount', parts.spawnCount),
    random: checkRandom(rules.randomSource, parts.random),
    ...memoryField(checkMemory(rules.spawnPolicy, parts.memory, 'invalid-state')),
    ...(rules.maxMoves && { movesLeft: checkMovesLeft(rules, parts.movesLeft) }),
  };
}

/** Makes a caller's state anew. Its `over` is not believed, and its `won` may come from the board. */
export function restoreState(rules: PlainRules, parts: Partial<Record<keyof State2048, unknown>>): State2048 {
  return completeState(rules, checkParts(rules, parts));
}
