// Whether a game can be learnt, which of its tiles a network tells apart, and what it expects at first.
import { generalEngine } from '../../2048/engine/extended-engine';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { checkInteger } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { show } from '../../core/validation/show';
import { firstTiles } from '../boards/start-tiles';
import { reachableTiles, tileMasses } from '../boards/tile-levels';
import { QuickRandom } from '../simulation/quick-random';
import { RandomPlay } from '../simulation/random-play';
import { MAX_LEVELS } from './layout';

/** On a larger board a game hardly ever ends, and so nothing tells a good move from a bad one. */
const MAX_CELLS = 36;
const MAX_OPTIMISTIC_CELLS = 9;
/** In mean scores of random play. */
const OPTIMISM = 4;
const TRIAL_GAMES = 20;
const TRIAL_MOVES = 200;

function refuseRules(reason: string): never {
  throw new TilemergeError('invalid-option', `a network cannot learn this game: ${reason}`);
}

/** A few random games: the tiles that turn up, and the mean score. */
function playTrial(rules: PlainRules): { tiles: number[]; meanScore: number } {
  const engine = generalEngine(rules);
  const [play, position] = [new RandomPlay(engine, new QuickRandom('trial')), engine.createPosition()];
  let hasMoved = false;
  let hasScored = false;
  let total = 0;
  for (let count = 0; count < TRIAL_GAMES; count++) {
    play.start(position);
    const atStart = engine.scoreOf(position);
    for (let moves = 0; moves < TRIAL_MOVES && play.move(position); moves++) hasMoved = true;
    hasScored ||= engine.scoreOf(position) > 0;
    total += engine.scoreOf(position) - atStart;
  }
  if (!hasMoved) refuseRules('it starts with no legal move');
  if (!hasScored) refuseRules('random play scores no points, so no move looks better than another');
  return { tiles: engine.codes.tiles.filter((tile) => tile > 0), meanScore: total / TRIAL_GAMES };
}

function openCellsOf({ size, walls = [] }: PlainRules): number {
  return size.rows * size.columns - walls.length;
}

/**
 * What an untrained network expects of every board. Expecting too much makes it try new boards, where it would otherwise
 * settle on the first habit that scores. On 4×4 there are too many boards to try, and it only slows the learning down. Under
 * `maxMoves` training never comes to a late board, which would keep that value.
 */
export function firstValueOf(rules: PlainRules): number {
  return openCellsOf(rules) > MAX_OPTIMISTIC_CELLS || rules.maxMoves
    ? 0
    : OPTIMISM * Math.max(0, playTrial(rules).meanScore);
}

/** The first tile of each group. Small tiles, which are met most, stay apart, and the groups grow from there. */
function grouped(tiles: readonly number[]): number[] {
  return tiles.slice(0, MAX_LEVELS).map((_, level) => {
    const spread = Math.round(tiles.length ** (level / MAX_LEVELS)) - 1;
    return tiles[Math.max(level, spread)]!;
  });
}

export function tilesToLearn(rules: PlainRules): number[] {
  const { size, spawnPolicy } = rules;
  checkInteger('the number of cells that a network learns', size.rows * size.columns, 1, MAX_CELLS);
  if (capabilitiesOf(spawnPolicy, ['spawn'])?.scripted) {
    refuseRules(`spawnPolicy ${show(spawnPolicy.name)} follows a script, which runs out`);
  }
  if (rules.spawnsPerMove === 0 && !rules.maxMoves)
    refuseRules('without spawns a game never has to end. Give maxMoves');
  const tiles = reachableTiles(rules, [...playTrial(rules).tiles, ...(spawnPolicy.outcomes ? firstTiles(rules) : [])]);
  if (tiles.length === 0) refuseRules('its rules fail on a line of its smallest tile');
  const masses = tileMasses(rules, tiles);
  // Each cell allows about one more doubling. From 15 cells on, nobody gets to the last ones.
  const cells = openCellsOf(rules);
  const heaviest = 2 ** (cells <= 14 ? cells : Math.max(14, cells - 2));
  const likely = tiles.filter((_, index) => masses[index]! <= heaviest);
  // A tile that takes every cell to make is as rare from 9 cells on. Without its level there is room for more tuples.
  return grouped(cells >= 9 && likely.length === cells + 1 ? likely.slice(0, -1) : likely);
}
