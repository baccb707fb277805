import type { Random } from '../../core/random/source';
import { drawSpawn, drawSpawnCount, hasOneSpawn, type Context } from '../rules/spawn';
import { uniformTilesOf } from '../strategies/shortcuts';
import { drawValue, type Chance } from '../strategies/weights';
import type { Engine } from './engine';
import { NO_SLIDE, type Position } from './position';

/** Adds a tile to a position that waits for one. */
export type Draw = (position: Position, random: Random) => void;

/** What `uniformTilesOf` gives, with codes for values. */
export function uniformCodesOf({ rules, codes }: Engine, isStart: boolean): Chance[] | undefined {
  return uniformTilesOf(rules, isStart ? 'uniformAtStart' : 'uniform')?.map(({ value, probability }) => ({
    value: codes.codeOf(value),
    probability,
  }));
}

export function contextOf(engine: Engine, position: Position): Context {
  const { directions, lineEnds, geometry } = engine.rules;
  const { direction, spawnCount, memory } = position;
  const hasSlid = direction !== NO_SLIDE;
  return {
    board: engine.boardOf(position),
    direction: hasSlid ? directions[direction]! : null,
    spawnCount,
    score: engine.scoreOf(position),
    movedLines: hasSlid ? engine.movedLines(position).map((line) => lineEnds[direction]![line]!) : [],
    memory,
    geometry,
  };
}

/** Draws the very tiles that the policy would draw from the same random numbers. A uniform one need not be called. */
export function createDraw(engine: Engine, isStart = false): Draw {
  const { spawnPolicy, size } = engine.rules;
  const codes = uniformCodesOf(engine, isStart);
  if (codes) {
    return (position, random) =>
      engine.place(position, engine.drawEmptyCell(position, random), drawValue(codes, random));
  }
  return (position, random) => {
    const { row, column, value, memory } = drawSpawn(spawnPolicy, contextOf(engine, position), random);
    position.memory = memory;
    engine.place(position, row * size.columns + column, engine.codes.codeOf(value));
  };
}

/** Adds all the tiles of a move, each by `draw`. */
export function drawAll(engine: Engine, draw: Draw): Draw {
  if (hasOneSpawn(engine.rules)) return draw;
  return (position, random) => {
    for (let due = Math.min(drawSpawnCount(engine.rules, random), engine.countEmpty(position)); due > 0; due--)
      draw(position, random);
  };
}
