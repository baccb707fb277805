import type { Rules2048 } from '../options';
import { geometryOf, type Geometry } from './geometry';
import { slideLine, type SlidLine } from './slide-line';

/** A game's options, with the one line function and the one geometry that follow from them. */
export interface Ruleset extends Rules2048 {
  slideLine(line: readonly number[], destinations?: number[]): SlidLine;
  readonly geometry: Geometry;
}

export function createRuleset(options: Rules2048): Ruleset {
  const { size, mergeRule } = options;
  return {
    ...options,
    slideLine: (line, destinations) => slideLine(mergeRule, line, destinations),
    geometry: geometryOf(size),
  };
}
