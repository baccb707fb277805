import {
  createBabylon,
  sameColor,
  sameHeight,
  sameHeightOrColor,
  type BabylonGame,
  type BabylonMove,
  type BabylonState,
} from '../../babylon/index';
import { Failure, refuse } from '../failure';
import { oneOf, type Options } from '../options';

export const BABYLON_OPTIONS = { tiles: 'string', rule: 'string', misere: 'boolean' } as const;

/** The game's own four colours come first. */
const COLORS = 'YWGBRPOCADEFHIJKLMNQSTUVXZ';

function parseTiles(text: string): Record<string, number> {
  const counts = text.trim().split(/\s*,\s*|\s+/);
  if (counts.length > COLORS.length || !counts.every((count) => /^[1-9]\d*$/.test(count))) {
    refuse('--tiles', `the number of tiles of each of up to ${COLORS.length} colours, such as 3,3,3,3`, text);
  }
  return Object.fromEntries(counts.map((count, index) => [COLORS[index], Number(count)]));
}

/** The game and the position that the options and the words of a position ask for. */
export function setUpBabylon(
  { tiles, rule = 'classic', misere }: Options<typeof BABYLON_OPTIONS>,
  words: readonly string[],
): { game: BabylonGame; state: BabylonState } {
  if (tiles !== undefined && words.length > 0) throw new Failure('give a position or --tiles, not both');
  const rules = Object.fromEntries([sameHeightOrColor, sameHeight, sameColor].map((known) => [known.name, known]));
  const game = createBabylon({
    tiles: tiles === undefined ? undefined : parseTiles(tiles),
    mergeRule: oneOf('--rule', rule, rules),
    misere,
  });
  return { game, state: words.length > 0 ? game.parse(words.join(' ')) : game.start() };
}

export function playerName(player: 0 | 1): string {
  return player === 0 ? 'first player' : 'second player';
}

export function moveText({ from, onto }: BabylonMove): string {
  return `${from} onto ${onto}`;
}
