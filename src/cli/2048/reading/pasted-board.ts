// Makes a game and its state from the text of a board, and refuses a board that the rules cannot reach.
import { plainRulesOf } from '../../../2048/game-cache';
import { CUBE, HEXAGON } from '../../../2048/geometry/shapes';
import {
  create2048,
  presets,
  WALL,
  type BagMemory,
  type BagOptions,
  type Board,
  type Geometry,
  type Options2048,
  type Size,
  type State2048,
} from '../../../2048/index';
import { checkGrid, readGrid, type Reading } from '../../../2048/notation/grid';
import { cellsWhere, type Grid } from '../../../2048/rules/board';
import { reachableTiles } from '../../../ai/boards/tile-levels';
import type { Seed } from '../../../core/index';
import { sameData } from '../../../core/validation/json';
import { own } from '../../../core/validation/own';
import { at, Failure, reasonFor, refuse } from '../../failure';
import type { Source } from '../../files/input';
import { oneOf, type Options } from '../../options';
import { notationOf, type Notation } from './board-sources';
import { withHexagonWalls } from './drawn-hexagon';
import { askedGame, askedGeometry, parseWalls, type Game, type RuleOptions } from '../setup';

export const BOARD_OPTIONS = { exponents: 'boolean', next: 'string' } as const;

type BoardOptions = RuleOptions & Options<typeof BOARD_OPTIONS>;

export interface PastedBoard {
  readonly game: Game;
  readonly board: Board;
  /** What the next tile may be, if the rules show it and the user has said. */
  readonly next: readonly number[] | undefined;
}

/** The full bag, if the game draws its tiles from one. */
export function bagOf({ options: { spawnPolicy } }: Game): BagOptions['tiles'] | undefined {
  return (spawnPolicy.parameters as Partial<BagOptions> | undefined)?.tiles;
}

/** A board does not show what is left in the bag, so the next tile is taken as the first of a full one. */
export function startAt({ game, board, next }: PastedBoard, seed?: Seed): State2048 {
  const state = game.fromBoard(board, { seed });
  if (!next) return state;
  const bag = { ...bagOf(game) };
  if (next[0]! in bag) bag[next[0]!]!--;
  return own({ ...state, memory: { bag, next } satisfies BagMemory });
}

function tilesOf(preset: Options2048): Set<number> {
  const game = create2048(preset);
  const spawned = bagOf(game) ?? (game.options.spawnPolicy.parameters as { weights: object }).weights;
  return new Set([0, WALL, ...reachableTiles(plainRulesOf(game), Object.keys(spawned).map(Number))]);
}

function readsAsExponents(text: string, { size }: Notation): boolean {
  try {
    checkGrid(readGrid(text, true, size).grid, text);
    return true;
  } catch {
    return false;
  }
}

const USUAL_SIDE = 4;
const OFFER = 'If the cells are exponents, where 3 is the tile 8, pass --exponents';

/** A spreadsheet often exports blank rows or columns beside a board, and they look just like empty cells. */
function isPaddedSquare(board: Board, text: string): boolean {
  const [rows, columns] = [board.length, board[0]!.length];
  const side = Math.min(rows, columns);
  const writesEmptyCells = /(?<![^\s,;|"[/])(?:[0._-]|null|None)(?![^\s,;|"\]/])/.test(text);
  if (rows === columns || side < USUAL_SIDE || writesEmptyCells || !/[\t,;]/.test(text)) return false;
  const used =
    rows > columns
      ? board.map((cells) => cells.some(Boolean))
      : board[0]!.map((_, column) => board.some((cells) => cells[column]));
  return used.lastIndexOf(true) - used.indexOf(true) < side;
}

function checkMargins({ grid, mayHaveMargin }: Reading, text: string): void {
  if (!mayHaveMargin && !isPaddedSquare(grid, text)) return;
  throw new Failure(
    `the board is ambiguous: the blank cells at its edge may be only a margin. Take them out, or pass --size ${grid.length}x${grid[0]!.length}`,
  );
}

/** Game logs and data sets hold a board on each line, and only `--size` tells that from one wide board. */
function checkLineLength({ grid, layout, mayBeBoardPerLine }: Reading, text: string): void {
  if (!mayBeBoardPerLine) return;
  const [rows, columns] = [grid.length, grid[0]!.length];
  const hasEmptyRow = grid.some((cells) => !cells.some(Boolean));
  const side = Math.sqrt(columns);
  const looksDrawn = layout === 'lists' || hasEmptyRow || /\s\.\s/.test(text);
  if (rows === columns && (looksDrawn || !Number.isInteger(side))) return;
  const perLine = Number.isInteger(side) ? `--size ${side}` : 'the --size that its cells fill';
  throw new Failure(
    `the text is ambiguous: a line of ${columns} cells may be a row or a board. Pass ${perLine} for a board a line, or --size ${rows}x${columns} for one board`,
  );
}

