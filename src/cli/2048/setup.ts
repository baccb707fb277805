// The game and the player that the options ask for.
import {
  create2048,
  presets,
  rebuild2048,
  type Cell,
  type Game2048,
  type Options2048,
  type Size,
} from '../../2048/index';
import { createExpectimaxPlayer, type ExpectimaxPlayer } from '../../ai/index';
import { Failure, refuse } from '../failure';
import type { SavedRules } from '../files/open';
import { readNetwork } from '../learning/network-file';
import { oneOf, type Options } from '../options';

export const RULE_OPTIONS = { size: 'string', preset: 'string', walls: 'string' } as const;

export type RuleOptions = Options<typeof RULE_OPTIONS>;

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

function rebuildForOne(text: string): Game2048 {
  const game = rebuild2048(text);
  const { powerUps, duel } = game.description.rules;
  if (duel || powerUps)
    throw new Failure(`it is a game ${duel ? 'for two players' : 'with power-ups'}, which only a program can open`);
  return game;
}

/** On a board that is too small for a preset's start tiles, half of the cells get one. A `shape` replaces the options'. */
export function askedGame(
  { size = '4', preset = 'classic', walls }: RuleOptions,
  shape?: Pick<Options2048, 'size' | 'walls'>,
): Game2048 {
  const asked = {
    ...oneOf('--preset', preset, presets),
    ...(shape ?? { size: parseSize(size), walls: walls === undefined ? [] : parseWalls(walls) }),
  };
  const { options } = create2048({ ...asked, startTiles: 0 });
  const cells = options.size.rows * options.size.columns - (options.walls?.length ?? 0);
  return create2048((asked.startTiles ?? 0) > cells ? { ...asked, startTiles: Math.ceil(cells / 2) } : asked);
}

/** How to open a saved game, which has to agree with the options that were given. */
export function savedRules({ size, preset, walls }: RuleOptions, game: Game2048): SavedRules<Game2048> {
  return {
    game,
    rebuild: rebuildForOne,
    asked: {
      '--size': size !== undefined && ['size'],
      '--preset': preset !== undefined && ['mergeRule', 'slideRule', 'scoreRule', 'target', 'spawnPolicy'],
      '--walls': walls !== undefined && ['walls'],
    },
  };
}

/** `network` is the path of a file from `tilemerge train`. */
export function createPlayer(game: Game2048, network: string | undefined): ExpectimaxPlayer {
  return createExpectimaxPlayer(game, network === undefined ? {} : { network: readNetwork(network, game) });
}
