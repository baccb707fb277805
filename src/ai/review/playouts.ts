// The deeper look at a move: many short games that go on from it. A network undervalues the boards that it has seldom
// met, and a search inherits that. Whether a game survives is a fact, so the playouts count it.
import type { Engine } from '../../2048/engine/engine';
import { copyPosition, type Position } from '../../2048/engine/position';
import type { State2048 } from '../../2048/rules/state';
import { hasAnyLeft, leftAfter, usablePowerUps, type PowerUp, type PowerUps } from '../../2048/variants/power-up-moves';
import { usePowerUp } from '../exact/power-ups';
import type { Evaluator, Setup } from '../expectimax/contracts';
import { QuickRandom } from '../simulation/quick-random';
import { RandomPlay } from '../simulation/random-play';

/** A playout has this many moves for each cell. A board that a move has spoilt is lost or mended by then. */
const MOVES_PER_CELL = 1.5;
/** A power-up mends such a board, and what that has cost shows only at the end. This many moves play a small game out. */
const MOVES_WITH_POWER_UPS = 72;

/** The means over some playouts. */
export interface Prospect {
  /** The share that were not lost. */
  readonly survival: number;
  /** The share in which the game goes on, so that the network has to guess the rest. */
  readonly unfinished: number;
  /** Those scored, and those that the network expects after the last move. */
  readonly points: number;
}

/** How the playouts through one board have ended. Both begin at 1, so that a new board is trusted. */
interface Tally {
  tries: number;
  survivals: number;
}

/** It has 30 bits, which a map takes without making an object. */
function hashOf(cells: Int32Array): number {
  let hash = 0;
  for (let cell = 0; cell < cells.length; cell++) hash = Math.imul(hash ^ cells[cell]!, 0x9e3779b1) ^ (hash >>> 15);
  return hash >> 2;
}

/** Each playout avoids the boards through which earlier ones were lost, so they find ways out that the network misses. */
export class Playouts {
  private readonly engine: Engine;
  private readonly evaluator: Evaluator;
  private readonly play: RandomPlay;
  private readonly root: Position;
  private readonly position: Position;
  private readonly rescued: Position;
  private readonly slides: Position[];
  /** By the hash of a board that has just slid. */
  private readonly tallies = new Map<number, Tally>();

  constructor(
    setup: Setup,
    state: State2048,
    private readonly direction: number,
    private readonly playsForWin: boolean,
  ) {
    const engine = (this.engine = setup.engine);
    this.root = engine.createPosition();
    engine.load(this.root, state);
    this.evaluator = setup.evaluatorAt(this.root);
    this.play = new RandomPlay(engine, new QuickRandom('review'));
    this.position = engine.createPosition();
    this.rescued = engine.createPosition();
    this.slides = engine.lines.map(() => engine.createPosition());
  }

  /** Each playout may use `powerUps` on a stuck board. It yields in order to pause. */
  *run(count: number, powerUps?: PowerUps): Generator<void, Prospect> {
    let [survivals, unfinished, points] = [0, 0, 0];
    for (let played = 0; played < count; played++) {
      const path: Tally[] = [];
      const result = this.playOne(path, powerUps);
      for (const tally of path) {
        tally.tries++;
        tally.survivals += result.survival;
      }
      survivals += result.survival;
      unfinished += result.unfinished;
      points += result.points;
      yield;
    }
    return { survival: survivals / count, unfinished: unfinished / count, points: points / count };
  }

  private playOne(path: Tally[], left: PowerUps | undefined): Prospect {
    const { engine, position } = this;
    const length = left && hasAnyLeft(left) ? MOVES_WITH_POWER_UPS : MOVES_PER_CELL * position.cells.length;
    let slid: Position | undefined = this.slides[this.direction]!;
    engine.slide(this.root, this.direction, slid);
    for (let moves = 0; moves < length; moves++) {
      if (slid.movesLeft === 0 || (this.playsForWin && engine.isWon(slid))) break;
      this.play.spawn(slid);
      copyPosition(slid, position);
      slid = this.choose(path);
      const rescue = !slid && left && this.chooseRescue(left);
      if (rescue) {
        usePowerUp(engine, position, rescue, position);
        left = leftAfter(left!, rescue);
        slid = this.choose(path);
      }
      if (!slid) return { survival: 0, unfinished: 0, points: engine.scoreOf(position) - engine.scoreOf(this.root) };
    }
    return { survival: 1, unfinished: Number(slid.movesLeft !== 0), points: this.promiseOf(slid, this.root) };
  }

  private promiseOf(slid: Position, before: Position): number {
    return this.engine.scoreOf(slid) - this.engine.scoreOf(before) + this.evaluator.valueOf(slid);
  }

  /**
   * Of the power-ups that free the stuck position, the one after which a slide promises most. It compares as many as there
   * are cells, which saves trying most of the swaps.
   */
  private chooseRescue(left: PowerUps): PowerUp | undefined {
    const { engine, position, rescued, slides } = this;
    let best: PowerUp | undefined;
    let highest = -Infinity;
    let compared = 0;
    for (const move of usablePowerUps(engine.boardOf(position), left)) {
      usePowerUp(engine, position, move, rescued);
      const legal = slides.filter((slid, direction) => engine.slide(rescued, direction, slid));
      const value = Math.max(...legal.map((slid) => this.promiseOf(slid, position)));
      if (value > highest) [best, highest] = [move, value];
      if (legal.length > 0 && ++compared === position.cells.length) break;
    }
    return best;
  }

  /** The slide that promises most, weighed by how often it has been survived. Its tally is added to `path`. */
  private choose(path: Tally[]): Position | undefined {
    const { engine, position, slides, tallies } = this;
    let best: Position | undefined;
    let highest = -Infinity;
    let bestHash = 0;
    let bestTally: Tally | undefined;
    for (let direction = 0; direction < slides.length; direction++) {
      const slid = slides[direction]!;
      if (!engine.slide(position, direction, slid)) continue;
      const hash = hashOf(engine.cellsOf(slid));
      const tally = tallies.get(hash);
      const value = this.promiseOf(slid, position) * (tally ? tally.survivals / tally.tries : 1);
      if (value <= highest) continue;
      best = slid;
      highest = value;
      bestHash = hash;
      bestTally = tally;
    }
    if (!best) return undefined;
    if (!bestTally) tallies.set(bestHash, (bestTally = { tries: 1, survivals: 1 }));
    path.push(bestTally);
    return best;
  }
}
