// The rules that the page offers, and the game that each choice gives.
import {
  create2048,
  presets,
  scoreGoal,
  withPowerUps,
  type Cell,
  type EffectRule,
  type Game2048,
  type PowerUp,
  type PowerUps,
  type State2048,
} from 'tilemerge/2048';
import { oneOf, readSeed } from '../keeping/links';
import { readBoard, type BoardChoice } from './shapes';

export type Move = string | PowerUp;
export type State = State2048 & { readonly powerUps?: PowerUps };
/** A game with or without power-ups. Its state tells which. */
export type Game = Game2048<State, Move>;

/** Fewer cells than `cellsForTarget` leave no room, or next to none, for the tiles that lead up to the target. */
export const PRESETS = {
  classic: {
    name: 'Classic',
    cellsForTarget: 12,
    rules: 'Every tile slides as far as it can, and equal tiles merge.',
  },
  fibonacci: {
    name: 'Fibonacci',
    cellsForTarget: 12,
    rules: 'Every tile slides as far as it can. Neighbours in the sequence 1, 1, 2, 3, 5, 8, … merge.',
  },
  capped: {
    name: 'Capped',
    cellsForTarget: 12,
    rules: 'Every tile slides as far as it can, and equal tiles merge until they reach 4096.',
  },
  threes: {
    name: 'Threes',
    cellsForTarget: 14,
    rules:
      'Tiles move one cell at a time. A 1 and a 2 make a 3, and from 3 up equal tiles merge. The next tile is shown above the board.',
  },
  triples: {
    name: 'Triples',
    cellsForTarget: 14,
    rules: 'Every tile slides as far as it can, and three equal tiles in a row merge into one.',
  },
};

const WALLS = {
  none: (): Cell[] => [],
  middle: ({ size: { rows, columns } }: BoardChoice): Cell[] => [{ row: (rows - 1) >> 1, column: (columns - 1) >> 1 }],
  corners({ size: { rows, columns }, shape }: BoardChoice): Cell[] {
    if (shape === 'hexagon' || shape === 'cube') throw new Error(`a ${shape} has more than four corners to wall up`);
    if (Math.min(rows, columns) < 3) throw new Error('walls in the corners need at least 3 cells a side');
    return [0, rows - 1].flatMap((row) => [0, columns - 1].map((column) => ({ row, column })));
  },
};

const combo: EffectRule<string> = {
  name: 'combo',
  apply(board, { merges }) {
    if (merges.length < 2) return board;
    const smallest = Math.min(...board.flat().filter((tile) => tile > 0));
    const made = merges.some(({ value }) => value === smallest);
    return made ? board : board.map((tiles) => tiles.map((tile) => (tile === smallest ? 0 : tile)));
  },
};

export const POWER_UPS: PowerUps = { remove: 2, swap: 2 };
export const GOAL_POINTS = 1000;
/** Threes starts with 9 of its 16 cells filled, and a smaller board with no larger a share. */
const MOST_FILLED = 9 / 16;

const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];

/** The choices of each further setting, the usual one first. */
const EXTRAS = {
  walls: namesOf(WALLS),
  powerups: ['no', 'yes'],
  spawns: ['1', '2'],
  limit: ['none', '30', '100'],
  aim: ['tile', 'score'],
  effect: ['none', 'combo'],
} as const;

type Extras = { readonly [Name in keyof typeof EXTRAS]: (typeof EXTRAS)[Name][number] };

export interface Setup extends Extras {
  readonly preset: keyof typeof PRESETS;
  /** As `readBoard` names it. */
  readonly size: string;
  readonly seed: string;
}

export const SETUP_FIELDS = ['preset', 'size', ...namesOf(EXTRAS), 'seed'] as const;
export type SetupFields = Partial<Record<(typeof SETUP_FIELDS)[number], string>>;

/** Checks the fields of a form, a link or a save. */
export function readSetup({ preset = 'classic', size = '4', seed, ...fields }: SetupFields): Setup {
  const extras = namesOf(EXTRAS).map((name) => [name, oneOf(name, fields[name] ?? EXTRAS[name][0], EXTRAS[name])]);
  return {
    preset: oneOf('preset', preset, namesOf(PRESETS)),
    size: readBoard(String(size)).name,
    ...(Object.fromEntries(extras) as Extras),
    seed: readSeed(seed),
  };
}

/** A further setting is left out where it is the usual one. */
export function writeSetup(setup: Setup): SetupFields {
  const usual: SetupFields = Object.fromEntries(namesOf(EXTRAS).map((name) => [name, EXTRAS[name][0]]));
  return Object.fromEntries(
    SETUP_FIELDS.filter((name) => setup[name] !== usual[name]).map((name) => [name, setup[name]]),
  );
}

export function gameOf({ preset, size: name, walls: layout, powerups, spawns, limit, aim, effect }: Setup): Game {
  const board = readBoard(name);
  const { size, geometry } = board;
  const shape = { ...(geometry ? { geometry } : { size }), walls: WALLS[layout](board) };
  const cells = size.rows * size.columns - (create2048({ ...shape, startTiles: 0 }).options.walls?.length ?? 0);
  const { target, startTiles = 2, ...rules } = presets[preset];
  const game = create2048<string>({
    ...rules,
    ...shape,
    ...(aim === 'score' ? { goal: scoreGoal(GOAL_POINTS) } : { target }),
    ...(limit !== 'none' && { maxMoves: Number(limit) }),
    ...(effect === 'combo' && { effectRule: combo }),
    spawnsPerMove: Number(spawns),
    startTiles: Math.min(startTiles, Math.ceil(cells * MOST_FILLED)),
    afterWin: 'stop',
  });
  return (powerups === 'yes' ? withPowerUps(game, POWER_UPS) : game) as unknown as Game;
}
