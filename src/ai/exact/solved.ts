import { Engine } from '../../2048/engine/engine';
import { addsToSlide, generalEngine } from '../../2048/engine/extended-engine';
import { TileCodes } from '../../2048/engine/tile-codes';
import type { PlainRules } from '../../2048/rules/plain-rules';
import type { PowerUps } from '../../2048/variants/power-up-moves';
import type { Objective } from './objective';
import { PositionKeys } from './position-keys';
import { SolvedBoards } from './solved-boards';

/** What comes after the win does not matter, so all the tiles that reach the target share one code. */
class CodesUpToTarget extends TileCodes {
  constructor(private readonly target: number) {
    super([]);
  }

  override codeOf(tile: number): number {
    return super.codeOf(tile > this.target ? this.target : tile);
  }
}

class EngineUpToTarget extends Engine {
  override readonly codes = new CodesUpToTarget(this.rules.target);
}

/** What a player has solved so far. Only finished boards enter it, so searches can share it and be abandoned. */
export interface Solved {
  readonly objective: Objective;
  readonly engine: Engine;
  readonly keys: PositionKeys;
  readonly values: SolvedBoards;
}

export function createSolved(rules: PlainRules, objective: Objective, powerUps: PowerUps, maxBytes: number): Solved {
  const engine =
    objective.isInPoints || rules.goal || addsToSlide(rules) ? generalEngine(rules) : new EngineUpToTarget(rules);
  const keys = new PositionKeys(engine, objective, powerUps);
  return { objective, engine, keys, values: new SolvedBoards(keys.words, maxBytes) };
}
