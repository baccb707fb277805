import type { Rules2048 } from '../../2048/options';
import { stopsAtWin, type State2048 } from '../../2048/rules/state';
import { ChanceMeter, hasLimit, type ExpectimaxBudget } from '../../search/expectimax/limits';
import type { SearchProgress, Task } from '../../search/task';
import { toAnalysis, type Analysis2048 } from '../analysis';
import { readCells } from '../boards/flat-board';
import { packedLookahead, plainLookahead } from './choose-path';
import type { Lookahead } from './lookahead';
import { PackedCache } from './packed/table';
import { PlainLookahead } from './plain-lookahead';
import { horizons } from './schedule';

const PACKED_NODES_PER_PAUSE = 16_384;
const PLAIN_CELLS_PER_PAUSE = 8192;
/** Without a budget, a search ends at these nodes, or nodes times cells, so that a hint is quick on any board. */
const DEFAULT_PACKED_NODES = 1_000_000;
const DEFAULT_PLAIN_CELLS = 400_000;

/** A table that no search is using. It saves 5 MiB of allocation a move, and is cleared before each use. */
let spareCache: PackedCache | undefined;

/**
 * What the expectimax player makes of a position. Its values have no unit: compare them within one analysis only.
 *
 * @since 0.1.0
 */
export interface ExpectimaxAnalysis extends Analysis2048 {
  /** The most moves that the last finished search could look ahead, or 0 when the game is over. */
  readonly depth: number;
}

/** Searches further and further until the budget ends, on the packed board for as long as the tiles fit. */
export function* deepen(
  rules: Rules2048,
  state: State2048,
  budget: ExpectimaxBudget,
): Task<SearchProgress<ExpectimaxAnalysis>, ExpectimaxAnalysis> {
  const meter = new ChanceMeter(budget);
  const cells = readCells(rules, state);
  if (state.over) return { ...toAnalysis([], 0), depth: 0 };

  const root = {
    cells,
    spawnCount: state.spawnCount,
    stopAt: stopsAtWin(rules, true, state.keepPlaying) ? rules.target : Infinity,
  };
  const hasBudget = hasLimit(budget);
  if (!hasBudget) meter.maxNodes = DEFAULT_PACKED_NODES;
  let cache: PackedCache | undefined;
  function takeCache(): PackedCache {
    cache = spareCache ?? new PackedCache();
    spareCache = undefined;
    return cache;
  }
  function handOver(): Lookahead {
    meter.nodesPerPause = Math.floor(PLAIN_CELLS_PER_PAUSE / cells.length);
    if (!hasBudget) meter.maxNodes = meter.nodes + DEFAULT_PLAIN_CELLS / cells.length;
    return plainLookahead(rules, root, meter);
  }

  try {
    let best = null as ExpectimaxAnalysis | null;
    meter.nodesPerPause = PACKED_NODES_PER_PAUSE;
    let lookahead: Lookahead = (yield* meter.run(packedLookahead(rules, root, meter, takeCache), best)) ?? handOver();
    const plan = horizons(budget, cells);
    for (let step = plan.next(); !step.done;) {
      const before = meter.nodes;
      const costs = yield* meter.run(lookahead.costs(step.value), best);
      if (costs === undefined) break;
      if (costs === 'unfit') {
        lookahead = handOver();
        continue;
      }
      const values = costs.map((cost) => (cost === null ? null : 0 - cost));
      best = { ...toAnalysis(values, meter.nodes), depth: step.value.depth };
      if (!meter.cutShort) break;
      const room = (meter.maxNodes - meter.nodes) / (meter.nodes - before);
      // With no transposition table, nodes grow faster than the search widens.
      step = plan.next(lookahead instanceof PlainLookahead ? Math.sqrt(room) : room);
    }
    return { ...best!, nodes: meter.nodes };
  } finally {
    spareCache ??= cache;
  }
}
