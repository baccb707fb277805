// `play` on 4×4 through a table of rows. Whatever does not fit, a wrong board included, goes to the plain path.
import { Draws } from '../../core/random/source';
import type { Rules2048 } from '../options';
import { reaches, type Board } from '../rules/board';
import { checkDirection, type Direction } from '../rules/direction';
import { ownRandom, play, spawnAfter } from '../rules/move';
import { addScore, isStuck } from '../rules/slide';
import { checkState, stopsAtWin, type State2048 } from '../rules/state';
import { drawTile, uniformTiles } from '../strategies/spawn-policies';
import { columnOf, countBits, emptyCellsOf, findBit, ROW_MASK, withTileAt } from './packed-row';
import { NO_FIT, RowTable } from './row-cache';

/** A state with its four packed rows, which mean something only in their table. */
interface Packed {
  readonly state: State2048;
  readonly table: RowTable;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
}

function pack(state: State2048, table: RowTable): Packed | undefined {
  const { board } = checkState(state);
  if (board.length !== 4) return undefined;
  const [a, b, c, d] = [
    table.packRow(board[0]),
    table.packRow(board[1]),
    table.packRow(board[2]),
    table.packRow(board[3]),
  ];
  return (a | b | c | d) < 0 ? undefined : { state, table, a, b, c, d };
}

function unpack(table: RowTable, a: number, b: number, c: number, d: number): Board {
  // Equal rows get arrays of their own: `structuredClone` would keep one array as one, and an edit would change both.
  return Object.freeze([
    table.unpackRow(a, 0),
    table.unpackRow(b, +(b === a)),
    table.unpackRow(c, +(c === a) + +(c === b)),
    table.unpackRow(d, +(d === a) + +(d === b) + +(d === c)),
  ]);
}

/** Whether a full board has no move, if the table knows all its rows and columns well enough. */
function knownStuck(table: RowTable, a: number, b: number, c: number, d: number): boolean | undefined {
  const rows = [a, b, c, d];
  let stuck: true | undefined = true;
  for (let line = 0; line < 8; line++) {
    const merges = table.merges(line < 4 ? rows[line]! : columnOf(a, b, c, d, line - 4));
    if (merges) return false;
    if (merges === undefined) stuck = undefined;
  }
  return stuck;
}

export function createFastPlay(rules: Rules2048): (state: State2048, direction: Direction) => State2048 {
  const { mergeRule, randomSource, target } = rules;
  const spawnTiles = uniformTiles(rules.spawnPolicy);
  let currentTable = new RowTable(mergeRule);
  /** The last state made here. The next move usually starts from it, which saves checking and packing it. */
  let latest: Packed | undefined;
  /** Stands at the position of `latest`, which saves setting a generator up again. */
  let latestDraws: Draws;

  function spawn(from: Packed, a: number, b: number, c: number, d: number, gained: number): State2048 | undefined {
    const { state, table } = from;
    const trusted = from === latest;
    const draws = trusted ? latestDraws : new Draws(randomSource, ownRandom(rules, state.random));
    latest = undefined; // Should this move fail or hand over, its draws are spent.
    const empty = emptyCellsOf(a) | (emptyCellsOf(b) << 4) | (emptyCellsOf(c) << 8) | (emptyCellsOf(d) << 12);
    const emptyCount = countBits(empty);
    const cell = findBit(empty, draws.integer(emptyCount));
    const value = drawTile(spawnTiles!, draws);
    const tile = table.packTile(value);
    if (tile === NO_FIT) return undefined;
    a = withTileAt(a, 0, cell, tile);
    b = withTileAt(b, 1, cell, tile);
    c = withTileAt(c, 2, cell, tile);
    d = withTileAt(d, 3, cell, tile);

    const board = unpack(table, a, b, c, d);
    // In a state made here, only a tile of this very move can be the first to reach the target.
    const won = state.won || ((!trusted || gained >= target || value >= target) && reaches(board, target));
    const keepPlaying = won && state.keepPlaying;
    // With a tile and a gap on the board, some direction moves.
    const stuck = emptyCount === 1 && (knownStuck(table, a, b, c, d) ?? isStuck(board, mergeRule));
    const next = Object.freeze({
      board,
      score: addScore(state.score, gained),
      won,
      over: stopsAtWin(rules, won, keepPlaying) || stuck,
      keepPlaying,
      spawnCount: state.spawnCount + 1,
      random: draws.position(),
    });
    latest = { state: next, table, a, b, c, d };
    latestDraws = draws;
    return next;
  }

  function move(from: Packed, direction: Direction): State2048 | undefined {
    const { state, table, a, b, c, d } = from;
    checkDirection(direction);
    if (state.over) return state;

    const vertical = direction === 'up' || direction === 'down';
    const toLast = direction === 'down' || direction === 'right' ? 1 : 0;
    const first = table.slide(vertical ? columnOf(a, b, c, d, 0) : a, toLast);
    const second = table.slide(vertical ? columnOf(a, b, c, d, 1) : b, toLast);
    const third = table.slide(vertical ? columnOf(a, b, c, d, 2) : c, toLast);
    const fourth = table.slide(vertical ? columnOf(a, b, c, d, 3) : d, toLast);
    if ((first | second | third | fourth) < 0) return undefined;
    const e = vertical ? columnOf(first, second, third, fourth, 0) : first & ROW_MASK;
    const f = vertical ? columnOf(first, second, third, fourth, 1) : second & ROW_MASK;
    const g = vertical ? columnOf(first, second, third, fourth, 2) : third & ROW_MASK;
    const h = vertical ? columnOf(first, second, third, fourth, 3) : fourth & ROW_MASK;
    if (((a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)) === 0) return state;

    const gained = table.gainOf(first) + table.gainOf(second) + table.gainOf(third) + table.gainOf(fourth);
    if (spawnTiles) return spawn(from, e, f, g, h, gained);
    return spawnAfter(rules, state, direction, { board: unpack(table, e, f, g, h), gained }).state;
  }

  return (state, direction) => {
    if (currentTable.full) [currentTable, latest] = [new RowTable(mergeRule), undefined];
    const from = latest !== undefined && latest.state === state ? latest : pack(state, currentTable);
    return (from && move(from, direction)) ?? play(rules, state, direction);
  };
}
