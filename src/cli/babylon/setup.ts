import {
  createBabylon,
  rebuildBabylon,
  sameColor,
  sameHeight,
  sameHeightOrColor,
  type BabylonGame,
  type BabylonMove,
  type BabylonState,
} from '../../babylon/index';
import { at, Failure, refuse } from '../failure';
import type { Source } from '../files/input';
import type { SavedRules } from '../files/open';
import { oneOf, type Options } from '../options';
import { stacksIn } from './typed-stacks';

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

/** The game and the state that the options and the text of a position ask for. */
export function setUpBabylon(
  { tiles, rule = 'classic', misere }: Options<typeof BABYLON_OPTIONS>,
  source?: Source,
): { game: BabylonGame; state: BabylonState } {
  if (tiles !== undefined && source) throw new Failure('give a position or --tiles, not both');
  const rules = Object.fromEntries([sameHeightOrColor, sameHeight, sameColor].map((known) => [known.name, known]));
  const game = createBabylon({
    tiles: tiles === undefined ? undefined : parseTiles(tiles),
    mergeRule: oneOf('--rule', rule, rules),
    misere,
  });
  return { game, state: source ? at(source.name, () => game.parse(stacksIn(source.text))) : game.start() };
}

/** How to open a saved game, which has to agree with the options that were given. */
export function savedRules(
  { tiles, rule, misere }: Options<typeof BABYLON_OPTIONS>,
  game: BabylonGame,
): SavedRules<BabylonGame> {
  return {
    game,
    rebuild: rebuildBabylon,
    asked: {
      '--tiles': tiles !== undefined && ['tiles'],
      '--rule': rule !== undefined && ['mergeRule'],
      '--misere': misere === true && ['misere'],
    },
  };
}

export function playerName(player: 0 | 1): string {
  return player === 0 ? 'first player' : 'second player';
}

export function moveText({ from, onto }: BabylonMove): string {
  return `${from} onto ${onto}`;
}
