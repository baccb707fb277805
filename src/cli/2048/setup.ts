// The game and the player that the options ask for.
import {
  create2048,
  cube,
  diagonalGrid,
  hexagon,
  presets,
  rebuild2048,
  type Cell,
  type Game2048,
  type Geometry,
  type Options2048,
  type Size,
  type State2048,
} from '../../2048/index';
import { createExpectimaxPlayer, type ExpectimaxPlayer } from '../../ai/index';
import { Failure, refuse } from '../failure';
import type { SavedRules } from '../files/open';
import { readNetwork } from '../learning/network-file';
import { oneOf, type Options } from '../options';

export const RULE_OPTIONS = { size: 'string', geometry: 'string', preset: 'string', walls: 'string' } as const;

export type RuleOptions = Options<typeof RULE_OPTIONS>;

/** A game of 2048 with any directions. */
export type Game = Game2048<State2048, string>;
export type Player = ExpectimaxPlayer<State2048, string>;

interface NamedGeometry {
  /** The side without `--size`. */
  readonly side: number;
  make(size: Size): Geometry<string>;
  /** What `make` takes for a board of this size. */
  sizeOf(board: Size): Size;
}

const square = (side: number): Size => ({ rows: side, columns: side });

function sideOf({ rows, columns }: Size): number {
  return rows === columns
    ? rows
    : refuse('--size', 'one number, the side, under this --geometry', `${rows}x${columns}`);
}

const GEOMETRIES: Readonly<Record<string, NamedGeometry>> = {
  hexagon: { side: 3, make: (size) => hexagon(sideOf(size)), sizeOf: ({ rows }) => square(Math.ceil((rows + 1) / 2)) },
  cube: { side: 3, make: (size) => cube(sideOf(size)), sizeOf: ({ rows }) => square(rows) },
  diagonal: { side: 4, make: diagonalGrid, sizeOf: (board) => board },
};

/** The geometry that the options ask for, if any. Without `--size`, it takes its side from the size of a `board`. */
export function askedGeometry({ geometry, size }: RuleOptions, board?: Size): Geometry<string> | undefined {
  if (geometry === undefined) return undefined;
  const { side, make, sizeOf } = oneOf('--geometry', geometry, GEOMETRIES);
  return make(size !== undefined ? parseSize(size) : board ? sizeOf(board) : square(side));
}

export function parseSize(text: string): Size {
  const [, rows, columns] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (rows === undefined) refuse('--size', 'a side such as 5, or rows and columns such as 3x4', text);
  return { rows: Number(rows), columns: Number(columns ?? rows) };
}

export function parseWalls(text: string): Cell[] {
  return text
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/[\s;/]+/)
    .map((word) => {
      const [, row, column] = /^(\d+),(\d+)$/.exec(word) ?? [];
      if (row === undefined) refuse('--walls', 'cells as row,column from 0, such as "1,1 2,2"', text);
      return { row: Number(row), column: Number(column) };
    });
}

function rebuildForOne(text: string): Game {
  const game = rebuild2048<Game>(text);
  const { powerUps, duel } = game.description.rules;
  if (duel || powerUps)
    throw new Failure(`it is a game ${duel ? 'for two players' : 'with power-ups'}, which only a program can open`);
  return game;
}

/**
 * On a board that is too small for a preset's start tiles, half of the cells get one. A `shape` replaces the options'.
 */
export function askedGame(given: RuleOptions, shape?: Pick<Options2048<string>, 'size' | 'geometry' | 'walls'>): Game {
  const { size = '4', preset = 'classic', walls } = given;
  const geometry = shape ? shape.geometry : askedGeometry(given);
  const asked = {
    ...oneOf('--preset', preset, presets),
    ...(shape ?? {
      geometry,
      size: geometry?.size ?? parseSize(size),
      walls: walls === undefined ? [] : parseWalls(walls),
    }),
  };
  const { options } = create2048({ ...asked, startTiles: 0 });
  const cells = options.size.rows * options.size.columns - (options.walls?.length ?? 0);
  return create2048((asked.startTiles ?? 0) > cells ? { ...asked, startTiles: Math.ceil(cells / 2) } : asked);
}

/** How to open a saved game, which has to agree with the options that were given. */
export function savedRules({ size, geometry, preset, walls }: RuleOptions, game: Game): SavedRules<Game> {
  return {
    game,
    rebuild: rebuildForOne,
    asked: {
      '--size': size !== undefined && ['size'],
      '--geometry': geometry !== undefined && ['geometry'],
      '--preset': preset !== undefined && ['mergeRule', 'slideRule', 'scoreRule', 'target', 'spawnPolicy'],
      '--walls': walls !== undefined && ['walls'],
    },
  };
}

/** `network` is the path of a file from `tilemerge train`. */
export function createPlayer(game: Game, network: string | undefined): Player {
  return createExpectimaxPlayer(game, network === undefined ? {} : { network: readNetwork(network, game) });
}
