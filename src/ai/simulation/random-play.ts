import { drawAll, type Draw } from '../../2048/engine/draw-spawn';
import type { Engine } from '../../2048/engine/engine';
import { copyPosition, type Position } from '../../2048/engine/position';
import { createSpawner, type Spawner } from '../../2048/engine/spawners';
import { start } from '../../2048/rules/start';
import { uniformTilesOf } from '../../2048/strategies/shortcuts';
import type { QuickRandom } from './quick-random';

/** The number of the set bit that has `index` set bits below it. */
function nthSetBit(bits: number, index: number): number {
  for (; index > 0; index--) bits &= bits - 1;
  return 31 - Math.clz32(bits & -bits);
}

/** What chance decides in a game on the engine: the start, the spawns, and for a random player the moves. */
export class RandomPlay {
  private readonly drawSpawns: Draw;
  /** Other start tiles than uniform ones may need a first memory, which only the plain start draws. */
  private readonly startSpawner: Spawner | undefined;
  private readonly empty: Position;

  constructor(
    private readonly engine: Engine,
    private readonly random: QuickRandom,
  ) {
    const { rules } = engine;
    const startsUniformly = !rules.spawnPolicy.startMemory && uniformTilesOf(rules, 'uniformAtStart');
    this.drawSpawns = drawAll(engine, createSpawner(engine).draw);
    this.startSpawner = startsUniformly ? createSpawner(engine, true) : undefined;
    this.empty = engine.createPosition();
  }

  /** Puts a new game into `position`. */
  start(position: Position): void {
    const { engine, random, startSpawner } = this;
    if (!startSpawner) return engine.load(position, start(engine.rules, `${random.fraction()} ${random.fraction()}`));
    copyPosition(this.empty, position);
    for (let count = 0; count < engine.rules.startTiles; count++) startSpawner.draw(position, random);
  }

  spawn(position: Position): void {
    this.drawSpawns(position, this.random);
  }

  /** Plays one of the legal directions, each as likely. False if there is none. */
  move(position: Position): boolean {
    const { engine, random } = this;
    const all = engine.lines.length;
    for (let left = all, untried = (1 << all) - 1; left > 0; left--) {
      const direction = left === all ? random.integer(all) : nthSetBit(untried, random.integer(left));
      if (engine.slide(position, direction, position)) {
        this.spawn(position);
        return true;
      }
      untried ^= 1 << direction;
    }
    return false;
  }

  /** Moves until the game ends or `maxMoves` are played, and counts the moves. */
  playOn(position: Position, maxMoves: number): number {
    const stopsAtWin = this.engine.rules.afterWin === 'stop';
    let moves = 0;
    while (moves < maxMoves && !(stopsAtWin && this.engine.isWon(position)) && this.move(position)) moves++;
    return moves;
  }
}
