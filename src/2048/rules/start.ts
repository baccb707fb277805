import { Draws } from '../../core/random/draws';
import { seedText, type Seed } from '../../core/random/seed';
import { checkInteger, checkOptions } from '../../core/validation/checks';
import { emptyGrid, toBoard, toGrid, withTile, type Board } from './board';
import type { PlainRules } from './plain-rules';
import { drawSpawn, startMemory } from './spawn';
import { completeState, memoryField, type State2048 } from './state';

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

/** `spawnAll` is a fast path, for a policy that has no memory. */
export function start(rules: PlainRules, seed: unknown, spawnAll?: (draws: Draws) => Board): State2048 {
  const { startTiles, spawnPolicy } = rules;
  const draws = drawsFrom(rules, seed);
  let board = spawnAll?.(draws) ?? toBoard(emptyGrid(rules));
  let memory = startMemory(spawnPolicy, board, draws);
  for (let spawnCount = 0; !spawnAll && spawnCount < startTiles; spawnCount++) {
    const score = rules.scoreOf(board, 0);
    const spawn = drawSpawn(
      spawnPolicy,
      { board, direction: null, spawnCount, score, movedLines: [], ...memoryField(memory) },
      draws,
    );
    board = withTile(board, spawn);
    memory = spawn.memory;
  }
  return completeState(rules, {
    board,
    score: 0,
    won: false,
    keepPlaying: false,
    spawnCount: startTiles,
    random: draws.position(),
    memory,
  });
}

export function fromBoard(rules: PlainRules, given: Board, options: FromBoardOptions = {}): State2048 {
  checkOptions(options, ['score', 'seed']);
  const { score = 0, seed } = options;
  const board = toBoard(toGrid(given, rules));
  const draws = drawsFrom(rules, seed);
  const memory = startMemory(rules.spawnPolicy, board, draws);
  return completeState(rules, {
    board,
    score: checkInteger('score', score, 0),
    won: false,
    keepPlaying: false,
    spawnCount: 0,
    random: draws.position(),
    memory,
  });
}
