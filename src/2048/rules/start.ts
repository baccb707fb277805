import { Draws } from '../../core/random/draws';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import { emptyGrid, toBoard, toGrid, withTile, type Board } from './board';
import type { Ruleset } from './ruleset';
import { checkSpawn } from './spawn';
import { completeState, type State2048 } from './state';

/**
 * The options of `game.fromBoard`.
 *
 * @since 0.1.0
 */
export interface FromBoardOptions {
  /** The score so far. By default 0. */
  readonly score?: number;
  /** The seed of the coming spawns. By default 0. */
  readonly seed?: Seed;
}

function spawnOneByOne({ size, startTiles, spawnPolicy }: Ruleset, draws: Draws): Board {
  let board = toBoard(emptyGrid(size));
  for (let spawnCount = 0; spawnCount < startTiles; spawnCount++) {
    const tile = spawnPolicy.spawn({ board, direction: null, spawnCount }, draws);
    board = withTile(board, checkSpawn(spawnPolicy, board, tile));
  }
  return board;
}

export function start(rules: Ruleset, seed: unknown, spawnStartTiles = spawnOneByOne): State2048 {
  const { startTiles, randomSource } = rules;
  const draws = new Draws(randomSource, randomSource.start(seedText(seed)));
  return completeState(rules, {
    board: spawnStartTiles(rules, draws),
    score: 0,
    won: false,
    keepPlaying: false,
    spawnCount: startTiles,
    random: draws.position(),
  });
}

export function fromBoard(rules: Ruleset, board: Board, options: FromBoardOptions = {}): State2048 {
  checkOptions(options, ['score', 'seed']);
  const { score = 0, seed } = options;
  const { size, randomSource } = rules;
  return completeState(rules, {
    board: toBoard(toGrid(board, size)),
    score: checkInteger('score', score, 0),
    won: false,
    keepPlaying: false,
    spawnCount: 0,
    random: new Draws(randomSource, randomSource.start(seedText(seed))).position(),
  });
}
