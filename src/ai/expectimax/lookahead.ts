import type { Work } from '../../search/budget';

/** The expected cost of each of `DIRECTIONS`, or null where it moves nothing. */
export type Costs = (number | null)[];

/** A node is a board that a search made, by a spawn or by a slide that moved. Four slides may follow a spawn. */
export const NODES_PER_SPAWN = 5;

/** The position that a search begins from. */
export interface Root {
  readonly cells: number[];
  readonly spawnCount: number;
  readonly score: number;
  readonly memory: unknown;
  /** The tile at which the game stops with a win, or Infinity. */
  readonly stopAt: number;
}

/** How far a search goes. */
export interface Horizon {
  /** The most slides in a line. */
  readonly depth: number;
  /** Only one slide follows a spawn that makes its line rarer than this. */
  readonly minProbability: number;
  /** Below the root, a slide is dropped if it already costs this much more than another is expected to. */
  readonly margin: number;
}

/** Expectimax from one position. */
export interface Lookahead {
  /** Whether the last search evaluated a line that could still go on, so that a deeper one could learn more. */
  readonly cutShort: boolean;
  /** Gives 'unfit' if it met a tile that it cannot hold. */
  costs(horizon: Horizon): Work<Costs | 'unfit'>;
}
