import { Draws } from '../../core/random/draws';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import { emptyGrid, toBoard, toGrid, type Board } from './board';
import type { PlainRules } from './plain-rules';
import { contextAfter, drawSpawn, startMemory, type Context } from './spawn';
import { completeState, type State2048 } from './state';

/**
 * The options of `game.fromBoard`.
 *
 * @since 0.1.0
 */
export interface FromBoardOptions {
  /** The score so far, by default 0. Under a rule that scores the board it follows from the tiles instead. */
  readonly score?: number;
  /** The seed of the coming spawns. By default 0. */
  readonly seed?: Seed;
}

function drawsFrom({ randomSource }: PlainRules, seed: unknown): Draws {
  return new Draws(randomSource, randomSource.start(seedText(seed)));
}

function newGame(
  rules: PlainRules,
  { board, score, spawnCount, memory }: Pick<Context, 'board' | 'score' | 'spawnCount' | 'memory'>,
  draws: Draws,
): State2048 {
  const [random, movesLeft] = [draws.position(), rules.maxMoves];
  return completeState(rules, { board, score, won: false, keepPlaying: false, spawnCount, random, memory, movesLeft });
}

/** `spawnAll` is a fast path, for a policy that has no memory. */
export function start(rules: PlainRules, seed: unknown, spawnAll?: (draws: Draws) => Board): State2048 {
  const { startTiles, spawnPolicy, geometry } = rules;
  const draws = drawsFrom(rules, seed);
  const board = spawnAll?.(draws) ?? toBoard(emptyGrid(rules));
  let context: Context = {
    board,
    direction: null,
    spawnCount: spawnAll ? startTiles : 0,
    score: rules.scoreOf(board, 0),
    movedLines: [],
    memory: startMemory(spawnPolicy, board, draws),
    geometry,
  };
  while (context.spawnCount < startTiles)
    context = contextAfter(rules, context, drawSpawn(spawnPolicy, context, draws));
  return newGame(rules, context, draws);
}

export function fromBoard(rules: PlainRules, given: Board, options: FromBoardOptions = {}): State2048 {
  checkOptions(options, ['score', 'seed']);
  const { score = 0, seed } = options;
  const board = toBoard(toGrid(given, rules));
  const draws = drawsFrom(rules, seed);
  const memory = startMemory(rules.spawnPolicy, board, draws);
  return newGame(rules, { board, score: checkInteger('score', score, 0), spawnCount: 0, memory }, draws);
}
