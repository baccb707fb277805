// `play` on 4×4 through a cache of rows. Whatever does not fit goes to the plain path.
import { checkPosition, Draws } from '../../core/random/draws';
import { sameData } from '../../core/validation/json';
import { reaches, thaw, toBoard, toGrid, type Board, type Grid } from '../rules/board';
import { checkDirection, isVertical, type Direction } from '../rules/direction';
import { readLine } from '../rules/geometry';
import { spawnAfter } from '../rules/move';
import type { Ruleset } from '../rules/ruleset';
import { addExactly, isStuck } from '../rules/slide';
import { checkState, freezeState, type State2048 } from '../rules/state';
import { drawTile } from '../strategies/weights';
import { countBits, emptyCellsOf, findBit, Row, transpose } from './packed-row';
import { RowCache, Slot } from './row-cache';
import type { Shortcuts } from './shortcuts';

type Play = (state: State2048, direction: Direction) => State2048;

/** Frozen rows take most of the memory, so a game that has met fewer rows than this keeps none. */
const SLOTS_BEFORE_SHARING = 600;

export function createFastPlay(rules: Ruleset, { uniformTiles }: Shortcuts, plainPlay: Play): Play {
  const { randomSource, target, scoreRule } = rules;
  let cache = new RowCache(rules);
  /** The board that is being worked on, as packed rows or columns. */
  const lines = new Int32Array(4);
  /** The state that `lines` holds. The next move usually starts from it, which saves checking and packing it. */
  let latest: State2048 | undefined;
  /** Stands at the position of `latest`, which saves setting a generator up again. */
  let draws: Draws;
  /** Whether a row of the last board that was unpacked is known to move. */
  let rowMoves = 0;

  function unpack(before: Board): Board {
    const { shared } = cache;
    const isSharing = shared.length > SLOTS_BEFORE_SHARING;
    const board: (readonly number[])[] = [shared, shared, shared, shared] as never;
    rowMoves = 0;
    for (let index = 0; index < 4; index++) {
      const row = lines[index]!;
      // Equal rows get slots of their own: `structuredClone` would keep one array as one, and an edit would change both.
      let key = row;
      for (let above = 0; above < index; above++) key += +(lines[above] === row) << Row.Bits;
      const slot = cache.slotOf(key);
      rowMoves |= cache.slots[Slot.Fields * slot + Slot.Moves]!;
      board[index] = isSharing ? (shared[slot] ??= Object.freeze(cache.unpack(row))) : cache.unpack(row);
    }
    return isSharing ? Object.freeze(board) : toBoard(board as Grid, before);
  }

  function columnMoves(): boolean {
    const columns = lines.slice();
    transpose(columns);
    return columns.some((column) => {
      const slot = cache.slotOf(column);
      return cache.slots[Slot.Fields * slot + Slot.Moves];
    });
  }

  function spawn(state: State2048, gained: number, isLatest: boolean): State2048 | undefined {
    if (!isLatest) draws = new Draws(randomSource, checkPosition(randomSource, state.random));
    let empty = 0;
    for (let index = 0; index < 4; index++) empty |= emptyCellsOf(lines[index]!) << (4 * index);
    const cell = findBit(empty, draws.integer(countBits(empty)));
    const value = drawTile(uniformTiles!, draws);
    if ((lines[cell >> 2]! |= cache.codeOf(cache.values, value, 32) << (5 * (cell & 3))) < 0) return undefined;
    const board = unpack(state.board);
    const parts = {
      board,
      score: addExactly('the score', state.score, gained),
      // In a state made here, only a tile of this very move can be the first to reach the target.
      won: state.won || ((!isLatest || gained >= target || value >= target) && reaches(board, target)),
      keepPlaying: state.keepPlaying,
      spawnCount: addExactly('spawnCount', state.spawnCount, 1),
      random: draws.position(),
    };
    return (latest = freezeState(rules, parts, !rowMoves && !columnMoves() && isStuck(rules, thaw(board))));
  }

  function move(state: State2048, direction: Direction): State2048 | undefined {
    const isLatest = latest !== undefined && state === latest && !cache.isFull;
    latest = undefined;
    if (!isLatest) {
      if (cache.isFull) cache = new RowCache(rules);
      lines.set(toGrid(checkState(state).board, rules).map((tiles) => cache.pack(tiles)));
    }
    const vertical = isVertical(checkDirection(direction));
    if (state.over) return state;
    if (cache.isFull) return undefined;

    const field = Slot.Slides + +(direction === 'down' || direction === 'right');
    let gained = 0;
    let changedCells = 0; // Four bits for each line.
    if (vertical) transpose(lines);
    for (let index = 0; index < 4; index++) {
      const line = lines[index]!;
      const slot = cache.slotOf(line);
      const slide = cache.slots[Slot.Fields * slot + field]!;
      if (slide < 0) return undefined;
      lines[index] = slide & Row.Mask;
      gained += cache.gains[slide >> Row.Bits]!;
      changedCells |= (slide ^ line) & Row.Mask;
    }
    if (vertical) transpose(lines);
    if (changedCells === 0) return isLatest ? (latest = state) : state;
    if (uniformTiles && !scoreRule) return spawn(state, gained, isLatest);
    const board = unpack(state.board);
    const [before, after] = [thaw(state.board), thaw(board)];
    const movedLines = rules.geometry[direction].filter(
      (line) => !sameData(readLine(before, line), readLine(after, line)),
    );
    return spawnAfter(rules, state, direction, { board, gained, movedLines }).state;
  }

  return (state, direction) => move(state, direction) ?? plainPlay(state, direction);
}
