import type { Random } from '../../core/random/source';
import type { Budget } from '../budget';
import type { Members } from '../game/any-game';
import type { Evaluate } from '../game/contest';
import type { RepetitionOptions } from '../game/played-states';
import type { Key } from '../table/shard';
import type { Level } from './levels';

/** A state in which a bot has more than one move, and what it has to choose with. */
export interface Question {
  readonly game: Members;
  readonly state: unknown;
  readonly level: Level;
  readonly evaluate: Evaluate | undefined;
  readonly history: RepetitionOptions<unknown>;
  /** The keys of that history. */
  readonly played: ReadonlySet<Key> | undefined;
  /** The caller's seed, mixed with the state. `random` is drawn from it. */
  readonly seed: string;
  readonly random: Random;
  readonly budget: Budget;
}
