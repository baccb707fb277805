// What a network looks at. A tuple is a few neighbouring cells, and has a weight for each way to fill them with tiles.
// Tuples that are mirror images of each other share one table of weights. One more weight goes by the game's stage.
import { emptyGrid, isTileValue } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { bagOf, scoresEvenly, uniformTilesOf } from '../../2048/strategies/shortcuts';
import { checkInteger, refuse } from '../../core/validation/checks';
import { symmetriesOf } from '../../2048/geometry/symmetries';
import { allowsDowngrading } from './downgrading';
import { placementsOf, SHAPES } from './shapes';

export interface Layout {
  /** The tiles that have a level of their own, smallest first. Any other tile counts as the next smaller one. */
  readonly tiles: readonly number[];
  /** For each table, the tuples that share it. A tuple lists cells by their numbers in reading order. */
  readonly tables: readonly (readonly (readonly number[])[])[];
  /** Whether a weight for each stage follows the tables. */
  readonly hasStages: boolean;
  /** Whether the tuples see the largest tiles of a late board made smaller. */
  readonly downgrades: boolean;
}

const LONGEST_TUPLE = 6;
export const MAX_LEVELS = 23;
/** With downgrading, a board seldom shows more levels than a cell of four bits holds. */
const DOWNGRADED_LEVELS = 15;
/** 128 for each doubling, up to the sum of a board that is full of the largest tile. */
const STAGES = 128 * 60;

/** A weight is kept beside what training knows of it, so that one read from memory brings all three. */
export const enum Entry {
  Weight = 0,
  ErrorSum = 1,
  ErrorSizeSum = 2,
  Fields = 3,
}

export const BYTES_PER_WEIGHT = 4 * Entry.Fields;
export const NETWORK_BYTES = { small: 2 ** 26, large: 2 ** 30 };
/** Far more than any layout that is made here. */
const MAX_TUPLES = 1024;

export function tableSize({ tiles }: Layout, [tuple]: Layout['tables'][number]): number {
  return (tiles.length + 1) ** tuple!.length;
}

/** How many weights come before that of the first stage. */
export function startOfStages(layout: Layout): number {
  return layout.tables.reduce((count, table) => count + tableSize(layout, table), 0);
}

export function weightCount(layout: Layout): number {
  return startOfStages(layout) + (layout.hasStages ? STAGES : 0);
}

const asFloat = /* @__PURE__ */ new Float32Array(1);
const bitsOfFloat = /* @__PURE__ */ (() => new Int32Array(asFloat.buffer))();

/** A game's stage is the sum of its tiles to eight binary digits, which the upper half of a float holds. */
export function stageOf(sumOfTiles: number): number {
  asFloat[0] = 1 + sumOfTiles;
  return (bitsOfFloat[0]! - 0x3f800000) >> 16;
}

/**
 * A tuple's place in its table is its cells' levels, read as the digits of one number. Sixteen levels are split into two
 * digits of base 4, and all the low digits come first. Most tiles are small, so the weights in use then lie close
 * together.
 */
export function baseOf({ tiles }: Layout): number {
  return tiles.length === 15 ? 4 : tiles.length + 1;
}

/** For each tuple, how many weights come before its table. */
export function startsOfTuples(layout: Layout): number[] {
  return layout.tables.flatMap((table, index) =>
    table.map(() => startOfStages({ ...layout, tables: layout.tables.slice(0, index) })),
  );
}

/** The symmetries of the board under which the game is known to stay the same. */
function symmetriesOfGame(rules: PlainRules): Int32Array[] {
  const spawnsEvenly = uniformTilesOf(rules, 'uniform') ?? bagOf(rules);
  const isFair = spawnsEvenly && scoresEvenly(rules) && !rules.effectRule;
  return symmetriesOf(rules).slice(0, isFair ? undefined : 1);
}

function tablesOf(
  rules: PlainRules,
  symmetries: readonly Int32Array[],
  shapes: (typeof SHAPES)[number],
): Layout['tables'] {
  const cells = emptyGrid(rules).flat();
  const tuples = shapes
    .flatMap((shape) => placementsOf(shape, rules))
    .map((tuple) => tuple.filter((cell) => cells[cell] === 0));
  const isWithin = (tuple: readonly number[], other: readonly number[]): boolean =>
    tuple.every((cell) => other.includes(cell));
  const tables: number[][][] = [];
  // Longest first, because a tuple within another one adds nothing.
  for (const tuple of tuples.sort((a, b) => b.length - a.length)) {
    if (tuple.length === 0 || tables.some((table) => table.some((other) => isWithin(tuple, other)))) continue;
    tables.push(symmetries.map((sources) => tuple.map((cell) => sources[cell]!)));
  }
  return tables;
}

/** The layout with the longest tuples that fits. */
export function chooseLayout(rules: PlainRules, allTiles: readonly number[], maxBytes: number): Layout {
  const downgrades = allowsDowngrading(rules, allTiles);
  const tiles = allTiles.slice(0, downgrades ? DOWNGRADED_LEVELS : undefined);
  const symmetries = symmetriesOfGame(rules);
  const fits = (layout: Layout): boolean =>
    weightCount(layout) * BYTES_PER_WEIGHT <= maxBytes && layout.tables.flat().length <= MAX_TUPLES;
  const layouts = SHAPES.map((shapes) => ({
    tiles,
    tables: tablesOf(rules, symmetries, shapes),
    hasStages: true,
    downgrades,
  }));
  return layouts.find(fits) ?? layouts.at(-1)!;
}

/** Checks the layout of a saved network. */
export function checkLayout(header: Record<string, unknown>, cellCount: number): Layout {
  const { tiles, tables, hasStages = false, downgrades = false } = header;
  const isListOf = (list: unknown, isItem: (item: never, index: number) => boolean): boolean =>
    Array.isArray(list) && list.length > 0 && (list as never[]).every(isItem);
  const layout = { tiles, tables, hasStages, downgrades } as Layout;
  for (const [name, flag] of Object.entries({ hasStages, downgrades }))
    if (typeof flag !== 'boolean') refuse('invalid-save', name, 'true or false', flag);
  const isTile = (tile: number, index: number): boolean => isTileValue(tile) && tile > (layout.tiles[index - 1] ?? 0);
  if (!isListOf(tiles, isTile) || layout.tiles.length > MAX_LEVELS)
    refuse('invalid-save', 'tiles', `up to ${MAX_LEVELS} rising tiles`, tiles);
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < cellCount;
  const isTable = (table: number[][]): boolean =>
    isListOf(
      table,
      (tuple: number[]) =>
        isListOf(tuple, isCell) && tuple.length === table[0]!.length && tuple.length <= LONGEST_TUPLE,
    );
  if (!isListOf(tables, isTable)) refuse('invalid-save', 'tables', 'lists of equally long tuples of cells', tables);
  checkInteger('the number of tuples', layout.tables.flat().length, 1, MAX_TUPLES);
  checkInteger('the number of weights', weightCount(layout), 1, Math.floor(NETWORK_BYTES.large / BYTES_PER_WEIGHT));
  return layout;
}
