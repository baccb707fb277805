import { checkMethods, refuse, within } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import type { Game2048 } from '../api';
import { toBoard, toGrid, type Grid } from '../rules/board';
import { DIRECTIONS, linesOf, type Direction, type Lines } from '../rules/direction';
import { mergeLine } from '../rules/line';
import { ownRandom } from '../rules/move';
import { readLine, writeLine } from '../rules/slide';
import { checkCount, checkState, settle, type State2048 } from '../rules/state';
import type { MergeRule } from '../strategies/merge-rules';
import { bitReader, packBits } from './bits';

/**
 * The little that is needed to take one move back, as frozen plain JSON. Its content is private.
 *
 * @since 0.1.0
 */
export type MoveDelta = readonly unknown[];

/**
 * The bits hold the direction (2), `won`, `keepPlaying`, and then for each line: which cells were occupied, and for each
 * tile after the slide whether it is a merge and, if so, whether of two halves. Other merges list their two tiles.
 */
type Fields = readonly [bits: string, spawnCell: number, random: unknown, ...mergedTiles: number[]];

function encodeLine(before: number[], rule: MergeRule, bits: boolean[], mergedTiles: number[]): void {
  const sources: number[][] = [];
  const { tiles } = mergeLine(before, rule, (from, to) => (sources[to] ??= []).push(before[from]!));
  for (const tile of before) bits.push(tile !== 0);
  sources.forEach(([front, back], place) => {
    bits.push(back !== undefined);
    if (back === undefined) return;
    const halves = front === back && 2 * back === tiles[place];
    bits.push(halves);
    if (!halves) mergedTiles.push(front!, back);
  });
}

/**
 * Plays a move, and also gives the delta that {@link undoDelta} needs to take it back. A stack of deltas is the undo
 * that needs the least memory on a large board.
 *
 * @param game - The game.
 * @param state - The state.
 * @param direction - The move.
 * @throws What `game.play` throws, and `invalid-option` for a wrong game.
 * @example
 * ```ts
 * import { create2048, playWithDelta } from 'tilemerge/2048';
 *
 * const game = create2048();
 * playWithDelta(game, game.start(1), 'left').state; // => game.play(game.start(1), 'left')
 * ```
 * @since 0.1.0
 */
export function playWithDelta(
  game: Game2048,
  state: State2048,
  direction: Direction,
): {
  /** What `game.play` gives. */
  readonly state: State2048;
  /** `null` if the move changed nothing. */
  readonly delta: MoveDelta | null;
} {
  checkMethods('game', game, ['step', 'slide']);
  const { state: next, spawn } = game.step(state, direction);
  if (!spawn) return { state: next, delta: null };

  const { size, mergeRule } = game.options;
  const code = DIRECTIONS.indexOf(direction);
  const bits = [code % 2 === 1, code >= 2, state.won, state.keepPlaying];
  const mergedTiles: number[] = [];
  const lines = linesOf(size, direction);
  for (let line = 0; line < lines.count; line++)
    encodeLine(readLine(state.board, lines, line), mergeRule, bits, mergedTiles);
  const spawnCell = spawn.row * size.columns + spawn.column;
  const delta: Fields = [packBits(bits), spawnCell, ownRandom(game.options, state.random), ...mergedTiles];
  return { state: next, delta: Object.freeze(delta) };
}

/** Undoes a slide in place, and gives the score that it gained. */
function unslide(grid: Grid, lines: Lines, nextBit: () => boolean, mergedTiles: readonly number[]): number {
  let gained = 0;
  let listed = 0;
  for (let line = 0; line < lines.count; line++) {
    const after = readLine(grid, lines, line);
    const occupied = after.map(nextBit);
    const tiles: number[] = [];
    for (const tile of after) {
      if (tile === 0) break;
      if (!nextBit()) {
        tiles.push(tile);
        continue;
      }
      gained += tile;
      if (nextBit()) tiles.push(tile / 2, tile / 2);
      else tiles.push(mergedTiles[listed++]!, mergedTiles[listed++]!);
    }
    let placed = 0;
    writeLine(
      grid,
      lines,
      line,
      occupied.map((wasOccupied) => (wasOccupied ? tiles[placed++]! : 0)),
    );
  }
  return gained;
}

/**
 * Takes a move back exactly, under any merge rule: board, score, win and generator.
 *
 * @param game - The game.
 * @param state - The state that the move led to.
 * @param delta - What {@link playWithDelta} gave for that move. With `null` the result is `state`.
 * @throws `invalid-state` for a wrong state or a delta that does not lead to it, `invalid-option` for a wrong game.
 * @example
 * ```ts
 * import { create2048, playWithDelta, undoDelta } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const { state, delta } = playWithDelta(game, game.start(1), 'left');
 * undoDelta(game, state, delta); // => game.start(1)
 * ```
 * @since 0.1.0
 */
export function undoDelta(game: Game2048, state: State2048, delta: MoveDelta | null): State2048 {
  checkMethods('game', game, ['step', 'slide']);
  const rules = game.options;
  const { size } = rules;
  const grid = toGrid(checkState(state).board, size);
  if (delta === null) return state;
  if (!Array.isArray(delta) || typeof delta[0] !== 'string' || !Number.isInteger(delta[1])) {
    refuse('invalid-state', 'delta', 'what playWithDelta returned', delta);
  }
  const [bits, spawnCell, random, ...mergedTiles] = delta as unknown as Fields;

  return within('the delta does not belong to this state', 'invalid-state', () => {
    const nextBit = bitReader(bits);
    const direction = DIRECTIONS[Number(nextBit()) + 2 * Number(nextBit())]!;
    const [won, keepPlaying] = [nextBit(), nextBit()];
    const spawnRow = grid[Math.floor(spawnCell / size.columns)];
    if (spawnRow) spawnRow[spawnCell % size.columns] = 0;
    const gained = unslide(grid, linesOf(size, direction), nextBit, mergedTiles);
    const before = settle(rules, {
      board: toBoard(toGrid(grid, size), state.board),
      score: checkCount('the earlier score', state.score - gained),
      won,
      keepPlaying,
      spawnCount: checkCount('the earlier spawnCount', state.spawnCount - 1),
      random: ownRandom(rules, random),
    });
    // Playing the move again is what keeps a delta taken out of order from giving a wrong board without a word.
    const again = game.play(before, direction);
    if (!sameData([again.board, again.score, again.random], [state.board, state.score, state.random])) {
      throw new TilemergeError('invalid-state', 'its move leads elsewhere. Undo the latest move first');
    }
    return before;
  });
}
