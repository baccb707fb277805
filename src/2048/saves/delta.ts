import { isDerived, refuseDerived, stepOf } from '../../core/contracts/derived';
import { checkPosition } from '../../core/random/draws';
import { checkMethods, refuse, within } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import type { Game2048 } from '../api';
import { cachedFor } from '../game-cache';
import { thaw, toBoard, toGrid, type Grid } from '../rules/board';
import { DIRECTIONS, type Direction } from '../rules/direction';
import { readLine, writeLine, type Line } from '../rules/geometry';
import { slideState, spawnAfter } from '../rules/move';
import { createRuleset, type Ruleset } from '../rules/ruleset';
import { slideGrid, type LineObserver } from '../rules/slide';
import { checkCount, checkState, completeState, type State2048 } from '../rules/state';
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

function rulesetOf(game: Game2048): Ruleset {
  checkMethods('game', game, ['step', 'slide']);
  return cachedFor(game, createRuleset);
}

function createEncoder(bits: boolean[], mergedTiles: number[]): LineObserver {
  return (_, before, { tiles }, destinations) => {
    const movers: number[] = [];
    for (let place = 0; place < before.length; place++) {
      bits.push(before[place] !== 0);
      if (before[place] !== 0) movers.push(before[place]!);
    }
    for (let index = 0; index < movers.length; index++) {
      const merged = index + 1 < movers.length && destinations[index + 1] === destinations[index];
      bits.push(merged);
      if (!merged) continue;
      const [front, back] = [movers[index]!, movers[++index]!];
      const halves = front === back && 2 * back === tiles[destinations[index]!];
      bits.push(halves);
      if (!halves) mergedTiles.push(front, back);
    }
  };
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
  const rules = rulesetOf(game);
  const code = DIRECTIONS.indexOf(direction);
  const bits = [code % 2 === 1, code >= 2, checkState(state).won, state.keepPlaying];
  const mergedTiles: number[] = [];
  const slid = slideState(rules, state, direction, createEncoder(bits, mergedTiles));
  const { state: next, spawn } = slid ? spawnAfter(rules, state, direction, slid) : { state, spawn: null };
  if (isDerived(game) && !sameData(next, stepOf(game, state, direction).state)) {
    refuseDerived('play or step', 'which a delta cannot take back', 'undo with withHistory');
  }
  if (!spawn) return { state: next, delta: null };

  const spawnCell = spawn.row * rules.size.columns + spawn.column;
  const delta: Fields = [packBits(bits), spawnCell, checkPosition(rules.randomSource, state.random), ...mergedTiles];
  return { state: next, delta: Object.freeze(delta) };
}

/** Splits the merged tiles, and puts each tile back in the cell that it came from. No slide changes their order. */
function unslide(grid: Grid, lines: readonly Line[], nextBit: () => boolean, mergedTiles: readonly number[]): void {
  let listed = 0;
  for (const line of lines) {
    const after = readLine(grid, line);
    const occupied = after.map(nextBit);
    const tiles: number[] = [];
    for (const tile of after) {
      if (tile === 0) continue;
      if (!nextBit()) tiles.push(tile);
      else if (nextBit()) tiles.push(tile / 2, tile / 2);
      else tiles.push(mergedTiles[listed++]!, mergedTiles[listed++]!);
    }
    let placed = 0;
    const before = occupied.map((wasOccupied) => (wasOccupied ? tiles[placed++]! : 0));
    writeLine(grid, line, before);
  }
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
  const rules = rulesetOf(game);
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
    unslide(grid, rules.geometry[direction], nextBit, mergedTiles);
    const board = toBoard(toGrid(grid, size), state.board);
    // Playing the move again gives its score, and shows up a delta that is taken out of order.
    const { gained, moved } = slideGrid(rules, grid, direction);
    const before = completeState(rules, {
      board,
      score: checkCount('the earlier score', state.score - gained),
      won,
      keepPlaying,
      spawnCount: checkCount('the earlier spawnCount', state.spawnCount - 1),
      random: checkPosition(rules.randomSource, random),
    });
    const again = moved && !before.over && spawnAfter(rules, before, direction, { board: toBoard(grid), gained }).state;
    if (!again || !sameData(again.random, state.random) || !sameData(thaw(again.board), thaw(state.board))) {
      throw new TilemergeError('invalid-state', 'its move leads elsewhere. Undo the latest move first');
    }
    return before;
  });
}