/** Whether the first line has the cells of a usual board. It explains a single line, and more lines than a board has. */
function startsWithWholeBoard(text: string): boolean {
  const [line = ''] = /[^\r\n]*\d[^\r\n]*/.exec(text.slice(0, 1000)) ?? [];
  return !line.includes('/') && line.match(/[\d.]+/g)?.length === USUAL_SIDE ** 2;
}

function readBoard(text: string, notation: Notation, walls: string | undefined): Board {
  const { exponents, size, shape } = notation;
  let grid: Grid;
  try {
    const reading = readGrid(text, exponents, size);
    // Only a few sizes are those of a cube or a hexagon, which leaves no doubt.
    if (!size && shape !== CUBE && shape !== HEXAGON && reading.grid.length > 1) {
      checkLineLength(reading, text);
      checkMargins(reading, text);
    }
    grid = checkGrid(reading.grid, text);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (shape !== HEXAGON && withHexagonWalls(text) !== text)
      throw new Failure(`${reasonFor(error)}. If the board is a hexagon, pass --geometry hexagon`);
    if (!exponents && readsAsExponents(text, notation)) throw new Failure(`${reasonFor(error)}. ${OFFER}`);
    throw !size && startsWithWholeBoard(text)
      ? new Failure(`${reasonFor(error)}. If a line holds a whole board, pass --size ${USUAL_SIDE}`)
      : error;
  }
  if (size && (size.rows !== grid.length || size.columns !== grid[0]!.length)) {
    throw new Failure(`the board is ${grid.length}x${grid[0]!.length}, which --size contradicts`);
  }
  for (const { row, column } of walls === undefined ? [] : parseWalls(walls)) {
    if ((grid[row]?.[column] ?? 1) > 0) refuse('--walls', 'empty cells of the board', `${row},${column}`);
    grid[row]![column] = WALL;
  }
  return grid;
}

function geometryFor(options: RuleOptions, { rows, columns }: Size): Geometry<string> | undefined {
  const geometry = askedGeometry(options, { rows, columns });
  if (!geometry || sameData(geometry.size, { rows, columns })) return geometry;
  const usual = `${geometry.size.rows}x${geometry.size.columns}`;
  throw new Failure(
    `the board is ${rows}x${columns}, which --geometry contradicts: the nearest board that it has is ${usual}`,
  );
}

/** From `--next`, or from the line that `play` prints. */
function readNext(game: Game, text: string, option: string | undefined): number[] | undefined {
  const bag = bagOf(game);
  if (!bag && option !== undefined)
    throw new Failure('--next needs rules that show the next tile: pass --preset threes');
  const [caption, another] = text.matchAll(/\bNext(?: tile)?:[ \t,;"]*(\d+(?:(?: or |[ ,/] ?)\d+){0,9})/gi);
  const given = option ?? caption?.[1];
  if (!bag || given === undefined) return undefined;
  if (another && option === undefined)
    throw new Failure('the next tile is given twice: put a blank line between boards');
  const next = given
    .trim()
    .split(/(?:[\s,/]|or)+/)
    .map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
  if (game.options.spawnPolicy.isMemory!({ bag, next }) && new Set(next).size === next.length) return next;
  return refuse(
    option === undefined ? 'the next tile' : '--next',
    '1, 2 or 3, or up to three bonus tiles such as "6 12 24"',
    given,
  );
}

/** Gives a function that reads boards. Neighbours of one shape share their game, and with it the player's tables. */
export function boardReader(options: BoardOptions): (source: Source) => PastedBoard {
  const preset = oneOf('--preset', options.preset ?? 'classic', presets);
  const tiles = tilesOf(preset);
  const notation = notationOf(options);
  let last: { key: string; game: Game } | undefined;

  function checkTiles(board: Board, text: string): void {
    const values = [...new Set(board.flat())];
    const strays = values.filter((tile) => !tiles.has(tile));
    if (strays.length === 0) return;
    const fitting = Object.entries(presets).filter(([, other]) => values.every(Set.prototype.has, tilesOf(other)));
    const name = Object.entries(presets).find(([, other]) => other === preset)![0];
    const advice = [
      `the ${name} rules cannot make a ${strays.slice(0, 3).join(' or a ')}`,
      !options.exponents && readsAsExponents(text, notation) && OFFER,
      options.exponents && 'With --exponents, every tile is a power of two',
      fitting.length > 0 && `The tiles fit --preset ${fitting.map(([other]) => other).join(' or ')}`,
    ];
    throw new Failure(advice.filter(Boolean).join('. '));
  }

  function read(text: string): PastedBoard {
    const board = readBoard(text, notation, options.walls);
    checkTiles(board, text);
    const shape = {
      size: { rows: board.length, columns: board[0]!.length },
      walls: cellsWhere(board, (tile) => tile === WALL),
    };
    const key = JSON.stringify(shape);
    if (last?.key !== key)
      last = { key, game: askedGame(options, { ...shape, geometry: geometryFor(options, shape.size) }) };
    return { game: last.game, board, next: readNext(last.game, text, options.next) };
  }

  return ({ text, name }) => at(name, () => read(text));
}
