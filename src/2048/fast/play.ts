// `play` on 4×4 through a cache of rows. Whatever does not fit goes to the plain path.
import { checkPosition, Draws } from '../../core/random/draws';
import { reaches, thaw, toBoard, toGrid, type Board, type Grid } from '../rules/board';
import { checkDirection, isVertical, type Direction } from '../rules/direction';
import { spawnAfter } from '../rules/move';
import type { Ruleset } from '../rules/ruleset';
import { addExactly, isStuck } from '../rules/slide';
import { checkState, stopsAtWin, type State2048 } from '../rules/state';
import { drawTile } from '../strategies/weights';
import { Row, transpose } from './packed-row';
import { codeOf, createRowCache, packRow, Slot, slotOf, unpackRow, type RowCache } from './row-cache';
import type { Shortcuts } from './shortcuts';

type Play = (state: State2048, direction: Direction) => State2048;

const enum Boards {
  Unshared = 500,
}

export function createFastPlay(rules: Ruleset, { uniform }: Shortcuts, plainPlay: Play): Play {
  const { randomSource, target, scoreRule } = rules;
  const spawnsPacked = uniform && !scoreRule;
  // Walls cut rows and columns into shorter lines, and the cache does not say which of those moved.
  if (rules.walls && !spawnsPacked) return plainPlay;
  let cache: RowCache;
  /** The board that is being worked on, as packed rows or columns. */
  const lines = new Int32Array(4);
  /** The bits that the last slide changed in each line. */
  const changes = new Int32Array(4);
  /** The board's empty cells, numbered in reading order. */
  const gaps = new Int32Array(16);
  /** The state that `lines` holds. The next move usually starts from it, which saves checking and packing it. */
  let latest: State2048 | undefined;
  /** Stands at the position of `latest`, which saves setting a generator up again. */
  let draws: Draws;
  /** Above 0 if a line that `unpack` last saw moves, 0 if none does, and below 0 if only the plain path can tell. */
  let movement = 0;
  let boards = 0;

  function unpack(before: Board): Board {
    const { slots } = cache;
    // Shared rows take most of a cache's memory, so a game that has hardly been played keeps none.
    const shared = ++boards > Boards.Unshared && (cache.shared ??= new Array(slots.length / Slot.Fields));
    const board = new Array<readonly number[]>(4);
    let changed = 0;
    for (let index = 0; index < 4; index++) {
      const row = lines[index]!;
      // Equal rows get slots of their own: `structuredClone` would keep one array as one, and an edit would change both.
      let key = row;
      for (let above = 0; above < index; above++) key += +(lines[above] === row) << Row.Bits;
      const slot = slotOf(cache, key);
      const start = Slot.Fields * slot + Slot.Slides;
      changed |= (slots[start]! ^ row) | (slots[start + 1]! ^ row);
      board[index] = shared ? (shared[slot] ??= Object.freeze(unpackRow(cache, row))) : unpackRow(cache, row);
    }
    movement = changed;
    return shared ? Object.freeze(board) : toBoard(board as Grid, before);
  }

  /** For the board that `unpack` last made. */
  function isStuckBoard(board: Board): boolean {
    if (movement === 0) {
      transpose(lines);
      unpack(board);
      transpose(lines);
    }
    return movement < 0 ? isStuck(rules, thaw(board)) : movement === 0;
  }

  function spawn(state: State2048, gained: number, isLatest: boolean): State2048 | undefined {
    if (!isLatest) draws = new Draws(randomSource, checkPosition(randomSource, state.random));
    let count = 0;
    for (let cell = 0; cell < 16; cell += 4) {
      // Every cell is written down, and only an empty one is kept. A branch here would often be guessed wrong.
      const row = lines[cell >> 2]!;
      gaps[count] = cell;
      gaps[(count += +!(row & 31))] = cell + 1;
      gaps[(count += +!((row >> 5) & 31))] = cell + 2;
      gaps[(count += +!((row >> 10) & 31))] = cell + 3;
      count += +!((row >> 15) & 31);
    }
    const cell = gaps[draws.integer(count)]!;
    const value = drawTile(uniform!, draws);
    if ((lines[cell >> 2]! |= codeOf(cache, value) << (5 * (cell & 3))) < 0) return undefined;
    const board = unpack(state.board);
    // In a state made here, only a tile of this very move can be the first to reach the target.
    const won = state.won || ((!isLatest || gained >= target || value >= target) && reaches(thaw(board), target));
    const keepPlaying = won && state.keepPlaying;
    return (latest = Object.freeze({
      board,
      score: addExactly('the score', state.score, gained),
      won,
      over: isStuckBoard(board) || stopsAtWin(rules, won, keepPlaying),
      keepPlaying,
      spawnCount: addExactly('spawnCount', state.spawnCount, 1),
      random: draws.position(),
    }));
  }

  function move(state: State2048, direction: Direction): State2048 | undefined {
    const isLatest = latest !== undefined && state === latest && !cache.isFull;
    latest = undefined;
    if (!isLatest) {
      if (!cache || cache.isFull) cache = createRowCache(rules, cache?.count);
      lines.set(toGrid(checkState(state).board, rules).map((tiles) => packRow(cache, tiles)));
    }
    const vertical = isVertical(checkDirection(direction));
    if (state.over) return state;
    if (cache.isFull) return undefined;

    const toLast = +(direction === 'down' || direction === 'right');
    const { slots } = cache;
    let gained = 0;
    let changed = 0;
    if (vertical) transpose(lines);
    for (let index = 0; index < 4; index++) {
      const line = lines[index]!;
      const start = Slot.Fields * slotOf(cache, line) + toLast;
      changed |= changes[index] = line ^ (lines[index] = slots[start + Slot.Slides]!);
      gained += slots[start + Slot.Gains]!;
    }
    if (changed < 0) return undefined;
    if (vertical) transpose(lines);
    if (changed === 0) return isLatest ? (latest = state) : state;
    if (spawnsPacked) return spawn(state, gained, isLatest);
    const movedLines = rules.geometry[direction].filter((_, index) => changes[index]);
    return spawnAfter(rules, state, direction, { board: unpack(state.board), gained, movedLines }).state;
  }

  return (state, direction) => move(state, direction) ?? plainPlay(state, direction);
}
