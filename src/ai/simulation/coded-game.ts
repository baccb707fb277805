import { emptyGrid } from '../../2048/rules/board';
import { start } from '../../2048/rules/start';
import type { SearchedRules } from '../searched-game';
import { CodedRules, Position } from './coded-rules';
import { drawDirection, type QuickRandom } from './quick-random';
import { createSpawner, UniformSpawner, type Spawner } from './spawners';

/** Whole games on coded positions. */
export class CodedGame {
  readonly coded: CodedRules;
  readonly spawner: Spawner;
  private readonly startSpawner: Spawner | undefined;
  private readonly empty: Position;

  /** `firstTiles` get the codes from 1 on. */
  constructor(
    readonly rules: SearchedRules,
    firstTiles?: readonly number[],
  ) {
    this.coded = new CodedRules(rules, firstTiles);
    this.spawner = createSpawner(this.coded);
    // A policy with a memory needs its first one, which only the plain start draws.
    const tiles = !rules.spawnPolicy.startMemory && rules.uniformAtStart;
    this.startSpawner = tiles ? new UniformSpawner(this.coded, tiles) : undefined;
    const grid = emptyGrid(rules);
    this.empty = new Position(rules);
    this.coded.setTiles(this.empty, grid.flat());
    if (tiles) this.empty.score = rules.scoreOf(grid, 0);
  }

  positionOf(tiles: readonly number[], state: { score: number; spawnCount: number; memory?: unknown }): Position {
    const position = new Position(this.rules);
    this.coded.setTiles(position, tiles);
    position.score = state.score;
    position.spawnCount = state.spawnCount;
    position.memory = this.spawner.remember(state.memory);
    return position;
  }

  /** Puts a new game into `position`. */
  start(position: Position, random: QuickRandom): void {
    const { rules, startSpawner } = this;
    if (!startSpawner) {
      const state = start(rules, `${random.fraction()} ${random.fraction()}`);
      return position.copy(this.positionOf(state.board.flat(), state));
    }
    position.copy(this.empty);
    for (let count = 0; count < rules.startTiles; count++) startSpawner.spawn(position, random);
  }

  /** Plays at random until the game ends or `maxMoves` are played, and counts its moves. */
  playOn(position: Position, random: QuickRandom, maxMoves: number): number {
    const { afterWin, target } = this.rules;
    const hasStopped = (): boolean => afterWin === 'stop' && this.coded.largestTile(position) >= target;
    let moves = 0;
    while (moves < maxMoves && !hasStopped() && this.playAtRandom(position, random)) moves++;
    return moves;
  }

  /** Plays one of the legal directions, each as likely. False if there is none. */
  playAtRandom(position: Position, random: QuickRandom): boolean {
    for (let untried = 15; untried !== 0;) {
      const direction = drawDirection(untried, random);
      if (this.coded.slide(position, direction, position)) {
        this.spawner.spawn(position, random);
        return true;
      }
      untried ^= 1 << direction;
    }
    return false;
  }
}
