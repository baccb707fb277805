// `play` on 4×4 through a cache of rows. Whatever does not fit, a wrong board included, goes to the plain path.
import { checkPosition, Draws } from '../../core/random/draws';
import { reaches, toBoard, type Board } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import { spawnAfter } from '../rules/move';
import type { Ruleset } from '../rules/ruleset';
import { addExactly } from '../rules/slide';
import { checkState, stopsAtWin, type State2048 } from '../rules/state';
import { drawTile } from '../strategies/weights';
import { columnOf, countBits, emptyCellsOf, findBit, ROW_MASK, withTileAt } from './packed-row';
import { MAY_MOVE, MOVES, NO_FIT, RowCache } from './row-cache';
import type { Shortcuts } from './shortcuts';

type Play = (state: State2048, direction: Direction) => State2048;

/** A board as its four packed rows, from `a` on top to `d`, with their slots. They mean something only in one cache. */
type Rows = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'slotA' | 'slotB' | 'slotC' | 'slotD', number>>;

/** Equal rows get slots of their own: `structuredClone` would keep one array as one, and an edit would change both. */
function rowsOf(cache: RowCache, a: number, b: number, c: number, d: number): Rows {
  const slotA = cache.slotOf(a, 0);
  const slotB = cache.slotOf(b, +(b === a));
  const slotC = cache.slotOf(c, +(c === a) + +(c === b));
  const slotD = cache.slotOf(d, +(d === a) + +(d === b) + +(d === c));
  return { a, b, c, d, slotA, slotB, slotC, slotD };
}

function pack(cache: RowCache, board: Board): Rows | undefined {
  if (board.length !== 4) return undefined;
  const a = cache.packRow(board[0]);
  const b = cache.packRow(board[1]);
  const c = cache.packRow(board[2]);
  const d = cache.packRow(board[3]);
  return (a | b | c | d) < 0 ? undefined : rowsOf(cache, a, b, c, d);
}

function unpack(cache: RowCache, { a, b, c, d, slotA, slotB, slotC, slotD }: Rows, before: Board): Board {
  if (!cache.sharesRows)
    return toBoard([cache.unpackRow(a), cache.unpackRow(b), cache.unpackRow(c), cache.unpackRow(d)], before);
  return Object.freeze([cache.tilesAt(slotA), cache.tilesAt(slotB), cache.tilesAt(slotC), cache.tilesAt(slotD)]);
}

function rowMobility(cache: RowCache, { slotA, slotB, slotC, slotD }: Rows): number {
  return cache.mobilityAt(slotA) | cache.mobilityAt(slotB) | cache.mobilityAt(slotC) | cache.mobilityAt(slotD);
}

function columnMobility(cache: RowCache, { a, b, c, d }: Rows): number {
  let mobility = 0;
  for (let cell = 0; cell < 4; cell++) mobility |= cache.mobilityAt(cache.slotOf(columnOf(a, b, c, d, cell), 0));
  return mobility;
}

export function createFastPlay(rules: Ruleset, { uniformTiles }: Shortcuts, plainPlay: Play): Play {
  const { randomSource, target } = rules;
  let cache = new RowCache(rules);
  /** The last state made here. The next move usually starts from it, which saves checking and packing it. */
  let latest: State2048 | undefined;
  let latestRows: Rows;
  /** Stands at the position of `latest`, which saves setting a generator up again. */
  let latestDraws: Draws;

  function spawn(state: State2048, a: number, b: number, c: number, d: number, gained: number): State2048 | undefined {
    const trusted = state === latest;
    const draws = trusted ? latestDraws : new Draws(randomSource, checkPosition(randomSource, state.random));
    latest = undefined; // Should this move fail or hand over, its draws are spent.
    const empty = emptyCellsOf(a) | (emptyCellsOf(b) << 4) | (emptyCellsOf(c) << 8) | (emptyCellsOf(d) << 12);
    const cell = findBit(empty, draws.integer(countBits(empty)));
    const value = drawTile(uniformTiles!, draws);
    const tile = cache.packTile(value);
    if (tile === NO_FIT) return undefined;
    const rows = rowsOf(
      cache,
      withTileAt(a, 0, cell, tile),
      withTileAt(b, 1, cell, tile),
      withTileAt(c, 2, cell, tile),
      withTileAt(d, 3, cell, tile),
    );

    let mobility = rowMobility(cache, rows);
    if (!(mobility & MOVES)) mobility |= columnMobility(cache, rows);
    if (mobility === MAY_MOVE) return undefined;
    const board = unpack(cache, rows, state.board);
    // In a state made here, only a tile of this very move can be the first to reach the target.
    const won = state.won || ((!trusted || gained >= target || value >= target) && reaches(board, target));
    const keepPlaying = won && state.keepPlaying;
    const next = Object.freeze({
      board,
      score: addExactly('the score', state.score, gained),
      won,
      over: stopsAtWin(rules, won, keepPlaying) || mobility === 0,
      keepPlaying,
      spawnCount: addExactly('spawnCount', state.spawnCount, 1),
      random: draws.position(),
    });
    latest = next;
    latestRows = rows;
    latestDraws = draws;
    return next;
  }

  function move(state: State2048, rows: Rows, direction: Direction): State2048 | undefined {
    const { a, b, c, d } = rows;
    checkDirection(direction);
    if (state.over) return state;

    const vertical = direction === 'up' || direction === 'down';
    const toLast = direction === 'down' || direction === 'right' ? 1 : 0;
    const first = cache.slideAt(vertical ? cache.slotOf(columnOf(a, b, c, d, 0), 0) : rows.slotA, toLast);
    const second = cache.slideAt(vertical ? cache.slotOf(columnOf(a, b, c, d, 1), 0) : rows.slotB, toLast);
    const third = cache.slideAt(vertical ? cache.slotOf(columnOf(a, b, c, d, 2), 0) : rows.slotC, toLast);
    const fourth = cache.slideAt(vertical ? cache.slotOf(columnOf(a, b, c, d, 3), 0) : rows.slotD, toLast);
    if ((first | second | third | fourth) < 0) return undefined;
    const e = vertical ? columnOf(first, second, third, fourth, 0) : first & ROW_MASK;
    const f = vertical ? columnOf(first, second, third, fourth, 1) : second & ROW_MASK;
    const g = vertical ? columnOf(first, second, third, fourth, 2) : third & ROW_MASK;
    const h = vertical ? columnOf(first, second, third, fourth, 3) : fourth & ROW_MASK;
    if (((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)) === 0) return state;

    const gained = cache.gainOf(first) + cache.gainOf(second) + cache.gainOf(third) + cache.gainOf(fourth);
    if (uniformTiles) return spawn(state, e, f, g, h, gained);
    return spawnAfter(rules, state, direction, { board: unpack(cache, rowsOf(cache, e, f, g, h), state.board), gained })
      .state;
  }

  return (state, direction) => {
    if (cache.isFull) {
      latest = undefined;
      cache = new RowCache(rules);
    }
    const rows = latest !== undefined && state === latest ? latestRows : pack(cache, checkState(state).board);
    return (rows && move(state, rows, direction)) ?? plainPlay(state, direction);
  };
}
