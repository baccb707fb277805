// Every way in which a move can end.
import type { Outcome } from '../../core/contracts/chance-game';
import { checkRandom } from '../../core/random/draws';
import { checkInteger } from '../../core/validation/checks';
import type { Spawn } from '../strategies/contracts';
import { countEmpty } from './board';
import { createEnding, slideState, spawnContext } from './move';
import type { PlainRules } from './plain-rules';
import { contextAfter, listSpawns, spawnCountsIn, type Context } from './spawn';
import type { State2048 } from './state';

/** About 130 MB of outcomes, which an empty 160×160 board just stays below. */
const MAX_OUTCOME_CELLS = 2 ** 24;
/** About 10 ms of work. Past it, an outcome's state is made when it is read, so that a search can pause in between. */
const MAX_EAGER_CELLS = 2 ** 18;

/** One way in which some tiles can have spawned. The last of them is not on the context's board yet. */
interface Way {
  readonly context: Context;
  readonly end: ReturnType<typeof createEnding>;
  readonly spawn?: Spawn;
  /** The tiles in the context, as text. */
  readonly earlier: readonly string[];
  readonly probability: number;
}

function withSpawn(earlier: readonly string[], { row, column, value }: Spawn): string[] {
  return [...earlier, `${row} ${column} ${value}`].sort();
}

/** The ways with one more tile. Those that differ only in the order of their tiles become one. */
function waysAfter(rules: PlainRules, state: State2048, ways: readonly Way[]): Way[] {
  const { spawnPolicy, size } = rules;
  const next = new Map<unknown, Way>();
  for (const way of ways) {
    const context = way.spawn ? contextAfter(rules, way.context, way.spawn) : way.context;
    const end = way.spawn ? createEnding(rules, state, context) : way.end;
    const earlier = way.spawn ? withSpawn(way.earlier, way.spawn) : [];
    const spawns = listSpawns(spawnPolicy, context);
    // Each spawn makes a list of rows and one row.
    const cost = ways.length * spawns.length * (earlier.length + 1) * (size.rows + size.columns);
    checkInteger('outcomes × (rows + columns) × spawnsPerMove', cost, 0, MAX_OUTCOME_CELLS);
    for (const spawn of spawns) {
      const key = way.spawn ? withSpawn(earlier, spawn) + JSON.stringify(spawn.memory) : spawn;
      const probability = way.probability * spawn.probability + (next.get(key)?.probability ?? 0);
      next.set(key, { context, end, spawn, earlier, probability });
    }
  }
  return [...next.values()];
}

export function outcomes(rules: PlainRules, state: State2048, move: string): Outcome<State2048>[] {
  const slid = slideState(rules, state, move);
  if (!slid) return [{ state, probability: 1 }];
  const random = checkRandom(rules.randomSource, state.random);
  const context = spawnContext(rules, state, slid);
  const listed: Outcome<State2048>[] = [];
  let ways: Way[] = [{ context, end: createEnding(rules, state, context), earlier: [], probability: 1 }];
  let placed = 0;
  for (const count of spawnCountsIn(rules, countEmpty(slid.board))) {
    for (; placed < count.value; placed++) ways = waysAfter(rules, state, ways);
    const isLazy = ways.length * (rules.size.rows + rules.size.columns) > MAX_EAGER_CELLS;
    for (const way of ways) {
      const probability = count.probability * way.probability;
      let made: State2048;
      const make = (): State2048 => (made ??= way.end(random, way.spawn));
      listed.push(
        isLazy
          ? {
              get state() {
                return make();
              },
              probability,
            }
          : { state: make(), probability },
      );
    }
  }
  return listed;
}
