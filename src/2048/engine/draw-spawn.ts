import type { Random } from '../../core/random/source';
import { drawSpawn } from '../rules/spawn';
import type { SpawnContext } from '../strategies/contracts';
import { uniformTilesOf } from '../strategies/shortcuts';
import { drawTile, type TileChance } from '../strategies/weights';
import type { Engine } from './engine';
import { NO_SLIDE, type Position } from './position';

/** Adds a tile to a position that waits for one. */
export type Draw = (position: Position, random: Random) => void;

/** What `uniformTilesOf` gives, with codes for values. */
export function uniformCodesOf({ rules, codes }: Engine, isStart: boolean): TileChance[] | undefined {
  return uniformTilesOf(rules, isStart ? 'uniformAtStart' : 'uniform')?.map(({ value, probability }) => ({
    value: codes.codeOf(value),
    probability,
  }));
}

export function contextOf(engine: Engine, position: Position): SpawnContext {
  const { spawnCount, memory } = position;
  const direction = position.direction === NO_SLIDE ? null : engine.directions[position.direction]!;
  const lines = direction && engine.rules.geometry[direction];
  const movedLines = lines ? engine.movedLines(position).map((line) => lines[line]!) : [];
  const board = engine.boardOf(position);
  const score = engine.scoreOf(position);
  return memory === undefined
    ? { board, direction, spawnCount, score, movedLines }
    : { board, direction, spawnCount, score, movedLines, memory };
}

/** Draws the very tiles that the policy would draw from the same random numbers. A uniform one need not be called. */
export function createDraw(engine: Engine, isStart = false): Draw {
  const { spawnPolicy, size } = engine.rules;
  const codes = uniformCodesOf(engine, isStart);
  if (codes) {
    return (position, random) =>
      engine.place(position, engine.drawEmptyCell(position, random), drawTile(codes, random));
  }
  return (position, random) => {
    const { row, column, value, memory } = drawSpawn(spawnPolicy, contextOf(engine, position), random);
    position.memory = memory;
    engine.place(position, row * size.columns + column, engine.codes.codeOf(value));
  };
}
