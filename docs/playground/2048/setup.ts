// The rules that the page offers, and the game that each choice gives.
import {
  create2048,
  presets,
  withPowerUps,
  type Cell,
  type Direction,
  type Game2048,
  type PowerUp,
  type PowerUps,
  type Size,
  type State2048,
} from 'tilemerge/2048';
import { oneOf, quote, readFlag, readSeed } from '../keeping/links';
import { GOLDEN_RATIO } from './board';

export type Move = Direction | PowerUp;
export type State = State2048 & { readonly powerUps?: PowerUps };
/** A game with or without power-ups. Its state tells which. */
export type Game = Game2048<State, Move>;

/**
 * `growth` and `smallest` choose the tiles' colours. Fewer cells than `cellsForTarget` leave no room, or next to none,
 * for the tiles that lead up to the target.
 */
export const PRESETS = {
  classic: {
    name: 'Classic',
    cellsForTarget: 12,
    growth: 2,
    smallest: 2,
    rules: 'Every tile slides as far as it can, and equal tiles merge.',
  },
  fibonacci: {
    name: 'Fibonacci',
    cellsForTarget: 12,
    growth: GOLDEN_RATIO,
    smallest: 1,
    rules: 'Every tile slides as far as it can. Neighbours in the sequence 1, 1, 2, 3, 5, 8, … merge.',
  },
  capped: {
    name: 'Capped',
    cellsForTarget: 12,
    growth: 2,
    smallest: 2,
    rules: 'Every tile slides as far as it can, and equal tiles merge until they reach 4096.',
  },
  threes: {
    name: 'Threes',
    cellsForTarget: 14,
    growth: 2,
    smallest: 1,
    rules:
      'Tiles move one cell at a time. A 1 and a 2 make a 3, and from 3 up equal tiles merge. The next tile is shown above the board.',
  },
  triples: {
    name: 'Triples',
    cellsForTarget: 14,
    growth: 3,
    smallest: 3,
    rules: 'Every tile slides as far as it can, and three equal tiles in a row merge into one.',
  },
};

const WALLS = {
  none: (): Cell[] => [],
  middle: ({ rows, columns }: Size): Cell[] => [{ row: (rows - 1) >> 1, column: (columns - 1) >> 1 }],
  corners({ rows, columns }: Size): Cell[] {
    if (Math.min(rows, columns) < 3) throw new Error('walls in the corners need at least 3 cells a side');
    return [0, rows - 1].flatMap((row) => [0, columns - 1].map((column) => ({ row, column })));
  },
};

export const POWER_UPS: PowerUps = { remove: 2, swap: 2 };
const MAX_SIDE = 8;
/** Threes starts with 9 of its 16 cells filled, and a smaller board with no larger a share. */
const MOST_FILLED = 9 / 16;

export interface Setup {
  readonly preset: keyof typeof PRESETS;
  readonly size: Size;
  readonly walls: keyof typeof WALLS;
  readonly powerups: boolean;
  readonly seed: string;
}

export const SETUP_FIELDS = ['preset', 'size', 'walls', 'powerups', 'seed'] as const;
export type SetupFields = Partial<Record<(typeof SETUP_FIELDS)[number], string>>;

export const formatSize = ({ rows, columns }: Size, times = 'x'): string => `${rows}${times}${columns}`;

function parseSize(text: string): Size {
  const [, rows, columns = rows] = /^(\d+)(?:[x×](\d+))?$/.exec(text) ?? [];
  const size = { rows: Number(rows), columns: Number(columns) };
  if (Object.values(size).every((side) => side >= 2 && side <= MAX_SIDE)) return size;
  throw new Error(`size must be like 4 or 3x5, with 2 to ${MAX_SIDE} cells a side, but got ${quote(text)}`);
}

const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];

/** Checks the fields of a form, a link or a save. */
export function readSetup({ preset = 'classic', size = '4', walls = 'none', powerups, seed }: SetupFields): Setup {
  return {
    preset: oneOf('preset', preset, namesOf(PRESETS)),
    size: parseSize(String(size)),
    walls: oneOf('walls', walls, namesOf(WALLS)),
    powerups: readFlag('powerups', powerups),
    seed: readSeed(seed),
  };
}

/** Walls and power-ups are left out where there are none. */
export function writeSetup({ preset, size, walls, powerups, seed }: Setup): SetupFields {
  return {
    preset,
    size: formatSize(size),
    ...(walls !== 'none' && { walls }),
    ...(powerups && { powerups: 'yes' }),
    seed,
  };
}

export function gameOf({ preset, size, walls: layout, powerups }: Setup): Game {
  const walls = WALLS[layout](size);
  const room = Math.ceil((size.rows * size.columns - walls.length) * MOST_FILLED);
  const startTiles = Math.min(presets[preset].startTiles ?? 2, room);
  const game = create2048({ ...presets[preset], size, walls, startTiles, afterWin: 'stop' });
  return (powerups ? withPowerUps(game, POWER_UPS) : game) as unknown as Game;
}
